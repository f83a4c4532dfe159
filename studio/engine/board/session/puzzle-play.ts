// A puzzle that a person is playing.
import type { AnyRules } from '../../registry/ruleset';
import type { Puzzle } from '../game';
import type { BoardUpdate } from '../protocol';
import { Forcing, OutOfBudget, type Sliced } from '../search/forcing';
import { stubbornestMove } from '../search/lines';
import { defaultBudget, spaceOf } from '../search/space';
import type { Move } from './move-tree';

/** `opening` is the move after which it is set. A position that does not follow from there is no part of it. */
export function progressAt(
  move: Move,
  opening: Move,
  puzzle: Puzzle,
  rules: AnyRules,
): BoardUpdate['puzzle'] {
  const { title, within, pursuit } = puzzle;
  let start: Move | undefined = move;
  while (start && start.ply > opening.ply) start = start.parent;
  if (start !== opening) return { title, result: 'open', turnsLeft: within };
  const turnsLeft = within - pursuit.turnsTaken(move.state);
  const isMet = turnsLeft >= 0 && pursuit.standing(move.state, turnsLeft) === 'met';
  const isLost = turnsLeft <= 0 || move.refutes || rules.ending(move.state);
  return { title, result: isMet ? 'solved' : isLost ? 'failed' : 'open', turnsLeft: Math.max(0, turnsLeft) };
}

/** Past the budget, it is the ruleset's most promising move. */
export function* defend(
  state: unknown,
  puzzle: Puzzle,
  rules: AnyRules,
): Sliced<{ action: string; refutes: boolean }> {
  const space = spaceOf(rules, state, puzzle);
  const fallback = space.action(space.moves()[0]);
  try {
    const { move, refutes } = (yield* stubbornestMove(
      new Forcing(space, puzzle.solver, defaultBudget(rules)),
      puzzle.within,
    ))!;
    return { action: space.action(move), refutes };
  } catch (failure) {
    if (failure instanceof OutOfBudget) return { action: fallback, refutes: false };
    throw failure;
  }
}
