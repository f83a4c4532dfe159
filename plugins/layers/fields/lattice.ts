// Fractal gradient noise, a row at a time. Along a row each octave is a short polynomial in each cell, which is
// some twenty times as fast as asking a library for each sample, and it can wrap at any whole number of cells.
import type { Random } from 'playproof/plugin';

export interface Fractal {
  /** Of the coarsest octave. Whole numbers, if it wraps. */
  cells: readonly [x: number, y: number];
  octaves: number;
  /** Each octave's strength beside the last. */
  gain: number;
  wraps: boolean;
  /** Folds each octave at zero, for billows. */
  folds?: boolean;
}

export function hashCell(seed: number, x: number, y: number): number {
  const mixed = Math.imul(seed ^ Math.imul(x, 0x27d4eb2d), 0x85ebca6b) + Math.imul(y, 0x165667b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  const last = Math.imul(again ^ (again >>> 12), 0x297a2d39);
  return last ^ (last >>> 15);
}

export const seedFrom = (random: Random): number => (random.next() * 0x100000000) | 0;

const ease = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);
const signedByte = (bits: number): number => (bits & 255) / 127.5 - 1;

/** A value at each corner, beside its slope, hides the grid of zeros that plain gradient noise has. */
const VALUE_SHARE = 0.35;
/** The mean of a folded octave. */
const FOLDED_MEAN = 0.2;

function addOctave(
  plane: Float32Array,
  width: number,
  fractal: Fractal,
  weight: number,
  random: Random,
): void {
  const { cells, wraps, folds } = fractal;
  const [seed, shiftX, shiftY] = [seedFrom(random), random.next(), random.next()];
  const height = plane.length / width;
  const [cellAt, into, eased] = [new Int32Array(width), new Float32Array(width), new Float32Array(width)];
  for (let x = 0; x < width; x++) {
    const place = ((x + 0.5) * cells[0]) / width + shiftX;
    into[x] = place - (cellAt[x] = place | 0);
    eased[x] = ease(into[x]);
  }
  const corners = cellAt[width - 1] + 2;
  const cornerRow = (row: number): Float32Array => {
    const values = new Float32Array(corners * 3);
    for (let x = 0; x < corners; x++) {
      const bits = hashCell(seed, wraps ? x % cells[0] : x, wraps ? row % cells[1] : row);
      values[x * 3] = signedByte(bits) * weight;
      values[x * 3 + 1] = signedByte(bits >> 8) * weight;
      values[x * 3 + 2] = signedByte(bits >> 16) * weight * VALUE_SHARE;
    }
    return values;
  };
  const [levels, slopes] = [new Float32Array(corners), new Float32Array(corners)];
  let [row, above, below] = [0, cornerRow(0), cornerRow(1)];
  for (let y = 0; y < height; y++) {
    const place = ((y + 0.5) * cells[1]) / height + shiftY;
    for (; row < (place | 0); row++) [above, below] = [below, cornerRow(row + 2)];
    const [down, blend] = [place - row, ease(place - row)];
    for (let x = 0, at = 0; x < corners; x++, at += 3) {
      const top = above[at + 1] * down + above[at + 2];
      levels[x] = top + (below[at + 1] * (down - 1) + below[at + 2] - top) * blend;
      slopes[x] = above[at] + (below[at] - above[at]) * blend;
    }
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const cell = cellAt[x];
      const left = levels[cell] + slopes[cell] * into[x];
      const value = left + (levels[cell + 1] + slopes[cell + 1] * (into[x] - 1) - left) * eased[x];
      plane[at] += folds ? (Math.abs(value) - FOLDED_MEAN * weight) * 1.7 : value;
    }
  }
}

/** About the standard deviation of one octave. */
const OCTAVE_SPREAD = 0.27;

/**
 * Its values have a mean near 0 and a deviation near `kept`. Octaves too fine for the samples fade out, as they
 * would if a larger picture were scaled down: `kept` is 1 when none has.
 */
export function fractalNoise(
  random: Random,
  width: number,
  height: number,
  fractal: Fractal,
): { plane: Float32Array; kept: number } {
  const plane = new Float32Array(width * height);
  const weights = [1];
  while (weights.length < fractal.octaves) weights.push(weights.at(-1)! * fractal.gain);
  const total = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
  const own = random.fork();
  let kept = 0;
  weights.forEach((weight, octave) => {
    const cells = [fractal.cells[0] * (1 << octave), fractal.cells[1] * (1 << octave)] as const;
    const clarity = Math.min(1, (Math.min(width / cells[0], height / cells[1]) - 0.6) / 1.4);
    const shown = (weight * clarity) / total;
    if (shown <= 0) return;
    kept += shown * shown;
    addOctave(plane, width, { ...fractal, cells }, shown / OCTAVE_SPREAD, own);
  });
  return { plane, kept: Math.sqrt(kept) };
}
