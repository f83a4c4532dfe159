import { JUMP } from '../level/keys';
import { DT } from '../level/physics';
import * as S from '../level/state';
import type { World } from '../level/world';
import type { Resolution } from './resolution';

const SEED = 0x2545f491;
const REGION_PX = 32;
const REGION_SECONDS = 1 / 3;
/** A region is this many of a slot's steps wide. Values of 0 and 1 still fall apart. */
const REGION_SLOT_STEPS = 2;

/**
 * Hashes all of a state that affects its future, to 64 bits. The clock counts only through the phase of each
 * cycle and the age of each timer, so waiting in a level where nothing moves leads nowhere new.
 */
export class StateKey {
  /** The high and the low half of what was last hashed. */
  readonly hash = new Int32Array(2);

  private readonly state: Float64Array;
  private readonly periods: Float64Array;
  private readonly slotScales: Float64Array;
  private readonly isTimer: Uint8Array;
  private readonly pxScale: number;
  private readonly speedScale: number;
  private readonly timeScale: number;

  constructor({ state, program }: World, resolution: Resolution) {
    this.state = state;
    this.pxScale = 1 / resolution.px;
    this.speedScale = 1 / resolution.speed;
    // A little finer than one action, so that waiting for one always makes a new key.
    this.timeScale = 1 / (0.9 * resolution.ticks * DT);
    this.periods = Float64Array.from(program.periods);
    this.isTimer = Uint8Array.from(program.slots, (slot) => (slot.timer ? 1 : 0));
    this.slotScales = Float64Array.from(program.slots, ({ resolution: step, timer }) =>
      timer ? Math.max(1 / step, this.timeScale) : 1 / step,
    );
  }

  hashState(): void {
    const { state, periods, slotScales, isTimer, timeScale } = this;
    const clock = state[S.CLOCK];
    this.begin();
    for (let i = 0; i < slotScales.length; i++) {
      const value = state[S.FIRST_SLOT + i];
      if (isTimer[i] === 0) this.mix(Math.floor(value * slotScales[i] + 0.5) | 0);
      else this.mix(value === 0 ? -1 : ((clock - value) * slotScales[i]) | 0);
    }
    for (let i = 0; i < periods.length; i++) {
      const cycles = clock / periods[i];
      this.mix(((cycles - Math.floor(cycles)) * periods[i] * timeScale) | 0);
    }
    this.mix((state[S.X] * this.pxScale + 0.5) | 0);
    this.mix((state[S.Y] * this.pxScale + 0.5) | 0);
    this.mix(Math.floor(state[S.VX] * this.speedScale + 0.5) | 0);
    this.mix(Math.floor(state[S.VY] * this.speedScale + 0.5) | 0);
    this.mix(((state[S.SUPPORT] + 1) << 1) | (state[S.KEYS] & JUMP ? 1 : 0));
    this.mix(Math.ceil(state[S.COYOTE] * timeScale * 2));
    this.mix(Math.ceil(state[S.BUFFER] * timeScale));
  }

  /**
   * A much coarser key, by which the search tells that it has been somewhere too often. With place alone in it,
   * luring a chasing blade took 100 times the steps: the way out led back through crowded places at a new time.
   */
  hashRegion(): void {
    const { state, periods } = this;
    this.begin();
    this.mixMemory();
    for (let i = 0; i < periods.length; i++) {
      const cycles = state[S.CLOCK] / periods[i];
      this.mix((((cycles - Math.floor(cycles)) * periods[i]) / REGION_SECONDS) | 0);
    }
    this.mix((state[S.X] / REGION_PX) | ((state[S.Y] / REGION_PX) << 8));
  }

  /** Of nothing but what the mechanics remember: the things collected, the steps that are gone. */
  hashMemory(): void {
    this.hash[0] = this.hash[1] = SEED;
    this.mixMemory();
  }

  private mixMemory(): void {
    const { state, slotScales, isTimer } = this;
    for (let i = 0; i < slotScales.length; i++)
      if (isTimer[i] === 0)
        this.mix(Math.ceil((state[S.FIRST_SLOT + i] * slotScales[i]) / REGION_SLOT_STEPS) | 0);
  }

  private begin(): void {
    const { state, hash } = this;
    hash[0] = hash[1] = SEED;
    const stance = state[S.GROUNDED] | (state[S.QUARTER] << 1) | (state[S.SCHEME] << 3);
    this.mix(stance | (state[S.WIDTH] << 4) | (state[S.HEIGHT] << 16));
  }

  private mix(value: number): void {
    const { hash } = this;
    const high = Math.imul(hash[0] ^ value, 0x85ebca6b);
    const low = Math.imul(hash[1] + value, 0x9e3779b1);
    hash[0] = high ^ (high >>> 13);
    hash[1] = low ^ (low >>> 15);
  }
}
