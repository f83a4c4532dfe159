// What is made from the height: the normal map, and the lit picture of the 2D view.
import { TEXTURE_SIZE } from '../../registry/drawing';
import { blur, rowsOf } from './planes';
import { OPAQUE } from './stack';

/** Each position's neighbours along one axis, as offsets of `stride`. */
function neighbours(size: number, tile: boolean, stride: number): [before: Int32Array, after: Int32Array] {
  const at = (step: number): Int32Array =>
    new Int32Array(size).map(
      (_, x) => stride * (tile ? (x + step + size) % size : Math.min(size - 1, Math.max(0, x + step))),
    );
  return [at(-1), at(1)];
}

/** As OpenGL reads it: red is above 128 on a slope that faces right, and green on one that faces up the picture. */
export function normalsOf(height: Float32Array, size: number, tile: boolean): Int32Array {
  const normals = new Int32Array(size * size);
  const [[left, right], [up, down]] = [neighbours(size, tile, 1), neighbours(size, tile, size)];
  const perPx = size / TEXTURE_SIZE / 2;
  for (let y = 0, row = 0; y < size; y++, row += size)
    for (let x = 0; x < size; x++) {
      const east = (height[row + left[x]] - height[row + right[x]]) * perPx;
      const north = (height[down[y] + x] - height[up[y] + x]) * perPx;
      const scale = 127 / Math.sqrt(east * east + north * north + 1);
      normals[row + x] =
        (128.5 + east * scale) | ((128.5 + north * scale) << 8) | ((128.5 + scale) << 16) | OPAQUE;
    }
  return normals;
}

/** Slopes are looked up in steps of 1/256, as far as ±4. */
const STEEPEST = 1024;
const LEVEL = 128;
const SHADES = new Uint8Array(2 * STEEPEST + 1).map((_, at) => {
  const slope = (at - STEEPEST) / 256;
  return LEVEL + Math.round((150 * slope) / (1 + Math.abs(slope)));
});
/** A shadow deepens a colour's hue, where plain black would grey it, and a highlight adds a little white. */
const SHADED = new Uint8ClampedArray(0x10000).map((_, at) => {
  const [byte, shade] = [at & 255, ((at >> 8) - LEVEL) / 150];
  return byte + shade * (shade < 0 ? byte * (1.05 - byte / 560) : 0.6 * (byte * (1 - byte / 400) + 50));
});

const shadeOf = (slope: number): number =>
  SHADES[STEEPEST + (slope < -STEEPEST ? -STEEPEST : slope > STEEPEST ? STEEPEST : slope)];

function shadeRow(
  shades: Uint8Array,
  row: Float32Array,
  above: Float32Array,
  below: Float32Array,
  tile: boolean,
): void {
  const last = row.length - 1;
  const steps = (256 * row.length) / TEXTURE_SIZE / 2;
  let left = row[tile ? last : 0];
  let here = row[0];
  for (let x = 0; x <= last; x++) {
    const right = row[x < last ? x + 1 : tile ? 0 : last];
    shades[x] = shadeOf((((right - left) * 0.6 + below[x] - above[x]) * steps) | 0);
    left = here;
    here = right;
  }
}

/** How each pixel faces a light at the top left. */
export function shadesOf(height: Float32Array, size: number, tile: boolean): Uint8Array {
  const shades = new Uint8Array(size * size);
  const [up, down] = neighbours(size, tile, size);
  const rowAt = (start: number): Float32Array => height.subarray(start, start + size);
  for (let y = 0; y < size; y++)
    shadeRow(shades.subarray(y * size), rowAt(y * size), rowAt(up[y]), rowAt(down[y]), tile);
  return shades;
}

/** A flat surface keeps its colour exactly. */
export function applyShades(color: Int32Array, shades: Uint8Array): void {
  const table = SHADED;
  for (let at = 0; at < color.length; at++) {
    const shade = shades[at] << 8;
    const pixel = color[at];
    color[at] =
      table[shade | (pixel & 0xff)] |
      (table[shade | ((pixel >> 8) & 0xff)] << 8) |
      (table[shade | ((pixel >> 16) & 0xff)] << 16) |
      OPAQUE;
  }
}

const HALO_PX = 7;
const HALO_SAMPLES = 128;
const HALO_GAIN = 1.7;

/** The light that is given off, with a halo round it, as pixels to screen over the picture. */
export function glowOf(emissive: Int32Array, size: number, tile: boolean): Int32Array {
  const small = Math.min(size, HALO_SAMPLES);
  const cells = new Int32Array(size).map((_, at) => Math.floor((at * small) / size));
  const spans = new Float32Array(small);
  for (const cell of cells) spans[cell]++;
  const sums = [0, 1, 2].map(() => new Float32Array(small * small));
  const [reds, greens, blues] = sums;
  const shares = spans.map((span) => 1 / span);
  for (let y = 0, at = 0; y < size; y++)
    for (let x = 0; x < size; x++, at++) {
      const own = emissive[at];
      if (own === OPAQUE) continue;
      const cell = cells[y] * small + cells[x];
      const share = HALO_GAIN * shares[cells[y]] * shares[cells[x]];
      reds[cell] += (own & 0xff) * share;
      greens[cell] += ((own >> 8) & 0xff) * share;
      blues[cell] += ((own >> 16) & 0xff) * share;
    }
  const halos = sums.map((sum) =>
    rowsOf(blur(sum, small, (HALO_PX * small) / TEXTURE_SIZE, tile), small, size, tile),
  );
  const glow = new Int32Array(size * size);
  for (let y = 0; y < size; y++)
    shine(
      glow,
      emissive,
      y * size,
      halos.map((halo) => halo(y)),
    );
  return glow;
}

/** Broad light is its own halo, and would burn out if it were counted twice. */
const lightOf = (own: number, halo: number): number =>
  Math.max(((own & 0xff) * 154) >> 8, Math.min(halo | 0, 110));

function shine(
  glow: Int32Array,
  emissive: Int32Array,
  start: number,
  [reds, greens, blues]: Float32Array[],
): void {
  for (let x = 0, at = start; x < reds.length; x++, at++) {
    const own = emissive[at];
    const light =
      lightOf(own, reds[x]) | (lightOf(own >> 8, greens[x]) << 8) | (lightOf(own >> 16, blues[x]) << 16);
    if (light !== 0) glow[at] = light | OPAQUE;
  }
}
