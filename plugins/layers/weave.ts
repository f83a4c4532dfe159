import { defineLayer } from 'playproof/plugin';
import { hashCell, seedFrom } from './fields/lattice';
import { colors, count, share } from './params';

/** How many threads each passes over, and how far that is shifted from one row to the next. */
const PATTERNS = {
  plain: { float: 1, shift: (row: number) => row },
  twill: { float: 2, shift: (row: number) => row },
  basket: { float: 2, shift: (row: number) => row & 2 },
};

const FIBRES = 7;
const STEPS = 64;
const arch = (share: number): number => Math.sqrt(4 * share * (1 - share));
const ARCH = Float32Array.from({ length: STEPS }, (_, step) => arch((step + 0.5) / STEPS));
/** Keeps places positive. Every pattern repeats within it. */
const FAR = 1024;

export const weave = defineLayer({
  name: 'weave',
  title: 'Weave',
  description: 'Threads that pass over and under: cloth, cane or carbon fibre.',
  params: {
    count: count('About how many threads cross the texture.', 32, 160),
    colors: colors('From the hollows to the crowns. A lone colour fades in.', ['#000000aa', '#ffffff55']),
    pattern: {
      type: 'string',
      enum: ['twill', 'plain', 'basket'],
      default: 'twill',
      description: 'How they cross.',
    },
    contrast: share('How much darker the threads of one direction are.', 0.45),
    fibre: share('How much the fibres of each thread show.', 0.4),
    diagonal: { type: 'boolean', default: false, description: 'Turns it by 45°.' },
  },
  finish: { height: 1.5 },
  example: { count: 16 },
  draw({ count, colors, pattern, contrast, fibre, diagonal }, context) {
    const { float, shift } = PATTERNS[pattern];
    const wanted = diagonal ? count / Math.SQRT2 : count;
    const threads = context.tile ? 4 * Math.max(1, Math.round(wanted / 4)) : wanted;
    // Too few samples for each thread would beat against the pattern.
    const samples = Math.max(context.samples, Math.min(count * 6, context.samples * 3));
    const seed = seedFrom(context.random);
    const period = context.tile ? threads : FAR;
    const streaks = Float32Array.from(
      { length: period * FIBRES },
      (_, at) => (hashCell(seed, at, 0) & 255) / 255,
    );
    const [values, heights] = [new Float32Array(samples * samples), new Float32Array(samples * samples)];
    const step = threads / samples;
    for (let y = 0, at = 0; y < samples; y++)
      for (let x = 0; x < samples; x++, at++) {
        const u = (x + 0.5 + (diagonal ? y + 0.5 : 0)) * step + FAR;
        const v = (y + 0.5 - (diagonal ? x + 0.5 : 0)) * step + FAR;
        const place = ((u | 0) + shift(v | 0)) & (float * 2 - 1);
        const isWeft = place < float;
        const across = isWeft ? v : u;
        const passed = isWeft ? place : pattern === 'basket' ? v & 1 : place - float;
        const along = (passed + (isWeft ? u - (u | 0) : v - (v | 0))) / float;
        const crown = ARCH[(along * STEPS) | 0];
        heights[at] = crown * (0.45 + 0.55 * ARCH[(across * STEPS) & (STEPS - 1)]);
        const streak = streaks[((across * FIBRES) | 0) % streaks.length];
        values[at] = heights[at] * crown * (isWeft ? 1 : 1 - contrast) * (1 - fibre * streak);
      }
    return { type: 'field', samples, values, heights, colors };
  },
});
