// Gradients and fields, as pixels.
import { colorAt, fade, type Color } from '../../maths/color';
import { TEXTURE_SIZE, type Field, type Gradient } from '../../registry/drawing';
import { FAR, fieldRows, gradientRows } from './field-rows';
import { planeOf, rowsOf, type Rows } from './planes';
import {
  blankRaster,
  held,
  pack,
  scaleAlpha,
  softRows,
  softSize,
  writeLevels,
  type Raster,
  type RasterJob,
} from './raster';

const RAMP_STEPS = 1023;

export const rampStops = (colors: readonly Color[]): readonly Color[] =>
  colors.length === 1 ? [fade(colors[0], 0), colors[0]] : colors;

function writeColors(values: Float32Array, ramp: Int32Array, pixels: Int32Array, start: number): void {
  for (let x = 0; x < values.length; x++)
    pixels[start + x] = ramp[held((values[x] * RAMP_STEPS + 0.5) | 0, RAMP_STEPS)];
}

function applyCover(cover: Float32Array, { pixels, levels }: Raster, start: number): void {
  for (let x = 0, at = start; x < cover.length; x++, at++) {
    const share = held((cover[x] * 255 + 0.5) | 0, 255);
    if (share === 255) continue;
    pixels[at] = scaleAlpha(pixels[at], share);
    if (levels) levels[at] = (levels[at] * share) >> 8;
  }
}

function rampOf(colors: readonly Color[]): { ramp: Int32Array; isOpaque: boolean } {
  const stops = rampStops(colors);
  const ramp = new Int32Array(RAMP_STEPS + 1);
  for (let at = 0; at <= RAMP_STEPS; at++) ramp[at] = pack(colorAt(stops, at / RAMP_STEPS));
  return { ramp, isOpaque: stops.every((stop) => stop[3] === 1) };
}

export function ramped(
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

/** The commonest layer, in one pass. */
function rasteriseSlope({ from, to, colors }: Gradient, job: RasterJob): Raster {
  const { size } = job;
  const { ramp, isOpaque } = rampOf(colors);
  const [alongX, alongY] = [to[0] - from[0], to[1] - from[1]];
  const stepsPerPx = RAMP_STEPS / Math.max(1, alongX * alongX + alongY * alongY);
  const offsets = (origin: number, along: number): Int32Array =>
    new Int32Array(size).map(
      (_, at) => (((at + 0.5) * TEXTURE_SIZE) / size - origin) * along * stepsPerPx * 64 + 16,
    );
  const [columns, rows, pixels] = [
    offsets(from[0], alongX),
    offsets(from[1], alongY),
    new Int32Array(size * size),
  ];
  for (let y = 0, at = 0; y < size; y++)
    for (let x = 0, row = rows[y]; x < size; x++)
      pixels[at++] = ramp[held((row + columns[x]) >> 6, RAMP_STEPS)];
  return { pixels, isOpaque };
}

export function rasteriseRamp(drawing: Field | Gradient, job: RasterJob): Raster {
  const { tile, soften } = job;
  const small = softSize(job);
  const softened = (rows: Rows): Rows => (soften > 0 ? softRows(planeOf(rows, small), small, job) : rows);
  if (
    drawing.type === 'gradient' &&
    drawing.shape === 'linear' &&
    !drawing.reflect &&
    soften === 0 &&
    !job.needsLevels
  )
    return rasteriseSlope(drawing, job);
  if (drawing.type === 'gradient')
    return ramped(job, drawing.colors, softened(gradientRows(drawing, small, tile)));
  if (drawing.profile && job.size > TEXTURE_SIZE && soften === 0 && !drawing.cover && !drawing.heights)
    return rasterisePhases(drawing, drawing.profile, job);
  const [cover, heights] = [drawing.cover, job.needsLevels ? drawing.heights : undefined].map(
    (plane) => plane && softened(rowsOf(plane, drawing.samples, small, tile)),
  );
  return ramped(job, drawing.colors, softened(fieldRows(drawing, small, tile)), cover, heights);
}
