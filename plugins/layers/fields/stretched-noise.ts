import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { course, lengthOf } from '../direction';
import { fractalRows, gather } from './lattice';
import { warpRows } from './swirl';

export interface NoiseShape {
  /** The size of its largest features across the stretch, in px. */
  scale: number;
  octaves: number;
  gain: number;
  stretch: number;
  angle: number;
  warp: number;
  tile: boolean;
  folds?: boolean;
}

/** The noise is made on a wrapping sheet, which is then laid over the texture: `u` runs along it and `v` across. */
interface Sheet {
  cells: [u: number, v: number];
  /** In sheets for each texture along x and y. */
  u: [number, number];
  v: [number, number];
}

function sheetOf({ scale, stretch, angle, tile }: NoiseShape): Sheet {
  const [a, b] = course(stretch === 1 ? 0 : angle, tile);
  if (tile) {
    const length = lengthOf([a, b]);
    const cells = (px: number, size: number): number => Math.max(1, Math.round(px / size));
    // A shear, not a turn: a turned sheet would repeat within the texture.
    const u: Sheet['u'] = Math.abs(a) === 1 ? [1, 0] : [0, 1];
    return {
      cells: [
        cells(TEXTURE_SIZE * length, scale * stretch),
        Math.max(2, cells(TEXTURE_SIZE / length, scale)),
      ],
      u,
      v: [-b, a],
    };
  }
  const [along, across] = [scale * stretch, scale].map((size) => {
    const cells = Math.ceil(TEXTURE_SIZE / size) + 1;
    return { cells, sheets: TEXTURE_SIZE / (cells * size) };
  });
  return {
    cells: [along.cells, across.cells],
    u: [a * along.sheets, b * along.sheets],
    v: [-b * across.sheets, a * across.sheets],
  };
}

export interface Spread {
  mean: number;
  deviation: number;
}

/** Every seed then shows the same share of each colour. */
function standardise(values: Float32Array, { mean, deviation }: Spread): Float32Array {
  let [sum, squares, count] = [0, 0, 0];
  for (let at = 0; at < values.length; at += 7, count++) {
    sum += values[at];
    squares += values[at] * values[at];
  }
  const found = sum / count;
  const gain = deviation / (Math.sqrt(Math.max(0, squares / count - found * found)) || 1);
  const offset = mean - found * gain;
  for (let at = 0; at < values.length; at++) values[at] = values[at] * gain + offset;
  return values;
}

const SAMPLES_PER_CELL = 4;
/** Keeps places on the sheet positive, so that `| 0` floors them. */
const FAR = 64;

/** The samples along a side that show all of it. */
export const samplesFor = ({ scale, octaves, warp, folds }: NoiseShape): number =>
  Math.ceil(Math.max(96, (TEXTURE_SIZE / scale) * (1 << (octaves - 1)) * (folds ? 40 : warp > 0 ? 6 : 3.5)));

interface Laying {
  sheet: Float32Array;
  width: number;
  /** Samples of the sheet for each sample of the texture: u by x, u by y, v by x and v by y. */
  steps: Float64Array;
  push: number;
}

function layRow(
  row: Float32Array,
  y: number,
  pushX: Float64Array,
  pushY: Float64Array,
  laying: Laying,
): void {
  const { sheet, width, steps, push } = laying;
  const height = (sheet.length / width) | 0;
  const [ux, uy, vx, vy, perWidth, perHeight] = [
    steps[0],
    steps[1],
    steps[2],
    steps[3],
    1 / width,
    1 / height,
  ];
  for (let x = 0; x < row.length; x++) {
    const pushedX = x + 0.5 + pushX[x] * push;
    const pushedY = y + 0.5 + pushY[x] * push;
    const along = pushedX * ux + pushedY * uy - 0.5 + FAR * width;
    const across = pushedX * vx + pushedY * vy - 0.5 + FAR * height;
    const left = ((along | 0) - Math.imul((((along | 0) + 0.5) * perWidth) | 0, width)) | 0;
    const top = ((across | 0) - Math.imul((((across | 0) + 0.5) * perHeight) | 0, height)) | 0;
    const right = left + 1 >= width ? 0 : left + 1;
    const upper = top * width;
    const lower = top + 1 >= height ? 0 : upper + width;
    const share = along - (along | 0);
    const above = sheet[upper + left] + (sheet[upper + right] - sheet[upper + left]) * share;
    const below = sheet[lower + left] + (sheet[lower + right] - sheet[lower + left]) * share;
    row[x] = above + (below - above) * (across - (across | 0));
  }
}

/** Its deviation is less than is asked for where it is too fine for the samples. */
export function stretchedNoise(
  random: Random,
  samples: number,
  shape: NoiseShape,
  spread: Spread,
): Float32Array {
  const { octaves, gain, folds, warp, tile, scale } = shape;
  const { cells, u, v } = sheetOf(shape);
  const faded = (kept: number): Spread => ({ ...spread, deviation: spread.deviation * kept });
  if (warp === 0 && u[0] > 0 && u[1] === 0 && v[0] === 0) {
    // The sheet would lie square on the texture, so the noise is made there.
    const square = { cells: [cells[0] * u[0], cells[1] * v[1]] as const, octaves, gain, folds, wraps: tile };
    const rows = fractalRows(random, samples, samples, square);
    return standardise(gather(rows, samples), faded(rows.kept));
  }
  const finest = (1 << (octaves - 1)) * (folds ? 40 : SAMPLES_PER_CELL);
  const [width, height] = [u, v].map((axis, at) =>
    Math.ceil(Math.min(samples / Math.max(lengthOf(axis), 0.8), Math.max(192, cells[at] * finest))),
  );
  const rows = fractalRows(random, width, height, { cells, octaves, gain, folds, wraps: true });
  const swirling = { scale: Math.max(scale * 1.2, warp * 2), octaves: Math.min(4, octaves), tile };
  const [pushX, pushY] = warpRows(random, samples, swirling, warp > 0);
  const laying = {
    sheet: gather(rows, width, height),
    width,
    steps: Float64Array.of(u[0] * width, u[1] * width, v[0] * height, v[1] * height).map(
      (step) => step / samples,
    ),
    push: (warp * samples) / TEXTURE_SIZE / 2,
  };
  const values = new Float32Array(samples * samples);
  for (let y = 0; y < samples; y++)
    layRow(values.subarray(y * samples, (y + 1) * samples), y, pushX.at(y), pushY.at(y), laying);
  return standardise(values, faded(rows.kept));
}
