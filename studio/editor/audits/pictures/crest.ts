import type { Point } from '../../../engine/maths/geometry';

/** The middle of a jump's arc, and the way that it bulges: after a quarter turn, that is not up the world. */
export function crestOf(arc: readonly Point[]): { at: Point; up: Point } {
  const half = (arc.length - 1) >> 1;
  const [first, at, last] = [arc[0], arc[half], arc[2 * half]];
  const [x, y] = [2 * at.x - first.x - last.x, 2 * at.y - first.y - last.y];
  return { at, up: Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: y > 0 ? 1 : -1 } };
}
