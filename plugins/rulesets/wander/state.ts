import type { Hex, HexGrid } from 'playproof/plugin';
import type { Crowd } from './crowd';

export interface WanderState {
  /** Left out on a faulty board, where there is then nothing to play. */
  hero?: Hex;
  /** Where the last step started. */
  cameFrom?: Hex;
  crowd: Crowd;
  gathered: number;
  /** Actions so far. With the seed, it decides where each pawn goes next. */
  steps: number;
}

/** What no action changes. */
export interface World {
  grid: HexGrid;
  seed: number;
  /** The side of the window round the hero, in cells. */
  window: number;
  /** The sheep that end the game. With none, the walk has no end. */
  flock: number;
}
