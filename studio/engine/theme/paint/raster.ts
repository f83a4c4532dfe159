// One layer as pixels, before it meets the others.
import { colorAt, fade, type Color } from '../../maths/color';
import { isMarks, TEXTURE_SIZE, type Drawing, type Field, type Gradient } from '../../registry/drawing';
import type { PaintHost } from './host';
import { paintMarks, type Images } from './marks';
import { blur, resample } from './planes';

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
}

export const FULL_LEVEL = 0xffff;
/** A ramp is looked up by the top bits of a level. */
const RAMP_SHIFT = 6;
/** A soft layer is drawn small enough for its blur to span this many samples, and then enlarged. */
const BLUR_SAMPLES = 1.5;

const pack = ([red, green, blue, alpha]: Color): number =>
  Math.round(red) | (Math.round(green) << 8) | (Math.round(blue) << 16) | (Math.round(alpha * 255) << 24);

export const rampStops = (colors: readonly Color[]): readonly Color[] =>
  colors.length === 1 ? [fade(colors[0], 0), colors[0]] : colors;

const toLevel = (value: number): number =>
  value <= 0 ? 0 : value >= 1 ? FULL_LEVEL : (value * FULL_LEVEL) | 0;

function sampleGradient({ shape, from, to, reflect }: Gradient, size: number, tile: boolean): Float32Array {
  const values = new Float32Array(size * size);
  const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
  const squared = alongX * alongX + alongY * alongY || 1e-6;
  const isRadial = shape === 'radial';
  const offsets = (origin: number): Float64Array =>
    Float64Array.from({ length: size }, (_, at) => {
      const offset = ((at + 0.5) * TEXTURE_SIZE) / size - origin;
      return isRadial && tile ? offset - Math.round(offset / TEXTURE_SIZE) * TEXTURE_SIZE : offset;
    });
  const columns = offsets(from[0]).map((x) => (isRadial ? x * x : x * alongX) / squared);
  const rows = offsets(from[1]).map((y) => (isRadial ? y * y : y * alongY) / squared);
  for (let y = 0, at = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      const along = isRadial ? Math.sqrt(rows[y] + columns[x]) : rows[y] + columns[x];
      values[at++] = reflect ? Math.abs(along - 2 * Math.floor(along / 2 + 0.5)) : along;
    }
  return values;
}

const softSize = ({ size, soften }: RasterJob): number =>
  soften > 0 ? Math.min(size, Math.ceil((BLUR_SAMPLES * TEXTURE_SIZE) / soften)) : size;

function rasteriseField({ samples, values, cover, heights, colors }: Field, job: RasterJob): Raster {
  const { size, tile, soften } = job;
  const fit = (plane: Float32Array): Float32Array => {
    if (soften === 0) return resample(plane, samples, size, tile);
    const small = softSize(job);
    const soft = blur(resample(plane, samples, small, tile), small, (soften * small) / TEXTURE_SIZE, tile);
    return resample(soft, small, size, tile);
  };
  const stops = rampStops(colors);
  const last = FULL_LEVEL >> RAMP_SHIFT;
  const ramp = Int32Array.from({ length: last + 1 }, (_, at) => pack(colorAt(stops, at / last)));
  const [pixels, levels] = [new Int32Array(size * size), new Uint16Array(size * size)];
  const fitted = fit(values);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = ramp[(levels[at] = toLevel(fitted[at])) >> RAMP_SHIFT];
  if (heights) {
    const own = fit(heights);
    for (let at = 0; at < levels.length; at++) levels[at] = toLevel(own[at]);
  }
  if (!cover) return { pixels, levels, isOpaque: stops.every((stop) => stop[3] === 1) };
  const covered = fit(cover);
  const shares = new Uint8Array(covered.length);
  for (let at = 0; at < shares.length; at++) shares[at] = toLevel(covered[at]) >> 8;
  return through({ pixels, levels, isOpaque: false }, shares);
}

function softened(bytes: Uint8ClampedArray, small: number, { size, tile, soften }: RasterJob): Raster {
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) => {
    const plane = new Float32Array(small * small);
    for (let at = 0; at < plane.length; at++)
      plane[at] = ((channel < 3 ? bytes[at * 4 + channel] : 1) * bytes[at * 4 + 3]) / 255;
    return blur(plane, small, (soften * small) / TEXTURE_SIZE, tile);
  });
  const [pixels, levels] = [new Int32Array(size * size), new Uint16Array(size * size)];
  const alphas = resample(alpha, small, size, tile);
  const [reds, greens, blues] = [red, green, blue].map((plane) => resample(plane, small, size, tile));
  const byte = (value: number): number => (value <= 0 ? 0 : value >= 255 ? 255 : (value + 0.5) | 0);
  for (let at = 0; at < pixels.length; at++) {
    const level = (levels[at] = toLevel(alphas[at]));
    if (level < 256) continue;
    const gain = 1 / alphas[at];
    const color = byte(reds[at] * gain) | (byte(greens[at] * gain) << 8) | (byte(blues[at] * gain) << 16);
    pixels[at] = color | ((level >> 8) << 24);
  }
  return { pixels, levels, isOpaque: false };
}

export function rasterise(drawing: Drawing, job: RasterJob): Raster {
  const { host, images, size, tile, soften } = job;
  if (isMarks(drawing)) {
    const small = softSize(job);
    const bytes = paintMarks(host.blank(small), small, drawing, tile, images);
    if (soften > 0) return softened(bytes, small, job);
    return { pixels: new Int32Array(bytes.buffer, bytes.byteOffset, size * size), isOpaque: false };
  }
  if (drawing.type === 'field') return rasteriseField(drawing, job);
  const samples = softSize(job);
  const values = sampleGradient(drawing, samples, tile);
  return rasteriseField({ type: 'field', samples, values, colors: drawing.colors }, job);
}

/** What a layer lets through as a mask: where it paints, or for an opaque one, how far along its colours it is. */
export function stencilOf({ pixels, levels }: Raster, byLevel: boolean, invert: boolean): Uint8Array {
  const shares = new Uint8Array(pixels.length);
  const flip = invert ? 255 : 0;
  if (byLevel && levels) for (let at = 0; at < shares.length; at++) shares[at] = (levels[at] >> 8) ^ flip;
  else for (let at = 0; at < shares.length; at++) shares[at] = (pixels[at] >>> 24) ^ flip;
  return shares;
}

/** A copy with only `shares`, out of 255, of each pixel. */
export function through(raster: Raster, shares: Uint8Array): Raster {
  const pixels = new Int32Array(shares.length);
  for (let at = 0; at < shares.length; at++) {
    const pixel = raster.pixels[at];
    pixels[at] = (pixel & 0xffffff) | ((((pixel >>> 24) * shares[at] * 257 + 0x8080) >> 16) << 24);
  }
  const levels = raster.levels?.slice();
  if (levels) for (let at = 0; at < shares.length; at++) levels[at] = (levels[at] * shares[at]) / 255;
  return { pixels, levels, isOpaque: false };
}
