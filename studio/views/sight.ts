// Which part of the world a picture shows.
import { clamp, type Point, type Rect, type Size } from '../engine/maths/geometry';
import type { Picture } from './level-view';

export const wholeOf = ({ w, h }: Size): Rect => ({ x: 0, y: 0, w, h });

export const grown = ({ x, y, w, h }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

/** The part of `rect` that lies in `bounds`. It has no area if there is none. */
export function within(rect: Rect, bounds: Rect): Rect {
  const [right, bottom] = [bounds.x + bounds.w, bounds.y + bounds.h];
  const [x, y] = [clamp(rect.x, bounds.x, right), clamp(rect.y, bounds.y, bottom)];
  return { x, y, w: clamp(rect.x + rect.w, x, right) - x, h: clamp(rect.y + rect.h, y, bottom) - y };
}

export const sightOf = ({ sight, snapshot }: Picture): Rect => sight ?? wholeOf(snapshot.window);

/** The point of the world at these shares of a view's width and height. */
export function pointIn(picture: Picture, across: number, down: number): Point {
  const { x, y, w, h } = sightOf(picture);
  return { x: x + across * w, y: y + down * h };
}

/** A screen as nearly centred on a point as the world's edges allow. */
export function screenAround({ x, y }: Point, size: Size, world: Size): Rect {
  const [w, h] = [Math.min(size.w, world.w), Math.min(size.h, world.h)];
  return { x: clamp(x - w / 2, 0, world.w - w), y: clamp(y - h / 2, 0, world.h - h), w, h };
}
