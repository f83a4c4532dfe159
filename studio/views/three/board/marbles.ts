import { Group, Matrix4, Mesh, SphereGeometry, type Quaternion } from 'three';
import { turnOf, wrapScale } from '../../../engine/board/marble-wrap';
import type { Side } from '../../../engine/theme/document';
import type { Dressing } from '../../board-view';
import type { Piece } from '../../board/pieces';
import type { Lamps } from './lamps';
import { MapSet } from './map-set';
import { MIDDLE } from './subject';
import { SurfaceMaterial } from './surface-material';

/** `size` is a share of the radius, and `roll` turns it from the way that its seed lays it. */
export interface RolledMarble extends Piece {
  size?: number;
  roll?: Quaternion;
}

const DRAFT_RINGS = 12;
const SIDES: Side[] = ['black', 'white'];

/** `rings` is even, so that the line where the texture's two halves meet is an edge. */
function ballGeometry(rings: number): SphereGeometry {
  const geometry = new SphereGeometry(1, 1.5 * rings, rings);
  const { position, uv } = geometry.attributes;
  for (let at = 0; at < position.count; at++) {
    const scale = wrapScale(position.getY(at));
    uv.setXY(at, 0.5 + position.getX(at) * scale, 0.5 + position.getZ(at) * scale);
  }
  return geometry;
}

/** The inverse of the turn, with the board's south and up swapped for three's. */
function rotationOf(seed: number): Matrix4 {
  const [a, b, c, d, e, f, g, h, i] = turnOf(seed);
  return new Matrix4(a, g, d, 0, c, i, f, 0, b, h, e, 0, 0, 0, 0, 1);
}

export class Marbles {
  readonly group = new Group();
  private readonly geometry: SphereGeometry;
  private readonly draftGeometry = ballGeometry(DRAFT_RINGS);
  private readonly sides: Record<Side, { maps: MapSet; material: SurfaceMaterial }>;

  /** `lean` tips each toward the south, to show a camera there what 2D shows from above. */
  constructor(
    lamps: Lamps,
    rings: number,
    private readonly lean: number,
  ) {
    this.geometry = ballGeometry(rings);
    const [black, white] = SIDES.map(() => {
      const maps = new MapSet(1);
      const material = new SurfaceMaterial(maps, lamps);
      material.own.bounce.value = 0.16;
      material.own.gleam.value = 2.6;
      return { maps, material };
    });
    this.sides = { black, white };
  }

  dress(skin: Dressing['skin']): void {
    for (const side of SIDES) {
      this.sides[side].maps.load(skin[side]);
      this.sides[side].material.coat(skin[side].recipe.material);
    }
  }

  place(pieces: readonly RolledMarble[], radius: number): void {
    this.group.clear();
    for (const { x, y, height, side, seed, size = 1, roll } of pieces) {
      const mesh = new Mesh(this.geometry, this.sides[side].material);
      mesh.position.set(x - MIDDLE, height, y - MIDDLE);
      mesh.scale.setScalar(size * radius);
      mesh.setRotationFromMatrix(new Matrix4().makeRotationX(this.lean).multiply(rotationOf(seed)));
      if (roll) mesh.quaternion.premultiply(roll);
      // Drawn first, so that the slab's costly shader is skipped behind it.
      mesh.renderOrder = -1;
      this.group.add(mesh);
    }
  }

  /** A draft has a quarter of the triangles. */
  setDraft(isDraft: boolean): void {
    for (const mesh of this.group.children as Mesh[])
      mesh.geometry = isDraft ? this.draftGeometry : this.geometry;
  }

  dispose(): void {
    this.geometry.dispose();
    this.draftGeometry.dispose();
    for (const { maps, material } of Object.values(this.sides)) {
      maps.dispose();
      material.dispose();
    }
  }
}
