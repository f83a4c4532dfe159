import type { Point } from '../maths/geometry';

/** Axial coordinates: `q` grows to the east, and `r` to the south-east. */
export interface Hex {
  q: number;
  r: number;
}

/** The distance between two rows, when that between two neighbours is 1. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;

export const hexKey = ({ q, r }: Hex): string => `${q},${r}`;

/** The cells within `radius` steps of the origin, row by row from the top. */
export function hexagonOf(radius: number): Hex[] {
  const cells: Hex[] = [];
  for (let r = 0 - radius; r <= radius; r++)
    for (let q = 0 - radius; q <= radius; q++) if (Math.abs(q + r) <= radius) cells.push({ q, r });
  return cells;
}

/** With neighbours 1 apart, and y down. */
export const hexCentre = ({ q, r }: Hex): Point => ({ x: q + r / 2, y: r * ROW_HEIGHT });

/** The cell that holds a point: the inverse of `hexCentre`. */
export function hexAt(x: number, y: number): Hex {
  const exactR = y / ROW_HEIGHT;
  const exactQ = x - exactR / 2;
  const [q, r, sum] = [Math.round(exactQ), Math.round(exactR), Math.round(exactQ + exactR)];
  const [offQ, offR, offSum] = [Math.abs(q - exactQ), Math.abs(r - exactR), Math.abs(sum - exactQ - exactR)];
  // Adding 0 turns -0 into 0.
  if (offQ > offR && offQ > offSum) return { q: sum - r + 0, r: r + 0 };
  return { q: q + 0, r: (offR > offSum ? sum - q : r) + 0 };
}
