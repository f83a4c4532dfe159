import { AdditiveBlending, BufferGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import type { BoardLayout } from '../../../engine/board/layout';
import { RIM_PARTS, type RimPart } from '../../../engine/board/profile';
import { colorAt } from '../../../engine/maths/color';
import type { Relief } from '../../../engine/theme/paint/relief';
import type { Theme } from '../../../engine/theme/recipe';
import type { Painted } from '../../board-view';
import { meanColor } from '../../board/stain';
import { fieldGeometry, rimGeometry } from './board-geometry';
import { BoardShadows } from './board-shadows';
import type { Lamps } from './lamps';
import { MapSet } from './map-set';
import { resinGeometry, tubeGeometry } from './relief-geometry';
import { linear, SurfaceMaterial } from './surface-material';

/** How much of the texture's contrast and bumps each part keeps. */
const GRAIN: Record<RimPart, number> = { trim: 0.12, gutter: 0.24, frame: 0.32 };
const GLOW = 0.9;

function reshape(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
  mesh.visible = geometry.index!.count > 0;
}

/** The board itself, and its shadows, with nothing on it. */
export class Slab {
  readonly group = new Group();
  readonly shadows = new BoardShadows();
  private shown: { layout: BoardLayout; theme: Painted<Theme> } | undefined;
  private readonly maps: MapSet;
  private readonly parts: Record<RimPart | 'field' | 'resin', Mesh<BufferGeometry, SurfaceMaterial>>;
  private readonly tubes = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
    }),
  );

  constructor(lamps: Lamps, anisotropy: number) {
    this.maps = new MapSet(anisotropy);
    const part = (): Mesh<BufferGeometry, SurfaceMaterial> =>
      new Mesh(new BufferGeometry(), new SurfaceMaterial(this.maps, lamps, this.shadows.cast.texture));
    this.parts = { field: part(), resin: part(), trim: part(), gutter: part(), frame: part() };
    this.group.add(...Object.values(this.parts), this.tubes, ...this.shadows.meshes);

    this.parts.resin.renderOrder = -1;
    const resin = this.parts.resin.material;
    Object.assign(resin, { roughness: 0.1, metalness: 0 });
    resin.normalScale.set(0, 0);
    resin.own.polish.value = 1;
    resin.own.gleam.value = 1.2;
    resin.own.depth.value = 0.012;
    resin.coat({ clearcoat: 1, iridescence: 0 });
    for (const name of RIM_PARTS) {
      const { material } = this.parts[name];
      material.own.stained.value = 1;
      material.own.grain.value = GRAIN[name];
      material.own.polish.value = 1 - GRAIN[name];
      material.normalScale.multiplyScalar(1.4 * GRAIN[name]);
      material.emissiveIntensity = 0;
    }
  }

  /** Redoes only what is new. */
  show(layout: BoardLayout, theme: Painted<Theme>): void {
    const before = this.shown;
    this.shown = { layout, theme };
    if (layout !== before?.layout) this.carve(layout);
    if (theme !== before?.theme) this.dress(theme);
    if (layout !== before?.layout || theme.reliefs !== before.theme.reliefs)
      this.raise(theme.reliefs ?? [], layout);
  }

  private carve(layout: BoardLayout): void {
    this.shadows.lay(layout);
    reshape(this.parts.field, fieldGeometry(layout));
    for (const name of RIM_PARTS) reshape(this.parts[name], rimGeometry(layout, name));
  }

  private raise(reliefs: readonly Relief[], layout: BoardLayout): void {
    reshape(this.parts.resin, resinGeometry(reliefs, layout));
    reshape(this.tubes, tubeGeometry(reliefs, layout));
  }

  private dress(theme: Painted<Theme>): void {
    const { material: finish, palette, layers, base } = theme.recipe;
    this.maps.load(theme);
    const field = this.parts.field.material;
    field.coat(finish);
    field.emissiveIntensity = GLOW;
    field.own.halo.value = layers.some(({ glow }) => glow > 0) ? 0.25 : 0;

    const mean = linear(theme.maps.color ? meanColor(theme.maps.color) : base[0]);
    for (const name of RIM_PARTS) {
      const { material } = this.parts[name];
      // Even a matt slab has a satin rim, or a dark one would show no shape.
      material.coat({ clearcoat: Math.max(0.5, finish.clearcoat), iridescence: finish.iridescence / 2 });
      material.clearcoatRoughness = 0.05 + 0.3 * finish.roughness;
      material.own.meanLight.value = 0.2126 * mean.r + 0.7152 * mean.g + 0.0722 * mean.b;
      material.own.stains.value.forEach((stain, at) => linear(colorAt(palette[name], at / 2), stain));
      material.roughness = Math.max(0.2, finish.roughness * 0.85);
      material.metalness = finish.metalness;
    }
    // The trim is an inlay of metal, whatever the slab is.
    Object.assign(this.parts.trim.material, { roughness: 0.3, metalness: Math.max(0.6, finish.metalness) });
  }

  dispose(): void {
    this.maps.dispose();
    this.shadows.dispose();
    for (const { geometry, material } of [...Object.values(this.parts), this.tubes]) {
      geometry.dispose();
      material.dispose();
    }
  }
}
