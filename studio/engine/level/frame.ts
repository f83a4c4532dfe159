// Physics runs in a frame where gravity points down. These map between that frame and the world.
import type { Point, Rect, Size } from '../maths/geometry';
import type { Quarter } from './document';

export const addQuarters = (quarter: number, turns: number): Quarter =>
  ((quarter + turns + 4) % 4) as Quarter;

export const frameSize = (world: Size, quarter: Quarter): Size =>
  quarter % 2 ? { w: world.h, h: world.w } : { w: world.w, h: world.h };

export function toFrame({ x, y, w, h }: Rect, world: Size, quarter: Quarter): Rect {
  switch (quarter) {
    case 0:
      return { x, y, w, h };
    case 1:
      return { x: y, y: world.w - x - w, w: h, h: w };
    case 2:
      return { x: world.w - x - w, y: world.h - y - h, w, h };
    case 3:
      return { x: world.h - y - h, y: x, w: h, h: w };
  }
}

export const toWorld = (rect: Rect, world: Size, quarter: Quarter): Rect =>
  toFrame(rect, frameSize(world, quarter), addQuarters(0, -quarter));

/** A velocity or an offset, as seen from a frame `turns` quarters further on. */
export function turnVector({ x, y }: Point, turns: Quarter): Point {
  // Subtracting from 0 keeps -0 out of the state.
  switch (turns) {
    case 0:
      return { x, y };
    case 1:
      return { x: y, y: 0 - x };
    case 2:
      return { x: 0 - x, y: 0 - y };
    case 3:
      return { x: 0 - y, y: x };
  }
}
