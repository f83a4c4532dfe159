import { Group, MathUtils, Vector2, type Vector3 } from 'three';
import type { Point } from '../../../engine/maths/geometry';
import type { TablePicture } from '../../table-view';
import type { Figure } from './figures';
import type { Lamps } from './lamps';
import { Marbles, type RolledMarble } from './marbles';
import { MOST_SCROLL, type Site } from './site';
import { Slab } from './slab';
import { Stickers } from './stickers';
import type { Showing, Subject } from './subject';
import { stickersOf } from './table-marks';
import { BODIES } from './token-geometry';
import type { TokenLight } from './token-material';
import { Tokens, type Token } from './tokens';

/** A board in play at one moment. Each part is the same object until it changes. */
export interface TableFrame {
  picture: TablePicture;
  site: Site;
  hull: readonly Vector3[];
  figures: readonly Figure[];
  drift: Point;
  /** As shown, in degrees. */
  azimuth: number;
}

function terrainOf(site: Site, drift: Point): Token[] {
  if (site.scene.cells === 'cups') return [];
  const { pitch } = site.layout;
  return site.cells(drift.x || drift.y ? MOST_SCROLL + 1 : 0).map((cell) => {
    const centre = site.centreOf(cell);
    const place = { x: centre.x + drift.x, y: centre.y + drift.y, height: 0 };
    const ground = { die: site.dieOf(cell), height: site.floorOf(cell) / pitch };
    return { ...place, art: site.terrainOf(cell), scale: pitch * site.sizeAt(place), ground };
  });
}

export class SolidTable implements Subject<TableFrame> {
  readonly group = new Group();
  private readonly slab: Slab;
  private readonly marbles: Marbles;
  private readonly light: TokenLight;
  private readonly terrain: Tokens;
  private readonly pieces: Tokens;
  private readonly stickers = new Stickers();
  private shown: TableFrame | undefined;

  constructor(lamps: Lamps, isSoftware: boolean) {
    this.slab = new Slab(lamps, isSoftware ? 1 : 8);
    this.marbles = new Marbles(lamps, 24, 0.15);
    this.light = {
      gel: lamps.gel,
      toLamp: { value: new Vector2() },
      facing: { value: new Vector2() },
      shadows: { value: this.slab.shadows.cast.texture },
    };
    [this.terrain, this.pieces] = [new Tokens(this.light), new Tokens(this.light)];
    this.group.add(...this.parts.map(({ group }) => group));
  }

  private get parts(): { group: Group; dispose(): void }[] {
    return [this.slab, this.marbles, this.terrain, this.pieces, this.stickers];
  }

  show({ dressing, picture: frame, toLamp, isDraft }: Showing<TableFrame>): readonly Vector3[] {
    const { picture, site, figures, drift } = frame;
    const [before, azimuth] = [this.shown, MathUtils.degToRad(frame.azimuth)];
    this.shown = frame;
    this.slab.show(site.layout, dressing.theme);
    this.marbles.dress(dressing.skin);
    this.light.toLamp.value.set(toLamp.x, toLamp.y);
    this.light.facing.value.set(Math.cos(azimuth), Math.sin(azimuth));

    if (site.scene !== before?.site.scene) for (const tokens of [this.terrain, this.pieces]) tokens.dispose();
    if (site !== before?.site || drift !== before.drift) this.terrain.place(terrainOf(site, drift));
    if (figures !== before?.figures) this.stand(figures, site);
    this.marbles.setDraft(isDraft);
    if (figures !== before?.figures || frame.azimuth !== before.azimuth) {
      const casters = figures.map((figure) => ({
        ...figure,
        radius: BODIES[figure.art.body].radius * site.layout.pitch * figure.size * site.sizeAt(figure),
        isFlat: figure.art.body === 'tile' || figure.art.body === 'chip',
      }));
      this.slab.shadows.aim(site.layout, casters, toLamp);
    }
    this.stickers.place(stickersOf(picture, site, figures), site.layout.pitch, azimuth);
    this.stickers.group.position.set(drift.x, 0, drift.y);
    return frame.hull;
  }

  private stand(figures: readonly Figure[], site: Site): void {
    const [marbles, tokens]: [RolledMarble[], Token[]] = [[], []];
    for (const figure of figures) {
      const [{ art, id }, size] = [figure, figure.size * site.sizeAt(figure)];
      if (art.body === 'marble' && art.side) marbles.push({ ...figure, size, side: art.side, seed: id });
      else tokens.push({ ...figure, scale: size * site.layout.pitch });
    }
    this.marbles.place(marbles, site.layout.marbleRadius);
    this.pieces.place(tokens);
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
  }
}
