import type { Quarter } from '../../../engine/level/document';
import { frameSize, toFrame, toWorld } from '../../../engine/level/frame';
import type { Point, Rect } from '../../../engine/maths/geometry';
import type { GameSurface, Lens } from '../../../views/play';
import type { Placement } from '../../../views/play/frame/placement';
import {
  centredOn,
  confined,
  framing,
  middleOf,
  nextStop,
  panned,
  panToReveal,
  pointAt,
  usefulPan,
  zoomed,
  type Setting,
} from './placing';

const GLIDE_MS = 200;
const DOT = { w: 0, h: 0 };

/** The point of the world in the middle of the area. Unlike a placement, it outlasts a turn and a panel's resize. */
export interface Aim extends Point {
  scale: number;
}

interface Stand extends Setting {
  quarter: Quarter;
}

const upright = (rect: Rect, { size, quarter }: Stand): Rect =>
  toFrame(rect, frameSize(size, quarter), quarter);

function aimOf(placement: Placement, { area, size, quarter }: Stand): Aim {
  const middle = { ...pointAt(middleOf(area), placement), ...DOT };
  const { x, y } = toWorld(middle, frameSize(size, quarter), quarter);
  return { x, y, scale: placement.scale };
}

const placementOf = (aim: Aim | undefined, stand: Stand): Placement =>
  aim ? confined(centredOn(upright({ ...aim, ...DOT }, stand), aim.scale, stand.area), stand) : stand.fitted;

/** In a straight line on the screen, at an even rate of zoom. */
function between(from: Placement, to: Placement, time: number): Placement {
  const eased = 1 - (1 - time) ** 3;
  const scale = from.scale * (to.scale / from.scale) ** eased;
  const share =
    Math.abs(to.scale - from.scale) < 1e-6 ? eased : (scale - from.scale) / (to.scale - from.scale);
  return { scale, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The author's pan and zoom. Points and distances are in the area's pixels, and rectangles in the world. */
export class StageCamera {
  /** With none, the level fits the stage, whatever the size of either. */
  aim: Aim | undefined;
  private stand: Stand | undefined;
  private shown: Placement | undefined;
  private glide: { from: Placement; since: number } | undefined;
  /** Moves that wait for the next picture, whose size and quarter they depend on. */
  private pending: ((stand: Stand) => void)[] = [];

  constructor(
    private readonly surface: Pick<GameSurface, 'setLens'>,
    private readonly isCalm: () => boolean,
  ) {
    this.refresh();
  }

  panBy(by: Point, glides = false): void {
    this.move((now) => panned(now, by), glides);
  }

  /** Pans only toward what is out of sight, and returns whether it did. */
  uncover(by: Point): boolean {
    const { stand, aim } = this;
    const useful = stand && usefulPan(by, placementOf(aim, stand), stand);
    if (!useful || Math.hypot(useful.x, useful.y) < 0.01) return false;
    this.panBy(useful);
    return true;
  }

  zoomBy(factor: number, about: Point): void {
    this.move((now, stand) => zoomed(now, now.scale * factor, about, stand), false);
  }

  zoomTo(scale: number): void {
    this.move((now, stand) => zoomed(now, scale, middleOf(stand.area), stand), true);
  }

  step(way: 1 | -1): void {
    if (this.stand) this.zoomTo(nextStop(placementOf(this.aim, this.stand).scale, way));
  }

  fit(): void {
    this.aimAt(undefined, true);
  }

  frame(rect: Rect, glides = true): void {
    this.beforeNextPicture((stand) => this.move(() => framing(upright(rect, stand), stand), glides));
  }

  reveal(rect: Rect, glides = true): void {
    this.beforeNextPicture((stand) => {
      if (!this.aim) return;
      const by = panToReveal(upright(rect, stand), placementOf(this.aim, stand), stand);
      if (by.x || by.y) this.panBy(by, glides);
    });
  }

  /** Goes straight to an aim, and forgets the moves that were waiting. */
  reset(aim: Aim | undefined): void {
    this.pending = [];
    this.aimAt(aim, false);
  }

  dispose(): void {
    this.surface.setLens(undefined);
  }

  private beforeNextPicture(act: (stand: Stand) => void): void {
    this.pending.push(act);
    this.refresh();
  }

  private move(change: (now: Placement, stand: Stand) => Placement, glides: boolean): void {
    const { stand } = this;
    if (stand) this.aimAt(aimOf(confined(change(placementOf(this.aim, stand), stand), stand), stand), glides);
  }

  aimAt(aim: Aim | undefined, glides: boolean): void {
    const from = glides && !this.isCalm() && this.shown;
    this.aim = aim;
    this.glide = from ? { from, since: performance.now() } : undefined;
    this.refresh();
  }

  private refresh(): void {
    this.surface.setLens(this.lens);
  }

  private readonly lens: Lens = (fitted, { area, size, pin }, quarter) => {
    if (quarter !== this.stand?.quarter) this.glide = this.shown = undefined;
    const stand = (this.stand = { area, size, fitted, quarter });
    for (const act of this.pending.splice(0)) act(stand);
    if (this.aim && pin) {
      // A handle is being dragged, and the opposite corner holds still.
      const { at, shares, scale } = pin;
      const corner = { x: at.x - shares.x * size.w * scale, y: at.y - shares.y * size.h * scale };
      this.aim = aimOf({ ...corner, scale }, stand);
    }
    const wanted = placementOf(this.aim, stand);
    const time = this.glide ? (performance.now() - this.glide.since) / GLIDE_MS : 1;
    if (time >= 1) this.glide = undefined;
    else this.refresh();
    return (this.shown = this.glide ? between(this.glide.from, wanted, time) : wanted);
  };
}
