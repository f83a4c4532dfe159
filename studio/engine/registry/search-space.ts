import type { Standing } from './ruleset';

/** One position, changed in place. A move is any whole number that means something to the space. */
export interface SearchSpace {
  /** A seat. */
  toMove(): number;
  /**
   * The most promising first, and none once the game is over. Given the solver's `turnsLeft` in a puzzle, it may
   * leave out those of the solver's moves that are certain to fail.
   */
  moves(turnsLeft?: number): number[];
  play(move: number): void;
  /** Takes back the last move that was played. */
  undo(move: number): void;
  /** Of a move in the present position. */
  action(move: number): string;
  /** These two are as in `Pursuit`, and are called only in a puzzle. */
  standing(turnsLeft: number): Standing;
  turnsTaken(): number;
  /** Equal only for positions with the same future. Undefined where searching again is cheaper than remembering. */
  key(turnsLeft: number): string | undefined;
  /** In a game for two: how well the side to move stands. ±1,000,000 when it has won or lost. */
  score?(): number;
}
