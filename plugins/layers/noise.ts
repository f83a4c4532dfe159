import { defineLayer, exp } from 'playproof/plugin';
import { clamp01, tabulate } from './fields/profile';
import { samplesFor, stretchedNoise } from './fields/stretched-noise';
import { angle, colors, count, number, share, warp } from './params';

/** Deviations that the profile spans. */
const SPAN = 14;
const STEPS = 16384;
const FINE_SCALE = 12;

let ranks: Float32Array | undefined;

/** Close to the share of a bell curve that lies below, so that each colour gets an equal share. */
const rankAt = (phase: number): number => 1 / (1 + exp(-1.7 * SPAN * (phase - 0.5)));

export const noise = defineLayer({
  name: 'noise',
  title: 'Noise',
  description: 'Fractal clouds, which a warp turns into stone, smoke or flow.',
  params: {
    colors: colors('From its lows to its highs, in equal shares. A lone colour fades in.', [
      '#00000080',
      '#ffffff80',
    ]),
    scale: number('The size of its largest features.', 160, 1, 1280, 'px'),
    octaves: count('How many finer sizes it has, each half the last.', 5, 9),
    detail: share('How strong each finer size is, beside the last.', 0.55),
    warp: warp(0),
    stretch: number('How many times longer than wide its features are.', 1, 1, 200),
    angle: angle(0),
    style: {
      type: 'string',
      enum: ['clouds', 'billows'],
      default: 'clouds',
      description: 'Billows are puffed up, with sharp creases between them.',
    },
    bands: number(
      'How many times it runs through its colours, to and fro. 2 with a high cut makes veins.',
      1,
      1,
      60,
    ),
    terraces: {
      ...number('Flattens it into this many steps, as in split stone. 0 leaves it smooth.', 0, 0, 40),
      type: 'integer',
    },
    cut: {
      type: 'range',
      minimum: 0,
      maximum: 1,
      default: [0, 1],
      description:
        'The part over which the colours run. [0.7, 0.8] leaves 70% in the first colour and 20% in the last.',
    },
  },
  example: { colors: ['#1b2a4a', '#4f8fb0', '#f4ead2'], warp: 90, scale: 220 },
  draw({ colors, detail, style, bands, terraces, cut: [low, high], ...rest }, context) {
    const shape = { ...rest, gain: detail, folds: style === 'billows', tile: context.tile };
    // The finest octaves of a large pattern are too faint to be worth half of its cost.
    const worthwhile = rest.scale < FINE_SCALE ? Infinity : Math.ceil(context.samples * 0.7);
    const samples = Math.min(context.samples, samplesFor(shape), worthwhile);
    const values = stretchedNoise(context.random, samples, shape, { mean: 0.5, deviation: 1 / SPAN });
    const profile = (ranks ??= tabulate(STEPS, rankAt)).slice();
    for (let step = 0; step < STEPS; step++) {
      const rank = profile[step] * bands;
      const value = clamp01(
        (Math.abs(rank - 2 * Math.floor(rank / 2 + 0.5)) - low) / Math.max(1e-4, high - low),
      );
      profile[step] = terraces > 0 ? Math.round(value * terraces) / terraces : value;
    }
    return { type: 'field', samples, values, profile, colors };
  },
});
