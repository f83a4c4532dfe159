// Three spaces meet on the stage. A target is laid out in its own quarter's frame at the reference size; it is shown
// in the frame of the quarter being looked from, in the window of the moment; and the pointer is in screen pixels.
import type { Quarter } from '../../../engine/level/document';
import { addQuarters, frameSize, toFrame, toWorld, turnVector } from '../../../engine/level/frame';
import type { Point, Rect, Size } from '../../../engine/maths/geometry';
import { restOf, type Target } from '../gestures/target';

export interface Viewpoint {
  window: Size;
  quarter: Quarter;
  /** Screen pixels to each of the level's. */
  scale: number;
}

export const frameOf = (view: Viewpoint): Size => frameSize(view.window, view.quarter);

export const shownRect = (view: Viewpoint, target: Target): Rect =>
  toFrame(restOf(target, view.window), view.window, view.quarter);

/** How far a target is from where it was laid out, in its own frame. It is nil at the reference size. */
function driftOf(view: Viewpoint, target: Target): Point {
  const { x, y } = toFrame(restOf(target, view.window), view.window, target.quarter);
  return { x: x - target.rect.x, y: y - target.rect.y };
}

/** Shows a point that was laid out around `target`. */
export function shownPoint(view: Viewpoint, target: Target, point: Point): Point {
  const drift = driftOf(view, target);
  const dot = { x: point.x + drift.x, y: point.y + drift.y, w: 0, h: 0 };
  const { x, y } = toFrame(toWorld(dot, view.window, target.quarter), view.window, view.quarter);
  return { x, y };
}

/** Where `other` now seems to be, measured as `target` is laid out. */
export function rectBeside(view: Viewpoint, target: Target, other: Target): Rect {
  const drift = driftOf(view, target);
  const rect = toFrame(restOf(other, view.window), view.window, target.quarter);
  return { ...rect, x: rect.x - drift.x, y: rect.y - drift.y };
}

/** The SVG transform under which things laid out around `target` are drawn as they are. */
export function transformAround(view: Viewpoint, target: Target): string {
  const { x, y } = shownPoint(view, target, { x: 0, y: 0 });
  return `translate(${x} ${y}) rotate(${90 * (target.quarter - view.quarter)})`;
}

export const moveInOwnFrame = (view: Viewpoint, target: Target, shown: Point): Point =>
  turnVector(shown, addQuarters(target.quarter, -view.quarter));

export const moveInWorld = (view: Viewpoint, shown: Point): Point =>
  turnVector(shown, addQuarters(0, -view.quarter));

export function boundsOf(rects: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...rects.map((rect) => rect.x)), Math.min(...rects.map((rect) => rect.y))];
  const right = Math.max(...rects.map((rect) => rect.x + rect.w));
  return { x, y, w: right - x, h: Math.max(...rects.map((rect) => rect.y + rect.h)) - y };
}

export function pointUnder(
  view: Viewpoint,
  overlay: Element,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): Point {
  const box = overlay.getBoundingClientRect();
  const { w, h } = frameOf(view);
  return { x: ((clientX - box.left) / box.width) * w, y: ((clientY - box.top) / box.height) * h };
}

export const grown = ({ x, y, w, h }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

export const svgRect = ({ x, y, w, h }: Rect): Record<'x' | 'y' | 'width' | 'height', number> => ({
  x,
  y,
  width: Math.max(0, w),
  height: Math.max(0, h),
});

export const svgPoints = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(' ');
