import type { Rect, Size } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import type { BuiltLevel } from './build';
import type { Quarter, Scheme } from './document';
import { addQuarters, toFrame, toWorld, turnVector } from './frame';
import { PLAYER } from './physics';
import * as S from './state';
import { playTicks } from './tick';
import { World } from './world';

/** One run of a level. The preview, the player, the solver and `replay` all play through this. */
export class Simulation {
  readonly world: World;
  readonly state: Float64Array;
  /** Ticks run since it was made, over all runs. */
  steps = 0;

  constructor(readonly level: BuiltLevel) {
    this.world = new World(level);
    this.state = this.world.state;
  }

  get playing(): boolean {
    return this.state[S.OUTCOME] === S.PLAYING;
  }

  get quarter(): Quarter {
    return this.world.layout.quarter;
  }

  /** The player's box in the world. */
  get playerRect(): Rect {
    const { world } = this;
    return toWorld({ x: world.x, y: world.y, ...PLAYER }, world.window, this.quarter);
  }

  /** A run always starts in quarter 0, whatever the level is designed for. */
  spawn(size: Size, scheme: Scheme): void {
    const { state } = this;
    const { x, y } = resolveAnchor(this.level.spawn, size);
    this.world.landedOn = S.NO_SUPPORT;
    state.fill(0);
    state[S.X] = x;
    state[S.Y] = y;
    state[S.SUPPORT] = S.NO_SUPPORT;
    state[S.WIDTH] = size.w;
    state[S.HEIGHT] = size.h;
    state[S.SCHEME] = S.SCHEMES.indexOf(scheme);
    this.arrive();
  }

  /** Plays one tick, or several with the same keys. It does nothing once the run is over. */
  tick(keys: number, ticks = 1): void {
    this.steps += playTicks(this.world, keys, ticks);
  }

  setScheme(scheme: Scheme): void {
    this.state[S.SCHEME] = S.SCHEMES.indexOf(scheme);
    this.world.sync();
  }

  /** The player keeps its corner and its direction of travel in the world, and is upright again. */
  turn(turns: 1 | 3): void {
    const { state, world } = this;
    const quarter = addQuarters(this.quarter, turns);
    const corner = toFrame(this.playerRect, world.window, quarter);
    const velocity = turnVector({ x: world.vx, y: world.vy }, turns);
    state[S.X] = corner.x;
    state[S.Y] = corner.y;
    state[S.VX] = velocity.x;
    state[S.VY] = velocity.y;
    state[S.COYOTE] = 0;
    state[S.QUARTER] = quarter;
    world.leaveGround();
    this.arrive();
  }

  /** A standing player moves with what it stands on, and an airborne one keeps its place in the world. */
  resize(size: Size): void {
    const { state, world, playerRect } = this;
    const before = world.layout;
    state[S.WIDTH] = size.w;
    state[S.HEIGHT] = size.h;
    world.sync();

    const support = state[S.SUPPORT];
    if (support !== S.NO_SUPPORT && before.exists[support] && world.layout.exists[support]) {
      const [from, to] = [before.rectOf(support), world.layout.rectOf(support)];
      for (const index of [S.X, S.SUPPORT_X]) state[index] += to.x - from.x;
      for (const index of [S.Y, S.SUPPORT_Y]) state[index] += to.y - from.y;
      return;
    }
    const corner = toFrame(playerRect, size, this.quarter);
    const onFloor = world.grounded && support === S.NO_SUPPORT;
    state[S.X] = corner.x;
    state[S.Y] = onFloor ? world.layout.frame.h - PLAYER.h : corner.y;
    state[S.SUPPORT] = S.NO_SUPPORT;
  }

  saveTo(states: Float64Array, offset: number): void {
    const { state } = this;
    for (let i = 0; i < state.length; i++) states[offset + i] = state[i];
  }

  loadFrom(states: Float64Array, offset: number): void {
    const { state } = this;
    for (let i = 0; i < state.length; i++) state[i] = states[offset + i];
    this.world.sync();
  }

  private arrive(): void {
    const { world } = this;
    world.sync();
    for (const { hook, own } of world.program.arrive) hook(world, own);
  }
}
