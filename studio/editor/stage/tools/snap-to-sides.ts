// A new block lines up with the sides of the window and of the others.
import { clamp, type Point, type Rect, type Size } from '../../../engine/maths/geometry';
import { LENGTH, type Axis } from './edits/pins';

export interface Sides {
  frame: Size;
  others: readonly Rect[];
  /** In the level's pixels. At 0 nothing snaps. */
  tolerance: number;
}

/** The least move along an axis that brings one of `places` onto a side. The window's own pull from twice as far. */
function pull(places: readonly number[], axis: Axis, { frame, others, tolerance }: Sides): number {
  const nearest = (sides: readonly number[], within: number): number | undefined =>
    sides
      .flatMap((side) => places.map((place) => side - place))
      .filter((off) => Math.abs(off) <= within)
      .sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  const blocks = others.flatMap((other) => [other[axis], other[axis] + other[LENGTH[axis]]]);
  return nearest([0, frame[LENGTH[axis]]], 2 * tolerance) ?? nearest(blocks, tolerance) ?? 0;
}

/** In whole pixels, and inside the window. */
export function snapPoint(point: Point, sides: Sides): Point {
  const along = (axis: Axis): number =>
    clamp(Math.round(point[axis] + pull([point[axis]], axis, sides)), 0, sides.frame[LENGTH[axis]]);
  return { x: along('x'), y: along('y') };
}

export function snapRect(rect: Rect, sides: Sides): Rect {
  const along = (axis: Axis): number =>
    rect[axis] + pull([rect[axis], rect[axis] + rect[LENGTH[axis]]], axis, sides);
  return { ...rect, x: along('x'), y: along('y') };
}

/** Between two corners. One that is drawn as a line is `thinnest` across. */
export function rectBetween(from: Point, to: Point, thinnest: number, frame: Size): Rect {
  const [w, h] = [to.x - from.x, to.y - from.y].map((length) => Math.max(thinnest, Math.abs(length)));
  return { x: Math.min(from.x, to.x, frame.w - w), y: Math.min(from.y, to.y, frame.h - h), w, h };
}
