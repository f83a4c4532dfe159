// One tick, in the order that docs/physics.md gives. Nothing here allocates: loops are indexed, and no fraction
// is passed to or returned from a call that V8 might not inline, where it would be boxed.
import { moveSideways, moveVertically, pushOut } from './collisions';
import type { Call } from './compile';
import { JUMP, LEFT, RIGHT } from './keys';
import { DT, PLAYER_H } from './physics';
import * as S from './state';
import type { World } from './world';

/** `jumpCut` is given for 1/60 s. */
const CUT_SHARE = Math.min(1, 60 * DT);

function callAll<Own>(world: World, calls: readonly Call<void, Own>[]): void {
  for (let i = 0; i < calls.length; i++) calls[i].hook(world, calls[i].own);
}

function carry(world: World): void {
  const { state, physics } = world;
  world.acceleration = physics.groundAcceleration;
  world.braking = physics.braking;
  if (state[S.SUPPORT] === S.NO_SUPPORT) return;
  const support = world.program.blocks[state[S.SUPPORT] | 0];
  if (!world.locate(support)) return;
  state[S.X] += support.x - state[S.SUPPORT_X];
  state[S.Y] += support.y - state[S.SUPPORT_Y];
  callAll(world, support.carry);
}

function steer(world: World, keys: number): void {
  const { state, physics } = world;
  const direction = (keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0);
  const grounded = state[S.GROUNDED] === 1;
  const vx = state[S.VX];
  if (direction !== 0) {
    const wanted = vx + direction * (grounded ? world.acceleration : physics.airAcceleration) * DT;
    const cap = physics.runSpeed;
    state[S.VX] = wanted > cap ? cap : wanted < -cap ? -cap : wanted;
  } else if (grounded) {
    const loss = world.braking * DT;
    state[S.VX] = vx > loss ? vx - loss : vx < -loss ? vx + loss : 0;
  }
}

function pushByZones(world: World): void {
  const { zones } = world.layout;
  for (let zone = world.overlapped(zones, -1); zone; zone = world.overlapped(zones, zone.index))
    callAll(world, zone.push);
}

function jumpAndFall(world: World, keys: number): void {
  const { state, physics } = world;
  const held = (keys & JUMP) !== 0;
  world.jumpPressed = held && (state[S.KEYS] & JUMP) === 0;
  state[S.KEYS] = keys;
  state[S.COYOTE] = state[S.GROUNDED] === 1 ? physics.coyoteTime : Math.max(0, state[S.COYOTE] - DT);
  state[S.BUFFER] = world.jumpPressed ? physics.jumpBuffer : Math.max(0, state[S.BUFFER] - DT);
  if (state[S.COYOTE] > 0 && state[S.BUFFER] > 0) {
    state[S.VY] = -physics.jumpSpeed;
    state[S.COYOTE] = state[S.BUFFER] = state[S.GROUNDED] = 0;
    world.jumpPressed = false;
  }
  callAll(world, world.program.control);
  if (!held && state[S.VY] < 0) state[S.VY] *= 1 - (1 - physics.jumpCut) * CUT_SHARE;
  const vy = state[S.VY] + physics.gravity * DT;
  state[S.VY] = vy > physics.maxFallSpeed ? physics.maxFallSpeed : vy;
  world.leaveGround();
}

function land(world: World): void {
  const { state } = world;
  world.landedOn = state[S.SUPPORT] | 0;
  if (state[S.SUPPORT] === S.NO_SUPPORT) return;
  const calls = world.program.blocks[state[S.SUPPORT] | 0].land;
  // A hook that throws the player off again hides the landing from those after it.
  for (let i = 0; i < calls.length && state[S.GROUNDED] === 1; i++) calls[i].hook(world, calls[i].own);
}

function meetCeilingAndFloor(world: World): void {
  const { state } = world;
  const floor = world.layout.frame.h;
  if (state[S.Y] < 0) state[S.Y] = state[S.VY] = 0;
  if (state[S.Y] + PLAYER_H < floor) return;
  if (world.deadlyFloor) {
    state[S.OUTCOME] = S.FELL;
    return;
  }
  state[S.Y] = floor - PLAYER_H;
  state[S.VY] = 0;
  state[S.GROUNDED] = 1;
  state[S.SUPPORT] = S.NO_SUPPORT;
}

function touchZones(world: World): void {
  const { state } = world;
  const { zones } = world.layout;
  let atGoal = false;
  for (let zone = world.overlapped(zones, -1); zone; zone = world.overlapped(zones, zone.index)) {
    callAll(world, zone.touch);
    atGoal ||= zone.kind === 'goal';
  }
  if (atGoal && state[S.OUTCOME] === S.PLAYING && world.countWanted() === 0) state[S.OUTCOME] = S.WON;
}

export function tick(world: World, keys: number): void {
  const { state } = world;
  state[S.CLOCK] += DT;
  state[S.TICK]++;
  callAll(world, world.program.begin);
  world.nextMoment();
  carry(world);
  if (!pushOut(world)) {
    state[S.OUTCOME] = S.CRUSHED;
    return;
  }
  steer(world, keys);
  if (world.program.hasPush) pushByZones(world);
  jumpAndFall(world, keys);
  moveSideways(world);
  moveVertically(world);
  land(world);
  meetCeilingAndFloor(world);
  if (state[S.OUTCOME] === S.PLAYING) touchZones(world);
}
