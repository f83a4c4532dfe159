import type { Standing } from 'playproof/plugin';
import { lostBy, SIDE_NAMES, type MarblesState } from './state';

export type Goal = { type: 'eject'; count: number } | { type: 'win' };

/** A puzzle's goal, as the losses that the other side must reach. */
export class Target {
  readonly solver: number;
  private readonly losses: number;

  constructor(
    private readonly goal: Goal,
    private readonly from: MarblesState,
    private readonly toWin: number,
  ) {
    this.solver = from.turn;
    this.losses = goal.type === 'win' ? toWin : lostBy(from)[1 - this.solver] + goal.count;
  }

  get title(): string {
    const { goal } = this;
    const deed =
      goal.type === 'win' ? 'wins' : `ejects ${goal.count === 1 ? 'a marble' : `${goal.count} marbles`}`;
    return `${SIDE_NAMES[this.solver]} ${deed}`;
  }

  needed(lost: readonly number[]): number {
    return this.losses - lost[1 - this.solver];
  }

  /** A move ejects one marble at most. */
  standing(lost: readonly number[], turnsLeft: number): Standing {
    if (this.needed(lost) <= 0) return 'met';
    return this.needed(lost) > turnsLeft || lost[0] >= this.toWin || lost[1] >= this.toWin ? 'lost' : 'open';
  }

  turnsTaken(plies: number): number {
    return (plies - this.from.plies + 1) >> 1;
  }
}
