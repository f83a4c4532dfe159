import type { Snapshot } from '../../../engine/level/snapshot';

export const FIGURE_ROWS = 2;

/** Each row has three characters. */
type Figure = readonly [head: string, legs: string];

const STANDING: Figure = [' @ ', '/|\\'];
const STRIDES: Figure[] = [
  [' @ ', '/ \\'],
  [' @ ', ' |\\'],
  [' @ ', '/| '],
];
const ARMS_UP: Figure = ['\\@/', '/ \\'];
const DEAD: Figure = ['x_x', '/|\\'];
const TICKS_A_STRIDE = 10;

export function figureOf({ player, outcome, tick }: Snapshot): Figure {
  if (outcome !== 'playing') return outcome === 'won' ? ARMS_UP : DEAD;
  // At the spawn the engine has yet to find the ground.
  if (!player.grounded && tick > 0) return ARMS_UP;
  return player.steering ? STRIDES[Math.floor(tick / TICKS_A_STRIDE) % STRIDES.length] : STANDING;
}
