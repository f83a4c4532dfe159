// Light snapping: a dragged platform lines up with the others, and lingers at the limit of its reach.
import type { Point, Rect } from '../../../engine/maths/geometry';
import { sideOf } from './draft';
import { gapOf, mostGap, mostRise, riseOf, type Jump, type ReachRules } from './reach';
import { pulled, type Grip } from './reshape';

/** Two blocks whose sides line up, along a line that is level (`y`) or upright (`x`). */
export interface Alignment {
  axis: 'x' | 'y';
  at: number;
  other: Rect;
}

export interface Surroundings {
  /** In the same frame as the dragged block. */
  others: readonly Rect[];
  /** How near is near enough, in the level's pixels. */
  tolerance: number;
  reach?: { rules: ReachRules; jump: Jump };
}

function sidesOf(rect: Rect, axis: 'x' | 'y', grip: Grip): number[] {
  const [near, far] = [rect[axis], rect[axis] + (axis === 'x' ? rect.w : rect.h)];
  if (grip === 'body') return axis === 'x' ? [near, far] : [near];
  return grip[axis] === 0 ? [] : [grip[axis] < 0 ? near : far];
}

/** The sides of `rect` that line up with another block's to within `tolerance`, nearest first. */
function matches(
  rect: Rect,
  grip: Grip,
  axis: 'x' | 'y',
  others: readonly Rect[],
  tolerance: number,
): (Alignment & { off: number })[] {
  const found = [];
  for (const side of sidesOf(rect, axis, grip))
    for (const other of others)
      for (const at of sidesOf(other, axis, 'body'))
        if (Math.abs(at - side) <= tolerance) found.push({ axis, at, other, off: at - side });
  return found.sort((a, b) => Math.abs(a.off) - Math.abs(b.off));
}

export const alignments = (rect: Rect, grip: Grip, others: readonly Rect[]): Alignment[] =>
  (['x', 'y'] as const).flatMap((axis) => matches(rect, grip, axis, others, 0.5).slice(0, 1));

/** The move nearest to `by`, in whole pixels, that is worth snapping to. An axis that has not moved stays still. */
export function snapMove(
  rect: Rect,
  grip: Grip,
  by: Point,
  { others, tolerance, reach }: Surroundings,
): Point {
  const move = { x: Math.round(by.x), y: Math.round(by.y) };
  const now = (): Rect => pulled(rect, grip, move, 0);
  for (const axis of ['x', 'y'] as const) {
    if (Math.abs(by[axis]) <= tolerance / 2) move[axis] = 0;
    else move[axis] += Math.round(matches(now(), grip, axis, others, tolerance)[0]?.off ?? 0);
  }
  if (!reach) return move;

  const { rules, jump } = reach;
  const { from } = jump;
  const isNear = (excess: number): boolean => excess > 0 && excess <= 2 * tolerance;
  const tooHigh = riseOf({ from, rect: now() }) - mostRise(rules, jump);
  if (grip === 'body' && by.y !== 0 && isNear(tooHigh)) move.y += Math.ceil(tooHigh);
  const direction = sideOf(from, now(), jump.direction);
  const tooFar =
    gapOf({ from, rect: now(), direction }) - mostGap(rules, jump, riseOf({ from, rect: now() }));
  if ((grip === 'body' || grip.x === -direction) && by.x !== 0 && isNear(tooFar))
    move.x -= direction * Math.ceil(tooFar);
  return move;
}
