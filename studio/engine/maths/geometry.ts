/** Pixels, from the top left corner, with y growing downward. */
export interface Point {
  x: number;
  y: number;
}

/** Pixels. */
export interface Size {
  w: number;
  h: number;
}

/** Its top left corner, and its size. */
export interface Rect extends Point, Size {}

/** Strict: touching edges do not overlap. */
export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;

export const centreOf = (rect: Rect): Point => ({ x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 });

export const sameSize = (a: Size, b: Size): boolean => a.w === b.w && a.h === b.h;

export const sizeLabel = (size: Size): string => `${size.w}×${size.h}`;

export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;
