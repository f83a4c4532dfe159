import { TICKS_PER_SECOND } from '../level/physics';
import type { Simulation } from '../level/simulation';
import { TICK } from '../level/state';

const KEPT_SECONDS = 6;
const TICKS_APART = 2;
const CAPACITY = (KEPT_SECONDS * TICKS_PER_SECOND) / TICKS_APART;

/** How much faster than play a rewind runs. */
export const REWIND_SPEED = 2.5;

/** The last few seconds of a run. A state is all that there is, so this works for every mechanic. */
export class RewindBuffer {
  private readonly states: Float64Array;
  private end = 0;
  private count = 0;

  constructor(private readonly simulation: Simulation) {
    this.states = new Float64Array(CAPACITY * simulation.state.length);
  }

  clear(): void {
    this.count = 0;
  }

  /** Call before each tick. */
  record(): void {
    const { simulation } = this;
    if (simulation.state[TICK] % TICKS_APART !== 0) return;
    simulation.saveTo(this.states, this.end * simulation.state.length);
    this.end = (this.end + 1) % CAPACITY;
    this.count = Math.min(this.count + 1, CAPACITY);
  }

  /** Goes back by `ticks`, rounded up to a kept state, or as far as it can. */
  rewind(ticks: number): void {
    const { simulation } = this;
    const target = simulation.state[TICK] - ticks;
    while (this.count > 0 && simulation.state[TICK] > target) {
      this.end = (this.end + CAPACITY - 1) % CAPACITY;
      this.count--;
      simulation.loadFrom(this.states, this.end * simulation.state.length);
    }
  }
}
