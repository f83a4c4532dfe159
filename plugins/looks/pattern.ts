// Lays ornaments out along a block, in numbers that stay small however large the block is.
import type { Paint, Shape } from 'playproof/plugin';

export const INK = '#261d45';
export const WHITE = '#ffffff';
/** Shows against either sky. */
export const AGAINST_SKY: Paint = { light: '#4a385d', dark: '#dcd6ff' };

/** Cuts `length` into at most `most` equal cells of about `pitch` px, and gathers what each one makes. */
export function along<Item>(
  length: number,
  pitch: number,
  most: number,
  make: (middle: number, cell: number, index: number) => Item[],
): Item[] {
  const count = Math.max(1, Math.min(most, Math.round(length / pitch)));
  const cell = length / count;
  return Array.from({ length: count }, (_, index) => make((index + 0.5) * cell, cell, index)).flat();
}

/** From 0 to 1, and irregular: steps of the golden ratio never fall into a pattern. */
export const scatter = (index: number): number => (0.31 + index * 0.618034) % 1;

type Style = Omit<Extract<Shape, { type: 'disc' }>, 'type' | 'x' | 'y' | 'r'>;

export const rect = (x: number, y: number, w: number, h: number, radius: number, style: Style): Shape => ({
  type: 'rect',
  x,
  y,
  w: Math.max(0, w),
  h: Math.max(0, h),
  radius,
  ...style,
});

export const disc = (x: number, y: number, r: number, style: Style): Shape => ({
  type: 'disc',
  x,
  y,
  r,
  ...style,
});

export const polygon = (points: number[], style: Style): Shape => ({ type: 'polygon', points, ...style });

export const star = (x: number, y: number, r: number, style: Style): Shape =>
  polygon(
    [0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1].map(
      (out, axis) => (axis % 2 ? y : x) + (out * r) / 4,
    ),
    style,
  );

export const line = (points: number[], stroke: Paint, strokeWidth: number, style?: Style): Shape => ({
  type: 'line',
  points,
  stroke,
  strokeWidth,
  ...style,
});

/** The points of an arrowhead with its tip at x, y. It points along dx, dy, and is as long. */
export const chevron = (x: number, y: number, dx: number, dy: number): number[] => [
  ...[x - dx - dy, y - dy + dx],
  ...[x, y],
  ...[x - dx + dy, y - dy - dx],
];
