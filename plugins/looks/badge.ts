import type { Point, Size } from 'playproof/plugin';

/** The centre of one of two badges: at an end of a platform, halfway up a wall, or on a corner of a small block. */
export function badgeAt({ w, h }: Size, end: 'first' | 'last'): Point {
  const first = end === 'first';
  if (w >= 44) return { x: first ? 15 : w - 15, y: Math.min(h / 2, 16) };
  if (h >= 44) return { x: w / 2, y: h / 2 + (first ? -10 : 10) };
  return { x: first ? -4 : w + 4, y: 0 };
}
