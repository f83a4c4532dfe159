import type { Color } from '../../maths/color';
import { isMarks, type Drawing, type Mark } from '../../registry/drawing';
import { paintMarks } from './marks';
import type { Rows } from './planes';
import { ramped, rasteriseRamp } from './ramp-raster';
import {
  blankRaster,
  held,
  pack,
  softRows,
  softSize,
  writeLevels,
  type Raster,
  type RasterJob,
} from './raster';

/** The colour that all the marks share, if they do, whatever their alphas. */
function soleColor(marks: readonly Mark[]): Color | undefined {
  const keys = new Set(marks.map((mark) => (mark.type === 'bitmap' ? 0 : pack(mark.color) | (0xff << 24))));
  const [first] = marks;
  return keys.size === 1 && first.type !== 'bitmap'
    ? [first.color[0], first.color[1], first.color[2], 1]
    : undefined;
}

function unpremultiply(
  [reds, greens, blues, alphas]: Float32Array[],
  pixels: Int32Array,
  start: number,
): void {
  for (let x = 0; x < alphas.length; x++) {
    const alpha = held((alphas[x] * 255 + 0.5) | 0, 255);
    if (alpha === 0) continue;
    const gain = 1 / alphas[x];
    pixels[start + x] =
      held((reds[x] * gain + 0.5) | 0, 255) |
      (held((greens[x] * gain + 0.5) | 0, 255) << 8) |
      (held((blues[x] * gain + 0.5) | 0, 255) << 16) |
      (alpha << 24);
  }
}

/** A canvas rounds the colour of a faint pixel, which would pass for a change where there is none. */
function recolor(pixels: Int32Array, rgb: number): void {
  for (let at = 0; at < pixels.length; at++)
    if (pixels[at] !== 0) pixels[at] = (pixels[at] & ~0xffffff) | rgb;
}

function rasteriseMarks(marks: readonly Mark[], job: RasterJob): Raster {
  const { host, images, size, tile, soften } = job;
  const small = softSize(job);
  const bytes = paintMarks(host.blank(small), small, marks, tile, images);
  const color = soleColor(marks);
  if (soften === 0) {
    const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, size * size);
    if (color) recolor(pixels, pack(color) & 0xffffff);
    return { pixels, isOpaque: false };
  }
  const channelRows = (channel: number): Rows => {
    const plane = new Float32Array(small * small);
    for (let at = 0; at < plane.length; at++)
      plane[at] = ((channel < 3 ? bytes[at * 4 + channel] : 1) * bytes[at * 4 + 3]) / 255;
    return softRows(plane, small, job);
  };
  if (color) return ramped(job, [color], channelRows(3));
  const channels = [0, 1, 2, 3].map(channelRows);
  const raster = blankRaster(job, false);
  for (let y = 0; y < size; y++) {
    const rows = channels.map((rowAt) => rowAt(y));
    unpremultiply(rows, raster.pixels, y * size);
    if (raster.levels) writeLevels(rows[3], raster.levels, y * size);
  }
  return raster;
}

export const rasterise = (drawing: Drawing, job: RasterJob): Raster =>
  isMarks(drawing) ? rasteriseMarks(drawing, job) : rasteriseRamp(drawing, job);
