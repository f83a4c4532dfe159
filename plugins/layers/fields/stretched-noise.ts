import { TEXTURE_SIZE, type Random } from 'playproof/plugin';
import { course, lengthOf } from '../direction';
import { fractalNoise } from './lattice';
import { warpPlanes } from './swirl';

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

/** Every seed then shows the same share of each colour. */
function standardise(values: Float32Array, deviation: number): void {
  let [sum, squares, count] = [0, 0, 0];
  for (let at = 0; at < values.length; at += 7, count++) {
    sum += values[at];
    squares += values[at] * values[at];
  }
  const mean = sum / count;
  const gain = deviation / (Math.sqrt(Math.max(0, squares / count - mean * mean)) || 1);
  for (let at = 0; at < values.length; at++) values[at] = (values[at] - mean) * gain;
}

const SAMPLES_PER_CELL = 5;
/** Keeps places on the sheet positive, so that `| 0` floors them. */
const FAR = 64;

/** The samples along a side that show all of it. */
export const samplesFor = ({ scale, octaves, warp }: NoiseShape): number =>
  Math.ceil(Math.max(48, (TEXTURE_SIZE / scale) * (1 << (octaves - 1)) * (warp > 0 ? 6 : 3.5)));

/** Its values have a mean of 0, and a deviation of 1 unless it is too fine for the samples. */
export function stretchedNoise(random: Random, samples: number, shape: NoiseShape): Float32Array {
  const { octaves, gain, folds, warp, tile, scale } = shape;
  const { cells, u, v } = sheetOf(shape);
  const [width, height] = [u, v].map((axis, at) =>
    Math.ceil(
      Math.min(
        samples / lengthOf(axis),
        1.5 * samples,
        Math.max(96, cells[at] * SAMPLES_PER_CELL * (1 << (octaves - 1))),
      ),
    ),
  );
  const { plane, kept } = fractalNoise(random, width, height, { cells, octaves, gain, folds, wraps: true });
  const swirling = { scale: Math.max(scale * 1.2, warp * 2), octaves: Math.min(4, octaves), tile };
  const [pushX, pushY] = warpPlanes(random, samples, swirling, warp > 0);
  const push = (warp * samples) / TEXTURE_SIZE / 2;
  const [ux, uy, vx, vy] = [u[0] * width, u[1] * width, v[0] * height, v[1] * height].map(
    (step) => step / samples,
  );
  const [perWidth, perHeight] = [1 / width, 1 / height];

  const values = new Float32Array(samples * samples);
  for (let row = 0, at = 0; row < samples; row++)
    for (let column = 0; column < samples; column++, at++) {
      const x = column + 0.5 + (pushX ? pushX[at] * push : 0);
      const y = row + 0.5 + (pushY ? pushY[at] * push : 0);
      const along = x * ux + y * uy - 0.5 + FAR * width;
      const across = x * vx + y * vy - 0.5 + FAR * height;
      const left = (along | 0) - ((((along | 0) + 0.5) * perWidth) | 0) * width;
      const top = (across | 0) - ((((across | 0) + 0.5) * perHeight) | 0) * height;
      const right = left + 1 === width ? 0 : left + 1;
      const upper = top * width;
      const lower = top + 1 === height ? 0 : upper + width;
      const share = along - (along | 0);
      const above = plane[upper + left] + (plane[upper + right] - plane[upper + left]) * share;
      const below = plane[lower + left] + (plane[lower + right] - plane[lower + left]) * share;
      values[at] = above + (below - above) * (across - (across | 0));
    }
  standardise(values, kept);
  return values;
}
