// Moving and resizing: the start and the steps, which hang on one another, and anchored blocks, which do not.
import type { JsonEdit } from '../../../engine/document/edit';
import {
  START_DEFAULTS,
  STEP_DEFAULTS,
  type Anchor,
  type LevelDocument,
} from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import type { Point, Rect } from '../../../engine/maths/geometry';
import { Draft, sideOf } from './draft';
import { tidy } from './reach';

/** What a gesture holds: the whole block, a side, or a corner. `x` and `y` are -1 for left or top, 1 for right or bottom. */
export type Grip = 'body' | Point;

export const NARROWEST_PLATFORM = 16;
export const SMALLEST_BLOCK = 4;

/** `rect` once its grip has moved by `by`. The opposite sides stay. */
export function pulled(rect: Rect, grip: Grip, by: Point, smallest: number): Rect {
  if (grip === 'body') return { ...rect, x: rect.x + by.x, y: rect.y + by.y };
  const w = Math.max(Math.min(smallest, rect.w), rect.w + grip.x * by.x);
  const h = Math.max(Math.min(smallest, rect.h), rect.h + grip.y * by.y);
  return { x: grip.x < 0 ? rect.x + rect.w - w : rect.x, y: grip.y < 0 ? rect.y + rect.h - h : rect.y, w, h };
}

/** Puts a step on `rect`, in its own frame. The later steps stay where they are, unless `carry` takes them along. */
export function reshapeStep(level: LevelDocument, pointer: string, rect: Rect, carry = false): JsonEdit[] {
  const { steps } = layPath(level);
  const index = steps.findIndex((laid) => laid.pointer === pointer);
  const { step, from, direction } = steps[index];
  const draft = new Draft(level);
  if (!step.catch) draft.place(index, rect, carry ? direction : sideOf(from, rect, direction));
  if (!step.pivot) draft.set(`${pointer}/w`, tidy(rect.w), STEP_DEFAULTS.w);
  if (!carry) draft.holdInPlace(index + 1, steps.slice(index + 1));
  return draft.edits;
}

export function reshapeStart(level: LevelDocument, was: Rect, rect: Rect, carry = false): JsonEdit[] {
  const { steps } = layPath(level);
  const { up = START_DEFAULTS.up } = level.start;
  const draft = new Draft(level);
  draft.set('/start/x', Math.max(0, tidy(rect.x)));
  draft.set('/start/up', Math.max(0, tidy(up + was.y - rect.y)), START_DEFAULTS.up);
  if (rect.w !== was.w) draft.set('/start/w', tidy(rect.w), START_DEFAULTS.w);
  if (!carry) draft.holdInPlace(0, steps);
  return draft.edits;
}

/** Changes only the offsets of the anchor at `pointer`, so that the block keeps its pins. Both rectangles are in the world. */
export function reshapeAnchor(pointer: string, anchor: Anchor, was: Rect, rect: Rect): JsonEdit[] {
  return (['x', 'y', 'w', 'h'] as const)
    .filter((side) => tidy(rect[side] - was[side]) !== 0)
    .map((side) => ({
      op: 'set',
      pointer: `${pointer}/o${side}`,
      value: tidy((anchor[`o${side}`] ?? 0) + rect[side] - was[side]),
    }));
}
