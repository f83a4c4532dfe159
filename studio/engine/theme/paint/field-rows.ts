// The position along its colours that a gradient or a field has at each pixel.
import { TEXTURE_SIZE, type Field, type Gradient } from '../../registry/drawing';
import { rowsOf, type Rows } from './planes';

export function gradientRows({ shape, from, to, reflect }: Gradient, size: number, tile: boolean): Rows {
  const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
  const squared = alongX * alongX + alongY * alongY || 1e-6;
  const isRadial = shape === 'radial';
  const offsets = (origin: number): Float64Array =>
    new Float64Array(size).map((_, at) => {
      const offset = ((at + 0.5) * TEXTURE_SIZE) / size - origin;
      return isRadial && tile ? offset - Math.round(offset / TEXTURE_SIZE) * TEXTURE_SIZE : offset;
    });
  const columns = offsets(from[0]).map((x) => (isRadial ? x * x : x * alongX) / squared);
  const rows = offsets(from[1]).map((y) => (isRadial ? y * y : y * alongY) / squared);
  const values = new Float32Array(size);
  return (y) => fillGradient(values, columns, rows[y], isRadial, reflect === true);
}

function fillGradient(
  values: Float32Array,
  columns: Float64Array,
  row: number,
  isRadial: boolean,
  reflects: boolean,
): Float32Array {
  for (let x = 0; x < values.length; x++) {
    const along = isRadial ? Math.sqrt(row + columns[x]) : row + columns[x];
    values[x] = reflects ? Math.abs(along - 2 * Math.floor(along / 2 + 0.5)) : along;
  }
  return values;
}

/** Keeps phases positive, so that `| 0` floors them. */
export const FAR = 4096;

/** In place. Each is the mean of the profile over the phases that its pixel spans, so a thin line stays unbroken. */
function average(
  row: Float32Array,
  above: Float32Array,
  slopeX: number,
  slopeY: number,
  start: number,
  sums: Float64Array,
): void {
  const steps = sums.length - 1;
  const mean = sums[steps] / steps;
  let before = row[Math.min(1, row.length - 1)];
  for (let x = 0; x < row.length; x++) {
    const value = row[x];
    const span = Math.abs(value - before + (x > 0 ? slopeX : -slopeX)) + Math.abs(value - above[x] + slopeY);
    const reach = (span * steps * 0.4) | 0;
    const from = (((value + start + x * slopeX) * steps) | 0) - reach;
    const to = (from + 2 * reach + 1) | 0;
    const whole = (to & -steps) - (from & -steps);
    row[x] = (whole * mean + sums[to & (steps - 1)] - sums[from & (steps - 1)]) / (to - from);
    before = above[x] = value;
  }
}

export function fieldRows(
  { samples, values, profile, slope = [0, 0] }: Field,
  size: number,
  tile: boolean,
): Rows {
  const rows = rowsOf(values, samples, size, tile);
  if (!profile) return rows;
  const [slopeX, slopeY] = slope.map((turns) => turns / size);
  const sums = new Float64Array(profile.length + 1);
  for (let step = 0; step < profile.length; step++) sums[step + 1] = sums[step] + profile[step];
  const row = new Float32Array(size);
  // The first row has none above it, so the second stands in, as seen in a mirror.
  const above = rowsOf(values, samples, size, tile)(Math.min(1, size - 1)).slice();
  return (y) => {
    row.set(rows(y));
    average(row, above, slopeX, y > 0 ? slopeY : -slopeY, FAR + slopeX / 2 + (y + 0.5) * slopeY, sums);
    return row;
  };
}
