import { cos, sin, TAU } from 'playproof/plugin';

export type Vector = readonly [x: number, y: number];

export const heading = (degrees: number): Vector => [cos((degrees * TAU) / 360), sin((degrees * TAU) / 360)];

export const lengthOf = ([x, y]: Vector): number => Math.sqrt(x * x + y * y);

const LATTICE: Vector[] = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [-1, 2],
  [-1, 1],
  [-2, 1],
];

/**
 * The way that something endless runs, in textures. In a tiled theme it must come back to its start, so this is
 * the nearest step of whole textures. Otherwise it is one texture long.
 */
export function course(degrees: number, tile: boolean): Vector {
  const [x, y] = heading(degrees);
  if (!tile) return [x, y];
  const along = (step: Vector): number => (step[0] * x + step[1] * y) / lengthOf(step);
  const best = LATTICE.reduce((a, b) => (Math.abs(along(b)) > Math.abs(along(a)) ? b : a));
  return along(best) < 0 ? [-best[0], -best[1]] : best;
}

/** The cycles across the texture, along x and y, of a wave that travels at `degrees`. Whole, in a tiled theme. */
export function waveVector(degrees: number, cycles: number, tile: boolean): Vector {
  const [x, y] = heading(degrees);
  const whole = Math.max(1, cycles);
  return tile ? [Math.round(x * whole), Math.round(y * whole)] : [x * cycles, y * cycles];
}
