import type { BoardDocument } from '../../engine/board/document';
import { printer } from '../store/proof-cache';

/** Two boards with one print play alike: they differ only in their names, looks and comments. */
export const gamePrint = printer((board: BoardDocument) => {
  const { ruleset, seed, grid, settings, position, notation, moves, goal } = board;
  return [ruleset, seed, grid, settings, position, notation, moves, goal];
});
