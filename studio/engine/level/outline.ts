// What the builder says of a level, as plain data for the editor and `inspect`.
import type { Finding } from '../finding';
import type { Point, Rect } from '../maths/geometry';
import type { ExtraReach } from '../registry/mechanic';
import type { PaneLayout, Quarter } from './document';
import type { Physics } from './physics';

/** A step as laid out: at the reference size, in the frame of its `quarter`. */
export interface StepOutline {
  /** `/steps/2`, or `/segments/1/steps/0`. */
  pointer: string;
  /** Counted from 1 through all segments, as messages name it. */
  number: number;
  /** Its index among the level's blocks. */
  block: number;
  quarter: Quarter;
  /** 1 when travelling right, -1 when travelling left. */
  direction: 1 | -1;
  rect: Rect;
  /** The platform that its `rise` and `gap` are measured from. */
  from: Rect;
  /** How far it moves from its rest; the builder adds this to its gap (x) and rise (y). */
  sweep: Point;
  isCatch: boolean;
  isPivot: boolean;
}

export interface Outline {
  findings: Finding[];
  physics: Physics;
  /** What the level's mechanics add to the reach. Infinite when one of them does not say. */
  extraReach: ExtraReach;
  /** The start platform, or the stretch of floor that stands for it, in the first step's frame. */
  start: { rect: Rect; quarter: Quarter };
  steps: StepOutline[];
}

/** A level, laid out in one window. */
export interface Inspection {
  spawn: Point;
  /** In a level that has them. A block that travels with the second has `pane`. */
  panes?: PaneLayout;
  /** Every block in order, at rest, in world coordinates. `present` is whether it exists in this window. */
  blocks: (Rect & { kind: string; pointer: string; present: boolean; pane?: true })[];
}
