// Square grids of numbers, row by row. Past an edge they wrap in a tiled theme, and otherwise hold.
import { exp } from '../../maths/elementary';
import { clamp } from '../../maths/geometry';

const indexIn = (at: number, size: number, wraps: boolean): number =>
  wraps ? ((at % size) + size) % size : clamp(at, 0, size - 1);

/** For each output position, `width` source positions and their weights. */
interface Taps {
  width: number;
  sources: Int32Array;
  weights: Float32Array;
}

/** Filters along the rows, and writes them as columns. */
function across(plane: Float32Array, rows: number, { width, sources, weights }: Taps): Float32Array {
  const [from, to] = [plane.length / rows, sources.length / width];
  const result = new Float32Array(rows * to);
  for (let row = 0; row < rows; row++)
    for (let x = 0, tap = 0; x < to; x++) {
      let sum = 0;
      for (const end = tap + width; tap < end; tap++) sum += plane[row * from + sources[tap]] * weights[tap];
      result[x * rows + row] = sum;
    }
  return result;
}

function tapsOf(
  from: number,
  to: number,
  reach: number,
  wraps: boolean,
  weigh: (distance: number) => number,
): Taps {
  const width = 2 * Math.ceil(reach);
  const [sources, weights] = [new Int32Array(to * width), new Float32Array(to * width)];
  for (let x = 0; x < to; x++) {
    const centre = ((x + 0.5) * from) / to - 0.5;
    const first = Math.floor(centre) - width / 2 + 1;
    let total = 0;
    for (let tap = 0; tap < width; tap++) {
      sources[x * width + tap] = indexIn(first + tap, from, wraps);
      total += weights[x * width + tap] = weigh(Math.abs(first + tap - centre));
    }
    for (let tap = 0; tap < width; tap++) weights[x * width + tap] /= total;
  }
  return { width, sources, weights };
}

const catmullRom = (d: number): number =>
  d < 1 ? (1.5 * d - 2.5) * d * d + 1 : d < 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;

/** Cubic, since the creases of a linear one would show in the normal map. It may overshoot a little. */
export function resample(plane: Float32Array, from: number, to: number, wraps: boolean): Float32Array {
  if (from === to) return plane;
  const spread = Math.max(1, from / to);
  const taps = tapsOf(from, to, 2 * spread, wraps, (distance) => catmullRom(distance / spread));
  if (from > to) return across(across(plane, from, taps), to, taps);

  // Enlarging is the common case. Blending whole rows is four times as fast as a second `across`.
  const { sources, weights } = taps;
  const wide = new Float32Array(from * to);
  for (let row = 0, at = 0; row < from * from; row += from)
    for (let tap = 0; tap < to * 4; tap += 4)
      wide[at++] =
        plane[row + sources[tap]] * weights[tap] +
        plane[row + sources[tap + 1]] * weights[tap + 1] +
        plane[row + sources[tap + 2]] * weights[tap + 2] +
        plane[row + sources[tap + 3]] * weights[tap + 3];
  const result = new Float32Array(to * to);
  for (let y = 0, at = 0; y < to; y++) {
    const [a, b, c, d] = sources.subarray(y * 4, y * 4 + 4).map((row) => row * to);
    const [wa, wb, wc, wd] = weights.subarray(y * 4, y * 4 + 4);
    for (let x = 0; x < to; x++)
      result[at++] = wide[a + x] * wa + wide[b + x] * wb + wide[c + x] * wc + wide[d + x] * wd;
  }
  return result;
}

/** Gaussian. Its cost grows with `sigma`, which is in samples: blur a small plane, then enlarge it. */
export function blur(plane: Float32Array, size: number, sigma: number, wraps: boolean): Float32Array {
  if (sigma < 0.2) return plane;
  const taps = tapsOf(size, size, 2.6 * sigma + 1, wraps, (d) => exp((-d * d) / (2 * sigma * sigma)));
  return across(across(plane, size, taps), size, taps);
}
