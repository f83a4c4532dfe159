import type { Point, Size } from 'playproof/plugin';

/** The centre of a badge at the block's first or last end. On a small block it moves out to a top corner. */
export function badgeAt({ w, h }: Size, end: 'first' | 'last'): Point {
  const first = end === 'first';
  if (w >= 44) return { x: first ? 15 : w - 15, y: Math.min(h / 2, 16) };
  if (h >= 44) return { x: w / 2, y: first ? 16 : 36 };
  return { x: first ? -4 : w + 4, y: 0 };
}
