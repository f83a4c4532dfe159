// What a picture is like, whatever its seed: the colours that it has, and how busy it is at each scale.
import { modeOklab, modeRgb, useMode } from 'culori/fn';
import type { Color } from '../../maths/color';
import type { Pixels } from '../paint/painter';

export const SURVEY_SIZE = 256;

export interface Survey {
  /** For each of several directions through OKLab, evenly spaced quantiles of the pixels along it. */
  quantiles: number[];
  /** The change in lightness from one sample to the next, for each scale and each of four directions. */
  activity: number[];
  /** The mean colours of squares about as large as a hint. */
  patches: Color[];
}

useMode(modeRgb);
const toOklab = useMode(modeOklab);

const QUANTILES = 24;
/** Hue counts for more than OKLab gives it, since two materials of one lightness are told apart by it. */
const DIRECTIONS = [
  [1, 0, 0],
  [0, 2.5, 0],
  [0, 0, 2.5],
  [0.7, 1.75, 0],
  [0.7, -1.75, 0],
  [0.7, 0, 1.75],
  [0.7, 0, -1.75],
];
const SCALES = 4;
const PATCHES = 16;

function halved(plane: Float32Array, size: number): Float32Array {
  const half = size / 2;
  return new Float32Array(half * half).map((_, at) => {
    const from = Math.floor(at / half) * 2 * size + (at % half) * 2;
    return (plane[from] + plane[from + 1] + plane[from + size] + plane[from + size + 1]) / 4;
  });
}

function shrunk(plane: Float32Array, from: number, to: number): Float32Array {
  return from > to ? shrunk(halved(plane, from), from / 2, to) : plane;
}

function activityOf(plane: Float32Array, size: number): number[] {
  return [1, size, size + 1, size - 1].map((step) => {
    let sum = 0;
    for (let y = 1; y < size - 1; y++)
      for (let at = y * size + 1; at < (y + 1) * size - 1; at++)
        sum += Math.abs(plane[at + step] - plane[at]);
    return sum / ((size - 2) * (size - 2));
  });
}

export function surveyOf(pixels: Pixels): Survey {
  const channels = [0, 1, 2].map((channel) =>
    new Float32Array(pixels.length / 4).map((_, at) => pixels[at * 4 + channel]),
  );
  const colorsAt = (size: number): Color[] => {
    const [red, green, blue] = channels.map((plane) => shrunk(plane, SURVEY_SIZE, size));
    return Array.from(red, (_, at) => [red[at], green[at], blue[at], 1]);
  };
  const labs = colorsAt(SURVEY_SIZE / 4).map(([r, g, b]) =>
    toOklab({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 }),
  );
  const quantiles = DIRECTIONS.flatMap(([byL, byA, byB]) => {
    const along = Float32Array.from(labs, ({ l, a, b }) => l * byL + a * byA + b * byB).sort();
    return Array.from(
      { length: QUANTILES },
      (_, at) => along[Math.floor(((at + 0.5) / QUANTILES) * along.length)],
    );
  });
  const luma = channels[0].map(
    (red, at) => (0.3 * red + 0.59 * channels[1][at] + 0.11 * channels[2][at]) / 255,
  );
  const activity = Array.from({ length: SCALES }, (_, scale) =>
    activityOf(shrunk(luma, SURVEY_SIZE, SURVEY_SIZE >> scale), SURVEY_SIZE >> scale),
  ).flat();
  return { quantiles, activity, patches: colorsAt(PATCHES) };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Below this much activity, a surface is simply smooth. */
const CALM = 0.008;
const ACTIVITY_WEIGHT = 0.08;

/** The mean of the directions' lightness parts. */
const BLACK_TO_WHITE = mean(DIRECTIONS.map(([byL]) => byL));

/** 0 for one picture, and 100 between black and white. */
export function distanceBetween(one: Survey, other: Survey): number {
  const colors = mean(one.quantiles.map((value, at) => Math.abs(value - other.quantiles[at])));
  const busyness = mean(
    one.activity.map(
      (value, at) => Math.abs(value - other.activity[at]) / (value + other.activity[at] + 2 * CALM),
    ),
  );
  return 100 * (colors / BLACK_TO_WHITE + busyness * 2 * ACTIVITY_WEIGHT);
}
