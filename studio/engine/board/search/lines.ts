// Best play in a puzzle, for both sides.
import type { Forcing, Sliced } from './forcing';

export interface Prospect {
  action: string;
  /** The solver's turn, from the start of the puzzle, by which the goal is then forced. Null if it is not. */
  within: number | null;
}

/** For each legal action, in the ruleset's order. */
export function* prospectsOf(forcing: Forcing, most: number): Sliced<Prospect[]> {
  const prospects: Prospect[] = [];
  for (const move of forcing.space.moves()) {
    const within = yield* forcing.after(move, () => forcing.soonest(most));
    prospects.push({ action: forcing.space.action(move), within: within ?? null });
  }
  return prospects;
}

/** Within a turn of several actions, one that meets the goal at once comes before one that only keeps it forced. */
function* quickestMove(forcing: Forcing, within: number): Sliced<number | undefined> {
  const { space } = forcing;
  const moves = space.moves(within - space.turnsTaken());
  for (const move of moves) {
    forcing.steps++;
    space.play(move);
    const isMet = space.standing(within - space.turnsTaken()) === 'met';
    space.undo(move);
    if (isMet) return move;
  }
  for (const move of moves) if (yield* forcing.after(move, () => forcing.isForced(within))) return move;
  return undefined;
}

/** So that among defences that do equally well, the one that a player would make is chosen. */
function likeliestFirst(forcing: Forcing): number[] {
  const { space } = forcing;
  if (!space.score) return space.moves();
  const scored = space.moves().map((move) => {
    space.play(move);
    const otherSides = space.score!();
    space.undo(move);
    return { move, otherSides };
  });
  forcing.steps += scored.length;
  return scored.sort((a, b) => a.otherSides - b.otherSides).map(({ move }) => move);
}

/** A refutation if there is one, and otherwise the defence that holds out longest. */
export function* stubbornestMove(
  forcing: Forcing,
  most: number,
): Sliced<{ move: number; refutes: boolean } | undefined> {
  let best: number | undefined;
  let longest = 0;
  for (const move of likeliestFirst(forcing)) {
    const within = yield* forcing.after(move, () => forcing.soonest(most));
    if (within === undefined) return { move, refutes: true };
    if (within > longest) [best, longest] = [move, within];
  }
  return best === undefined ? undefined : { move: best, refutes: false };
}

/** From a position in which the goal is forced. */
export function* mainLine(forcing: Forcing, most: number): Sliced<string[]> {
  const { space } = forcing;
  if (space.standing(most - space.turnsTaken()) === 'met') return [];
  const within = (yield* forcing.soonest(most))!;
  const move =
    space.toMove() === forcing.solver
      ? (yield* quickestMove(forcing, within))!
      : (yield* stubbornestMove(forcing, within))!.move;
  return [space.action(move), ...(yield* forcing.after(move, () => mainLine(forcing, within)))];
}
