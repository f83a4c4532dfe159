// One layer as pixels, before it meets the others.
import type { Color } from '../../maths/color';
import { TEXTURE_SIZE } from '../../registry/drawing';
import type { PaintHost } from './host';
import type { Images } from './marks';
import { blur, rowsOf, type Rows } from './planes';

export interface Raster {
  /** Each is the bytes red, green, blue and alpha, not premultiplied. */
  pixels: Int32Array;
  /** The share of the layer's height at each pixel, out of `FULL_LEVEL`. The alpha, if left out. */
  levels?: Uint16Array;
  isOpaque: boolean;
}

export interface RasterJob {
  host: PaintHost;
  images: Images;
  size: number;
  tile: boolean;
  soften: number;
  /** Whether it has a height, or is a mask. */
  needsLevels: boolean;
}

export const FULL_LEVEL = 0xffff;
/** A soft layer is drawn small enough for its blur to span this many samples, and then enlarged. */
const BLUR_SAMPLES = 1.15;

export const pack = (color: Color): number =>
  (color[0] + 0.5) | ((color[1] + 0.5) << 8) | ((color[2] + 0.5) << 16) | ((color[3] * 255 + 0.5) << 24);

/** From 0 to `most`, with no branch: where values often stray past the ends, one would be mispredicted. */
export function held(whole: number, most: number): number {
  const over = (whole & ~(whole >> 31)) - most;
  return most + (over & (over >> 31));
}

export const scaleAlpha = (pixel: number, share: number): number =>
  (pixel & 0xffffff) | ((((pixel >>> 24) * share * 257 + 0x8080) >> 16) << 24);

export function writeLevels(values: Float32Array, levels: Uint16Array, start: number): void {
  for (let x = 0; x < values.length; x++) levels[start + x] = held((values[x] * FULL_LEVEL) | 0, FULL_LEVEL);
}

export const softSize = ({ size, soften }: RasterJob): number =>
  soften > 0 ? Math.min(size, Math.ceil((BLUR_SAMPLES * TEXTURE_SIZE) / soften)) : size;

export function softRows(plane: Float32Array, small: number, { size, tile, soften }: RasterJob): Rows {
  return rowsOf(blur(plane, small, (soften * small) / TEXTURE_SIZE, tile), small, size, tile);
}

export function blankRaster({ size, needsLevels }: RasterJob, isOpaque: boolean): Raster {
  return {
    pixels: new Int32Array(size * size),
    levels: needsLevels ? new Uint16Array(size * size) : undefined,
    isOpaque,
  };
}
