// Whether the solver can force the goal against any defence. It is exhaustive, so "no" is a proof.
import type { SearchSpace } from '../../registry/search-space';
import { tryFirst } from './space';

/** Work that stops between slices, so that it can be cancelled. */
export type Sliced<Result> = Generator<void, Result>;

export class OutOfBudget extends Error {}

const SLICE_STEPS = 20_000;
/** Characters of keys, with an allowance for each entry. The table then holds about 200 MB. */
const MOST_REMEMBERED = 100_000_000;
const ENTRY_ALLOWANCE = 50;

export class Forcing {
  /** Moves played. */
  steps = 0;
  private sliceEnd = 0;
  private slice = SLICE_STEPS;
  private remembered = 0;
  /** By the turns left, and then by the position's key. */
  private readonly known: Map<string, boolean>[] = [];
  /** By depth: the move that last settled a position there, which is likely to settle its neighbours. */
  private readonly killers: number[] = [];

  constructor(
    readonly space: SearchSpace,
    readonly solver: number,
    private readonly budget: number,
  ) {}

  /** Whether the goal is forced from the present position, by the end of the solver's turn number `within`. */
  *isForced(within: number): Sliced<boolean> {
    for (;;) {
      // A paused search starts again from the top, and finds what it had settled in the table.
      const before = this.remembered;
      if (this.steps >= this.sliceEnd) this.sliceEnd = Math.min(this.budget, this.steps + this.slice);
      const answer = this.search(within, 0);
      if (answer !== undefined) return answer;
      if (this.steps >= this.budget || this.remembered > MOST_REMEMBERED) throw new OutOfBudget();
      if (this.remembered === before) this.slice *= 2;
      yield;
    }
  }

  /** The least `within`, up to `most`, by which it is forced. */
  *soonest(most: number): Sliced<number | undefined> {
    for (let within = Math.max(1, this.space.turnsTaken()); within <= most; within++)
      if (yield* this.isForced(within)) return within;
    return undefined;
  }

  *after<Result>(move: number, question: () => Sliced<Result>): Sliced<Result> {
    this.steps++;
    this.space.play(move);
    const answer = yield* question();
    this.space.undo(move);
    return answer;
  }

  /** Undefined when the slice runs out. */
  private search(within: number, depth: number): boolean | undefined {
    const { space } = this;
    const turnsLeft = within - space.turnsTaken();
    const standing = space.standing(turnsLeft);
    if (standing !== 'open' || turnsLeft <= 0) return standing === 'met';
    const key = space.key(turnsLeft);
    const table = (this.known[turnsLeft] ??= new Map());
    const settled = key === undefined ? undefined : table.get(key);
    if (settled !== undefined) return settled;

    const isSolver = space.toMove() === this.solver;
    const moves = space.moves(turnsLeft);
    tryFirst(moves, this.killers[depth]);
    // With no move the game stops, and the goal is not met.
    let answer = !isSolver && moves.length > 0;
    for (const move of moves) {
      if (this.steps >= this.sliceEnd) return undefined;
      this.steps++;
      space.play(move);
      const forced = this.search(within, depth + 1);
      space.undo(move);
      if (forced === undefined) return undefined;
      if (forced !== isSolver) continue;
      answer = forced;
      this.killers[depth] = move;
      break;
    }
    if (key !== undefined) this.remembered += key.length + ENTRY_ALLOWANCE;
    if (key !== undefined) table.set(key, answer);
    return answer;
  }
}

export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
