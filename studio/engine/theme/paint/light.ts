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
/** For each slope, its row of `SHADED`. The middle row changes nothing. */
const SHADE_ROWS = new Int32Array(2 * STEEPEST + 1).map((_, at) => {
  const slope = (at - STEEPEST) / 256;
  return (128 + Math.round((150 * slope) / (1 + Math.abs(slope)))) << 8;
});
/** A shadow deepens a colour's hue, where plain black would grey it, and a highlight adds a little white. */
const SHADED = new Uint8ClampedArray(0x10000).map((_, at) => {
  const [byte, shade] = [at & 255, ((at >> 8) - 128) / 150];
  return byte + shade * (shade < 0 ? byte * (1.05 - byte / 560) : 0.6 * (byte * (1 - byte / 400) + 50));
});

/** Lit from the top left. A flat surface keeps its colour exactly. */
export function shadeRelief(color: Int32Array, height: Float32Array, size: number, tile: boolean): void {
  const [[left, right], [up, down]] = [neighbours(size, tile, 1), neighbours(size, tile, size)];
  const steps = (256 * size) / TEXTURE_SIZE / 2;
  for (let y = 0, row = 0; y < size; y++, row += size) {
    const [above, below] = [up[y], down[y]];
    for (let x = 0; x < size; x++) {
      const slope =
        ((height[row + right[x]] - height[row + left[x]]) * 0.6 + (height[below + x] - height[above + x])) *
        steps;
      const shade =
        SHADE_ROWS[STEEPEST + (slope < -STEEPEST ? -STEEPEST : slope > STEEPEST ? STEEPEST : slope | 0)];
      const pixel = color[row + x];
      color[row + x] =
        SHADED[shade | (pixel & 0xff)] |
        (SHADED[shade | ((pixel >> 8) & 0xff)] << 8) |
        (SHADED[shade | ((pixel >> 16) & 0xff)] << 16) |
        OPAQUE;
    }
  }
}

const HALO_PX = 7;
const HALO_SAMPLES = 128;
const HALO_GAIN = 1.7;

/** Adds the light that is given off, and a halo round it. */
export function addGlow(color: Int32Array, emissive: Int32Array, size: number, tile: boolean): void {
  const small = Math.min(size, HALO_SAMPLES);
  const cells = new Int32Array(size).map((_, at) => Math.floor((at * small) / size));
  const spans = new Float32Array(small);
  for (const cell of cells) spans[cell]++;
  const sums = [0, 1, 2].map(() => new Float32Array(small * small));
  for (let y = 0, at = 0; y < size; y++)
    for (let x = 0; x < size; x++, at++) {
      if (emissive[at] === OPAQUE) continue;
      const [cell, share] = [cells[y] * small + cells[x], HALO_GAIN / (spans[cells[y]] * spans[cells[x]])];
      for (let channel = 0; channel < 3; channel++)
        sums[channel][cell] += ((emissive[at] >> (channel * 8)) & 0xff) * share;
    }
  const halos = sums.map((sum) =>
    rowsOf(blur(sum, small, (HALO_PX * small) / TEXTURE_SIZE, tile), small, size, tile),
  );
  const [bytes, own] = [color, emissive].map(({ buffer }) => new Uint8Array(buffer));
  for (let y = 0; y < size; y++)
    halos.forEach((halo, channel) => shine(bytes, own, y * size * 4 + channel, halo(y)));
}

function shine(bytes: Uint8Array, own: Uint8Array, start: number, halo: Float32Array): void {
  for (let x = 0, at = start; x < halo.length; x++, at += 4) {
    // Broad light is its own halo, and would burn out if it were counted twice.
    const light = Math.max((own[at] * 154) >> 8, Math.min(halo[x] | 0, 110));
    bytes[at] += (light * (255 - bytes[at]) + 128) >> 8;
  }
}
