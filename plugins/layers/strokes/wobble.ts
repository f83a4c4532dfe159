import type { Random } from 'playproof/plugin';
import { either } from './scatter';

/**
 * 2^depth + 1 offsets that start and end at 0, by midpoint displacement. The first bend is up to 1, and each finer
 * one is `gain` times the last.
 */
export function wobble(random: Random, depth: number, gain: number): number[] {
  const own = random.fork();
  const offsets = new Array<number>((1 << depth) + 1).fill(0);
  for (let step = 1 << (depth - 1), reach = 1; step >= 1; step >>= 1, reach *= gain)
    for (let at = step; at < offsets.length; at += step * 2)
      offsets[at] = (offsets[at - step] + offsets[at + step]) / 2 + either(own, reach);
  return offsets;
}

/** From 0 at both ends of a line to 1 in its middle. */
export const taper = (share: number): number => Math.sqrt(4 * share * (1 - share));
