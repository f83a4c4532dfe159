import type { BoardDocument } from '../../engine/board/document';

const prints = new WeakMap<BoardDocument, string>();

/** Two boards with one print play alike: they differ only in their names, looks and comments. */
export function gamePrint(board: BoardDocument): string {
  const { ruleset, seed, grid, settings, position, notation, moves, goal } = board;
  if (!prints.has(board))
    prints.set(board, JSON.stringify([ruleset, seed, grid, settings, position, notation, moves, goal]));
  return prints.get(board)!;
}
