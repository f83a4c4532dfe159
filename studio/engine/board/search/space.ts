import type { AnyRules } from '../../registry/ruleset';
import type { SearchSpace } from '../../registry/search-space';
import { DEFAULT_BUDGET } from '../../solver/proof';
import { wholeActions } from '../actions';
import type { Puzzle } from '../game';

/** Any rules, as a space. A move is an index in the position's whole actions. */
function plainSpace(rules: AnyRules, start: unknown, puzzle?: Puzzle): SearchSpace {
  const path: { state: unknown; actions?: string[] }[] = [{ state: start }];
  const here = (): (typeof path)[number] => path[path.length - 1];
  const actions = (): string[] => (here().actions ??= wholeActions(rules, here().state));
  return {
    toMove: () => rules.toMove(here().state),
    moves: () => actions().map((_, index) => index),
    play(move) {
      const applied = rules.apply(here().state, actions()[move]);
      if ('refusal' in applied)
        throw new Error(`The ruleset offered "${actions()[move]}", and then refused it: ${applied.refusal}`);
      path.push({ state: applied.state });
    },
    undo: () => void path.pop(),
    action: (move) => actions()[move],
    standing: (turnsLeft) => puzzle!.pursuit.standing(here().state, turnsLeft),
    turnsTaken: () => puzzle!.pursuit.turnsTaken(here().state),
    key: () => rules.key?.(here().state) ?? JSON.stringify(here().state),
  };
}

/** A move of rules with no space of their own costs about a hundred times as much. */
export const defaultBudget = (rules: AnyRules): number => (rules.space ? DEFAULT_BUDGET : 300_000);

export const spaceOf = (rules: AnyRules, state: unknown, puzzle?: Puzzle): SearchSpace =>
  rules.space?.(state, puzzle) ?? plainSpace(rules, state, puzzle);

/** The sequences of exactly `depth` whole actions. Those of the last ply are listed, and not played. */
export function perft(space: SearchSpace, depth: number): number {
  if (depth === 0) return 1;
  const moves = space.moves();
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) {
    space.play(move);
    count += perft(space, depth - 1);
    space.undo(move);
  }
  return count;
}

/** Moves a killer to the front, in place: the move that last settled a position at this depth. */
export function tryFirst(moves: number[], killer: number): void {
  const at = moves.indexOf(killer);
  if (at > 0) moves.unshift(...moves.splice(at, 1));
}
