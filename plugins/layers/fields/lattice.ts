// Fractal gradient noise, a row at a time. Along a row each octave is a short polynomial in each cell, which is
// far faster than asking a library for each sample, and it can wrap at any whole number of cells.
import { pow, type Random } from 'playproof/plugin';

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
const signedByte = (bits: number): number => ((bits & 255) - 127.5) * (1 / 127.5);

/** A value at each corner, beside its slope, hides the grid of zeros that plain gradient noise has. */
const VALUE_SHARE = 0.35;
/** About the standard deviation of one octave, and the mean and the deviation of a folded one. */
const OCTAVE = { spread: 0.27, foldedMean: 0.2, foldedSpread: 0.16 };

class Octave {
  private readonly seed: number;
  private readonly shiftY: number;
  /** For each column, how far into its cell it is, and that eased. */
  private readonly into: Float64Array;
  private readonly eased: Float64Array;
  /** For each cell, the column after its last. */
  private readonly ends: Int32Array;
  /** The corners above and below the row in hand: two slopes and a value for each. */
  private above: Float64Array;
  private below: Float64Array;
  private cornerRow = -2;

  constructor(
    random: Random,
    width: number,
    private readonly height: number,
    private readonly fractal: Fractal,
    private readonly weight: number,
  ) {
    this.seed = seedFrom(random);
    const shiftX = random.next();
    this.shiftY = random.next();
    [this.into, this.eased] = [new Float64Array(width), new Float64Array(width)];
    this.ends = new Int32Array(Math.floor(fractal.cells[0] + shiftX) + 1);
    for (let x = 0; x < width; x++) {
      const place = ((x + 0.5) * fractal.cells[0]) / width + shiftX;
      this.eased[x] = ease((this.into[x] = place - (place | 0)));
      this.ends[place | 0] = x + 1;
    }
    [this.above, this.below] = [0, 1].map(() => new Float64Array((this.ends.length + 1) * 3));
  }

  private stepDown(): void {
    const { seed, weight, above: corners } = this;
    const { cells, wraps } = this.fractal;
    [this.above, this.below] = [this.below, corners];
    const row = ++this.cornerRow + 1;
    const [y, columns] = wraps ? [row % cells[1], cells[0] | 0] : [row, -1];
    for (let x = 0, at = 0; at < corners.length; x = x + 1 === columns ? 0 : x + 1) {
      const bits = hashCell(seed, x, y);
      corners[at++] = signedByte(bits) * weight;
      corners[at++] = signedByte(bits >> 8) * weight;
      corners[at++] = signedByte(bits >> 16) * weight * VALUE_SHARE;
    }
  }

  addTo(row: Float64Array, y: number): void {
    const place = ((y + 0.5) * this.fractal.cells[1]) / this.height + this.shiftY;
    while (this.cornerRow < (place | 0)) this.stepDown();
    const { above, below, into, eased, ends } = this;
    const folds = this.fractal.folds === true;
    const down = place - (place | 0);
    const blend = ease(down);
    let level = 0;
    let slope = 0;
    for (let corner = 0, at = 0, x = 0; corner <= ends.length; corner++, at += 3) {
      const top = above[at + 1] * down + above[at + 2];
      const nextLevel = top + (below[at + 1] * (down - 1) + below[at + 2] - top) * blend;
      const nextSlope = above[at] + (below[at] - above[at]) * blend;
      const gap = nextLevel - nextSlope - level;
      const turn = nextSlope - slope;
      for (const end = corner > 0 ? ends[corner - 1] : 0; x < end; x++) {
        const value = level + slope * into[x] + (gap + turn * into[x]) * eased[x];
        row[x] += folds ? Math.abs(value) : value;
      }
      level = nextLevel;
      slope = nextSlope;
    }
  }
}

export interface NoiseRows {
  /** Rows are asked for from the top down, and each overwrites the last. */
  at(y: number): Float64Array;
  /** Its deviation: 1, less the octaves that are too fine for the samples and so have faded out. */
  kept: number;
}

/** Its mean is near 0. */
export function fractalRows(random: Random, width: number, height: number, fractal: Fractal): NoiseRows {
  const weights = Array.from({ length: fractal.octaves }, (_, octave) => pow(fractal.gain, octave));
  const total = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
  const own = random.fork();
  let [kept, mean] = [0, 0];
  const octaves = weights.flatMap((weight, octave) => {
    const cells = [fractal.cells[0] * (1 << octave), fractal.cells[1] * (1 << octave)] as const;
    const clarity = Math.min(1, Math.min(width / cells[0], height / cells[1]) - 1);
    const shown = (weight * clarity) / total;
    if (shown <= 0) return [];
    const strength = shown / (fractal.folds ? OCTAVE.foldedSpread : OCTAVE.spread);
    kept += shown * shown;
    if (fractal.folds) mean += OCTAVE.foldedMean * strength;
    return new Octave(own, width, height, { ...fractal, cells }, strength);
  });
  const row = new Float64Array(width);
  return {
    at(y) {
      row.fill(-mean);
      for (const octave of octaves) octave.addTo(row, y);
      return row;
    },
    kept: Math.sqrt(kept),
  };
}

export function gather(rows: NoiseRows, width: number, height = width): Float32Array {
  const plane = new Float32Array(width * height);
  for (let y = 0; y < height; y++) plane.set(rows.at(y), y * width);
  return plane;
}
