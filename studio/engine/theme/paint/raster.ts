// One layer as pixels, before it meets the others.
import { colorAt, fade, type Color } from '../../maths/color';
import {
  isMarks,
  TEXTURE_SIZE,
  type Drawing,
  type Field,
  type Gradient,
  type Mark,
} from '../../registry/drawing';
import { FAR, fieldRows, gradientRows } from './field-rows';
import type { PaintHost } from './host';
import { paintMarks, type Images } from './marks';
import { blur, planeOf, rowsOf, type Rows } from './planes';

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
const RAMP_STEPS = 1023;
/** A soft layer is drawn small enough for its blur to span this many samples, and then enlarged. */
const BLUR_SAMPLES = 1.15;

const pack = (color: Color): number =>
  (color[0] + 0.5) | ((color[1] + 0.5) << 8) | ((color[2] + 0.5) << 16) | ((color[3] * 255 + 0.5) << 24);

export const rampStops = (colors: readonly Color[]): readonly Color[] =>
  colors.length === 1 ? [fade(colors[0], 0), colors[0]] : colors;

/** From 0 to `most`, with no branch: where values often stray past the ends, one would be mispredicted. */
function held(whole: number, most: number): number {
  const over = (whole & ~(whole >> 31)) - most;
  return most + (over & (over >> 31));
}

const scaleAlpha = (pixel: number, share: number): number =>
  (pixel & 0xffffff) | ((((pixel >>> 24) * share * 257 + 0x8080) >> 16) << 24);

function writeColors(values: Float32Array, ramp: Int32Array, pixels: Int32Array, start: number): void {
  for (let x = 0; x < values.length; x++)
    pixels[start + x] = ramp[held((values[x] * RAMP_STEPS + 0.5) | 0, RAMP_STEPS)];
}

function writeLevels(values: Float32Array, levels: Uint16Array, start: number): void {
  for (let x = 0; x < values.length; x++) levels[start + x] = held((values[x] * FULL_LEVEL) | 0, FULL_LEVEL);
}

function applyCover(cover: Float32Array, { pixels, levels }: Raster, start: number): void {
  for (let x = 0, at = start; x < cover.length; x++, at++) {
    const share = held((cover[x] * 255 + 0.5) | 0, 255);
    if (share === 255) continue;
    pixels[at] = scaleAlpha(pixels[at], share);
    if (levels) levels[at] = (levels[at] * share) >> 8;
  }
}

const softSize = ({ size, soften }: RasterJob): number =>
  soften > 0 ? Math.min(size, Math.ceil((BLUR_SAMPLES * TEXTURE_SIZE) / soften)) : size;

function softRows(plane: Float32Array, small: number, { size, tile, soften }: RasterJob): Rows {
  return rowsOf(blur(plane, small, (soften * small) / TEXTURE_SIZE, tile), small, size, tile);
}

function blankRaster({ size, needsLevels }: RasterJob, isOpaque: boolean): Raster {
  return {
    pixels: new Int32Array(size * size),
    levels: needsLevels ? new Uint16Array(size * size) : undefined,
    isOpaque,
  };
}

function rampOf(colors: readonly Color[]): { ramp: Int32Array; isOpaque: boolean } {
  const stops = rampStops(colors);
  const ramp = new Int32Array(RAMP_STEPS + 1);
  for (let at = 0; at <= RAMP_STEPS; at++) ramp[at] = pack(colorAt(stops, at / RAMP_STEPS));
  return { ramp, isOpaque: stops.every((stop) => stop[3] === 1) };
}

function ramped(
  job: RasterJob,
  colors: readonly Color[],
  values: Rows,
  cover?: Rows,
  heights?: Rows,
): Raster {
  const { ramp, isOpaque } = rampOf(colors);
  const raster = blankRaster(job, isOpaque && !cover);
  for (let y = 0, start = 0; y < job.size; y++, start += job.size) {
    const row = values(y);
    writeColors(row, ramp, raster.pixels, start);
    if (raster.levels) writeLevels(heights?.(y) ?? row, raster.levels, start);
    if (cover) applyCover(cover(y), raster, start);
  }
  return raster;
}

function writePhases(
  phases: Float32Array,
  first: number,
  slope: number,
  table: Raster,
  { pixels, levels }: Raster,
  start: number,
): void {
  const steps = table.pixels.length;
  const [colorOf, levelOf] = [table.pixels, table.levels!];
  for (let x = 0; x < phases.length; x++) {
    const step = ((phases[x] + first + x * slope) * steps) & (steps - 1);
    pixels[start + x] = colorOf[step];
    if (levels) levels[start + x] = levelOf[step];
  }
}

/** In a large picture a pixel spans too little of a profile to need its mean, so one look-up gives its colour. */
function rasterisePhases(
  { samples, values, slope = [0, 0], colors }: Field,
  profile: Float32Array,
  job: RasterJob,
): Raster {
  const { size, tile } = job;
  const { ramp, isOpaque } = rampOf(colors);
  const table = { pixels: new Int32Array(profile.length), levels: new Uint16Array(profile.length), isOpaque };
  writeColors(profile, ramp, table.pixels, 0);
  writeLevels(profile, table.levels, 0);
  const [raster, phases] = [blankRaster(job, isOpaque), rowsOf(values, samples, size, tile)];
  const [slopeX, slopeY] = slope.map((turns) => turns / size);
  for (let y = 0; y < size; y++)
    writePhases(phases(y), FAR + slopeX / 2 + (y + 0.5) * slopeY, slopeX, table, raster, y * size);
  return raster;
}

function rasteriseRamp(drawing: Field | Gradient, job: RasterJob): Raster {
  const { tile, soften } = job;
  const small = softSize(job);
  const softened = (rows: Rows): Rows => (soften > 0 ? softRows(planeOf(rows, small), small, job) : rows);
  if (drawing.type === 'gradient')
    return ramped(job, drawing.colors, softened(gradientRows(drawing, small, tile)));
  if (drawing.profile && job.size > TEXTURE_SIZE && soften === 0 && !drawing.cover && !drawing.heights)
    return rasterisePhases(drawing, drawing.profile, job);
  const [cover, heights] = [drawing.cover, job.needsLevels ? drawing.heights : undefined].map(
    (plane) => plane && softened(rowsOf(plane, drawing.samples, small, tile)),
  );
  return ramped(job, drawing.colors, softened(fieldRows(drawing, small, tile)), cover, heights);
}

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
  const [pixels, levels] = [raster.pixels.slice(), raster.levels?.slice()];
  for (let at = 0; at < shares.length; at++) pixels[at] = scaleAlpha(pixels[at], shares[at]);
  if (levels)
    for (let at = 0; at < shares.length; at++)
      levels[at] = (levels[at] * (shares[at] + (shares[at] >> 7))) >> 8;
  return { pixels, levels, isOpaque: false };
}
