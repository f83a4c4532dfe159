// Square grids of numbers, row by row. Past an edge they wrap in a tiled theme, and otherwise hold.
import { exp } from '../../maths/elementary';
import { clamp } from '../../maths/geometry';

/**
 * Gives one row at a time, in a buffer that the next call overwrites. A full-size plane would cost more to
 * allocate than to compute.
 */
export type Rows = (y: number) => Float32Array;

const indexIn = (at: number, size: number, wraps: boolean): number =>
  wraps ? ((at % size) + size) % size : clamp(at, 0, size - 1);

/** Each sample is the mean of those that it covers. */
function shrink(plane: Float32Array, from: number, to: number): Float32Array {
  const ratio = to / from;
  const cells = new Int32Array(from).map((_, at) => Math.floor(at * ratio));
  const shares = new Float32Array(from).map((_, at) => Math.min(ratio, cells[at] + 1 - at * ratio));
  const result = new Float32Array(to * (to + 1));
  const line = new Float32Array(to + 1);
  for (let y = 0, at = 0; y < from; y++) {
    line.fill(0);
    for (let x = 0; x < from; x++, at++) {
      line[cells[x]] += plane[at] * shares[x];
      line[cells[x] + 1] += plane[at] * (ratio - shares[x]);
    }
    for (let x = 0, row = cells[y] * to; x < to; x++) {
      result[row + x] += line[x] * shares[y];
      result[row + to + x] += line[x] * (ratio - shares[y]);
    }
  }
  return result.subarray(0, to * to);
}

/** Catmull-Rom weights, four for each position. */
function cubicWeights(from: number, to: number): { firsts: Int32Array; weights: Float64Array } {
  const [firsts, weights] = [new Int32Array(to), new Float64Array(to * 4)];
  for (let x = 0; x < to; x++) {
    const centre = ((x + 0.5) * from) / to - 0.5;
    const t = centre - Math.floor(centre);
    firsts[x] = Math.floor(centre) - 1;
    weights[x * 4] = ((2 - t) * t - 1) * t * 0.5;
    weights[x * 4 + 1] = (1.5 * t - 2.5) * t * t + 1;
    weights[x * 4 + 2] = ((2 - 1.5 * t) * t + 0.5) * t;
    weights[x * 4 + 3] = (t - 1) * t * t * 0.5;
  }
  return { firsts, weights };
}

const MARGIN = 2;

function widen(
  line: Float32Array,
  { firsts, weights }: ReturnType<typeof cubicWeights>,
  wide: Float32Array,
): void {
  for (let x = 0, tap = 0; x < wide.length; x++, tap += 4) {
    const at = firsts[x] + MARGIN;
    wide[x] =
      line[at] * weights[tap] +
      line[at + 1] * weights[tap + 1] +
      line[at + 2] * weights[tap + 2] +
      line[at + 3] * weights[tap + 3];
  }
}

function blendRows(
  rows: Float32Array[],
  weights: Float64Array,
  tap: number,
  result: Float32Array,
): Float32Array {
  const [a, b, c, d] = rows;
  const [wa, wb, wc, wd] = [weights[tap], weights[tap + 1], weights[tap + 2], weights[tap + 3]];
  for (let x = 0; x < result.length; x++) result[x] = a[x] * wa + b[x] * wb + c[x] * wc + d[x] * wd;
  return result;
}

/** Copies a row into the middle of `line`, and fills the margins. */
function padRow(
  plane: Float32Array,
  size: number,
  y: number,
  wraps: boolean,
  line: Float32Array,
): Float32Array {
  const margin = (line.length - size) / 2;
  line.set(plane.subarray(y * size, (y + 1) * size), margin);
  for (let out = 1; out <= margin; out++) {
    line[margin - out] = plane[y * size + indexIn(-out, size, wraps)];
    line[margin + size - 1 + out] = plane[y * size + indexIn(size - 1 + out, size, wraps)];
  }
  return line;
}

/**
 * The rows of a plane at another size, from the top down. Enlarging is cubic, since the creases of a linear blend
 * would show in the normal map, and may overshoot a little.
 */
export function rowsOf(plane: Float32Array, from: number, to: number, wraps: boolean): Rows {
  if (from >= to) {
    const fitted = from === to ? plane : shrink(plane, from, to);
    return (y) => fitted.subarray(y * to, (y + 1) * to);
  }
  const cubic = cubicWeights(from, to);
  const [line, result] = [new Float32Array(from + 2 * MARGIN), new Float32Array(to)];
  const rows = [0, 1, 2, 3].map(() => new Float32Array(to));
  let next = -MARGIN;
  return (y) => {
    for (; next < cubic.firsts[y] + 4; next++) {
      rows.push(rows.shift()!);
      widen(padRow(plane, from, indexIn(next, from, wraps), wraps, line), cubic, rows[3]);
    }
    return blendRows(rows, cubic.weights, y * 4, result);
  };
}

export function planeOf(rows: Rows, size: number): Float32Array {
  const plane = new Float32Array(size * size);
  for (let y = 0; y < size; y++) plane.set(rows(y), y * size);
  return plane;
}

/** Blurs along the rows, and writes them as columns. */
function blurAcross(plane: Float32Array, size: number, kernel: Float64Array, wraps: boolean): Float32Array {
  const reach = kernel.length - 1;
  const [line, result] = [new Float32Array(size + 2 * reach), new Float32Array(size * size)];
  for (let y = 0; y < size; y++) {
    padRow(plane, size, y, wraps, line);
    for (let x = 0, at = reach; x < size; x++, at++) {
      let sum = line[at] * kernel[0];
      for (let out = 1; out <= reach; out++) sum += (line[at - out] + line[at + out]) * kernel[out];
      result[x * size + y] = sum;
    }
  }
  return result;
}

/** Gaussian. Its cost grows with `sigma`, which is in samples: blur a small plane, then enlarge it. */
export function blur(plane: Float32Array, size: number, sigma: number, wraps: boolean): Float32Array {
  if (sigma < 0.35) return plane;
  const bell = new Float64Array(Math.ceil(2.5 * sigma) + 1).map((_, out) =>
    exp((-out * out) / (2 * sigma * sigma)),
  );
  const total = bell.reduce((sum, weight) => sum + 2 * weight, -1);
  const kernel = bell.map((weight) => weight / total);
  return blurAcross(blurAcross(plane, size, kernel, wraps), size, kernel, wraps);
}
