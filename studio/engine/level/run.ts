// A simulation as an audit sees it.
import { centreOf, type Point, type Rect, type Size } from '../maths/geometry';
import { isDeadly } from './build';
import type { Quarter, Scheme, Witness, WitnessInput } from './document';
import { keyBits } from './keys';
import { PLAYER } from './physics';
import { Playback } from './replay';
import type { Simulation } from './simulation';
import * as S from './state';

export interface Run {
  readonly tick: number;
  readonly outcome: 'playing' | 'won' | 'died';
  /** The player's left side, with gravity pointing down. */
  readonly x: number;
  /** The player's centre, in the world. */
  readonly centre: Point;
  readonly window: Size;
  /** Where the second pane is, in a level that has one. */
  readonly pane: Rect | undefined;
  readonly scheme: Scheme;
  readonly quarter: Quarter;
  readonly grounded: boolean;
  /** The pointer of the block stood on. Undefined in the air, and on the floor. */
  readonly support: string | undefined;
  /** The pointer of the block that the last tick landed on and was thrown off, as by a spring. */
  readonly rebound: string | undefined;
  /** While grounded: equal for two places with a plain walk between them. */
  readonly ledge: string;
  /** How many things are left to collect. */
  readonly wanted: number;
  /** Equal when the mechanics remember the same, timers apart, and a second pane is in the same place. */
  readonly memory: string;
  /** The level's levers are not consulted: `replay` or `search` has the last word. */
  play(input: WitnessInput): void;
  /** Gives a function that comes back to this moment. */
  save(): () => void;
}

export class SimulatedRun implements Run {
  readonly #simulation: Simulation;

  constructor(simulation: Simulation, from: Witness) {
    this.#simulation = simulation;
    new Playback(simulation, from).finish();
  }

  get tick(): number {
    return this.#simulation.state[S.TICK];
  }
  get outcome(): Run['outcome'] {
    const outcome = this.#simulation.state[S.OUTCOME];
    return outcome === S.PLAYING ? 'playing' : outcome === S.WON ? 'won' : 'died';
  }
  get x(): number {
    return this.#simulation.world.x;
  }
  get centre(): Point {
    return centreOf(this.#simulation.playerRect);
  }
  get window(): Size {
    const { w, h } = this.#simulation.world.window;
    return { w, h };
  }
  get pane(): Rect | undefined {
    const { panes } = this.#simulation.world;
    return panes && { ...panes.second };
  }
  get scheme(): Scheme {
    return this.#simulation.world.window.scheme;
  }
  get quarter(): Quarter {
    return this.#simulation.quarter;
  }
  get grounded(): boolean {
    return this.#simulation.world.grounded;
  }
  get support(): string | undefined {
    return this.#simulation.level.blocks[this.#simulation.state[S.SUPPORT]]?.pointer;
  }
  get rebound(): string | undefined {
    const { world, level } = this.#simulation;
    return world.grounded ? undefined : level.blocks[world.landedOn]?.pointer;
  }
  get wanted(): number {
    return this.#simulation.world.countWanted();
  }

  get ledge(): string {
    const { layout, program, panes, x, y } = this.#simulation.world;
    const { rects, exists } = layout;
    const support = this.#simulation.state[S.SUPPORT];
    if (panes?.isRidden) return `pane ${support}`;
    const leftEnd = support === S.NO_SUPPORT ? -Infinity : rects[support * 4];
    let barriers = 0;
    for (const { index, isFixed, kind, built } of program.blocks) {
      const at = index * 4;
      const right = rects[at] + rects[at + 2];
      const isPassed = right > leftEnd && right <= x + 1;
      const isAtBodyHeight = rects[at + 1] < y + PLAYER.h - 1 && rects[at + 1] + rects[at + 3] > y;
      if (isPassed && isAtBodyHeight && isFixed && exists[index] && (kind === 'solid' || isDeadly(built)))
        barriers++;
    }
    return `${layout.quarter} ${support} ${barriers}`;
  }

  get memory(): string {
    const { state, world } = this.#simulation;
    return world.program.slots
      .map(({ timer, resolution }, at) => (timer ? 0 : Math.round(state[S.FIRST_SLOT + at] / resolution)))
      .join();
  }

  play(input: WitnessInput): void {
    const simulation = this.#simulation;
    if ('ticks' in input) simulation.tick(keyBits(input.hold), input.ticks);
    else if ('resize' in input) simulation.resize(input.resize);
    else if ('scheme' in input) simulation.setScheme(input.scheme);
    else if ('pane' in input) simulation.world.panes?.moveTo(input.pane);
    else simulation.turn(input.turn);
  }

  save(): () => void {
    const { state, world } = this.#simulation;
    const [saved, landedOn] = [state.slice(), world.landedOn];
    return () => {
      this.#simulation.loadFrom(saved, 0);
      world.landedOn = landedOn;
    };
  }
}
