// One tick, in the order that docs/levels.md gives. Nothing here allocates.
// It is one long function on purpose. A call that V8 does not inline was measured at 15 ns, and a function for each
// phase made ten of them, so only the phases that most ticks skip are calls. `=== true` spares V8 its test of truthiness.
import { pushOut, stopAboveOrBelow, stopBeside } from './collisions';
import type { Call } from './compile';
import { JUMP, LEFT, RIGHT } from './keys';
import { PLAYER_H, TICKS_PER_SECOND } from './physics';
import * as S from './state';
import type { World } from './world';

function callAll<Own>(world: World, calls: readonly Call<void, Own>[]): void {
  for (let i = 0; i < calls.length; i++) calls[i].hook(world, calls[i].own);
}

function carry(world: World): void {
  const { state, physics } = world;
  const support = world.program.blocks[state[S.SUPPORT] | 0];
  world.acceleration = physics.groundAcceleration;
  world.braking = physics.braking;
  if (!world.locate(support)) return;
  state[S.X] += support.x - state[S.SUPPORT_X];
  state[S.Y] += support.y - state[S.SUPPORT_Y];
  callAll(world, support.carry);
}

function pushByZones(world: World): void {
  for (let zone = world.zoneAfter(-1); zone; zone = world.zoneAfter(zone.index)) callAll(world, zone.push);
}

function land(world: World): void {
  world.landedOn = world.state[S.SUPPORT] | 0;
  if (world.landedOn === S.NO_SUPPORT) return;
  const calls = world.program.blocks[world.landedOn].land;
  // A hook that throws the player off again hides the landing from those after it.
  for (let i = 0; i < calls.length && world.grounded; i++) calls[i].hook(world, calls[i].own);
}

function meetCeilingAndFloor(world: World): void {
  const { state } = world;
  if (state[S.Y] < 0) state[S.Y] = state[S.VY] = 0;
  if (state[S.Y] + PLAYER_H < world.layout.frame.h) return;
  if (world.deadlyFloor) {
    state[S.OUTCOME] = S.FELL;
    return;
  }
  state[S.Y] = world.layout.frame.h - PLAYER_H;
  state[S.VY] = 0;
  state[S.GROUNDED] = 1;
  state[S.SUPPORT] = S.NO_SUPPORT;
}

function touchZones(world: World): void {
  const { state, vicinity } = world;
  if (vicinity.surveyZones(world)) return;
  let atGoal = false;
  for (let zone = world.zoneAfter(-1); zone; zone = world.zoneAfter(zone.index)) {
    callAll(world, zone.touch);
    atGoal ||= zone.kind === 'goal';
  }
  if (atGoal && state[S.OUTCOME] === S.PLAYING && world.countWanted() === 0) state[S.OUTCOME] = S.WON;
}

/** Plays `ticks` ticks with the same keys held, or fewer if the run ends, and says how many. */
export function playTicks(world: World, keys: number, ticks: number): number {
  const { state, physics, program, panes } = world;
  const { clearOfSolids, clearOfZones } = world.vicinity;
  const hasBegin = program.begin.length > 0;
  const hasControl = program.control.length > 0;
  const hasPush = program.hasPush === true;
  const direction = (keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0);
  const isHeld = (keys & JUMP) !== 0;
  const { gravity, maxFallSpeed, runSpeed, airAcceleration } = physics;
  // Bundlers inline whole numbers alone, so `DT` would be loaded on each use.
  const dt = 1 / TICKS_PER_SECOND;
  let isPressed = isHeld && (state[S.KEYS] & JUMP) === 0;
  let played = 0;

  for (; played < ticks && state[S.OUTCOME] === S.PLAYING; played++, isPressed = false) {
    state[S.CLOCK] += dt;
    state[S.TICK]++;
    if (panes !== undefined) panes.beginTick();
    if (hasBegin) {
      // A hook may locate a block, which must not be found where the last tick left it.
      world.nextMoment();
      callAll(world, program.begin);
    }
    world.nextMoment();
    if (clearOfSolids.isBrief === true) clearOfSolids.maxY = NaN;
    if (clearOfZones.isBrief === true) clearOfZones.maxY = NaN;

    // Ride the support, and get out of whatever moved or appeared.
    let { groundAcceleration, braking } = physics;
    if (state[S.SUPPORT] !== S.NO_SUPPORT && program.blocks[state[S.SUPPORT] | 0].carries === true) {
      carry(world);
      groundAcceleration = world.acceleration;
      braking = world.braking;
    }
    if (!clearOfSolids.holds(state[S.X], state[S.Y]) && !pushOut(world)) {
      state[S.OUTCOME] = S.CRUSHED;
      continue;
    }
    if (panes !== undefined && !panes.squeeze()) continue;

    // Steer.
    let vx = state[S.VX];
    if (direction !== 0) {
      vx += direction * (state[S.GROUNDED] === 1 ? groundAcceleration : airAcceleration) * dt;
      state[S.VX] = vx > runSpeed ? runSpeed : vx < -runSpeed ? -runSpeed : vx;
    } else if (state[S.GROUNDED] === 1) {
      const loss = braking * dt;
      state[S.VX] = vx > loss ? vx - loss : vx < -loss ? vx + loss : 0;
    }
    if (hasPush && !clearOfZones.holds(state[S.X], state[S.Y])) pushByZones(world);

    // Jump and fall.
    const coyote = state[S.GROUNDED] === 1 ? physics.coyoteTime : state[S.COYOTE] - dt;
    const buffer = isPressed ? physics.jumpBuffer : state[S.BUFFER] - dt;
    state[S.KEYS] = keys;
    if (coyote > 0 && buffer > 0) {
      state[S.VY] = -physics.jumpSpeed;
      state[S.COYOTE] = state[S.BUFFER] = state[S.GROUNDED] = 0;
      isPressed = false;
    } else {
      state[S.COYOTE] = coyote > 0 ? coyote : 0;
      state[S.BUFFER] = buffer > 0 ? buffer : 0;
    }
    world.jumpPressed = isPressed;
    if (hasControl) callAll(world, program.control);
    let vy = state[S.VY];
    // `jumpCut` is given for 1/60 s.
    if (!isHeld && vy < 0) vy *= 1 - (1 - physics.jumpCut) * (60 * dt);
    vy += gravity * dt;
    if (vy > maxFallSpeed) vy = maxFallSpeed;
    state[S.VY] = world.fallSpeed = vy;
    state[S.GROUNDED] = 0;
    state[S.SUPPORT] = world.landedOn = S.NO_SUPPORT;

    // Move sideways, then up or down.
    const x = (state[S.X] += state[S.VX] * dt);
    const isClear = clearOfSolids.holds(x, state[S.Y]);
    if (!isClear) stopBeside(world);
    if (panes !== undefined) panes.confine();
    const y = (state[S.Y] += vy * dt);
    const { ground } = clearOfSolids;
    if (isClear && y >= clearOfSolids.minY && y <= clearOfSolids.maxY) {
      // It met nothing.
    } else if (isClear && vy > 0 && ground !== undefined && y <= clearOfSolids.maxSink) {
      state[S.Y] = clearOfSolids.maxY;
      state[S.VY] = 0;
      state[S.GROUNDED] = 1;
      state[S.SUPPORT] = world.landedOn = ground.index;
      state[S.SUPPORT_X] = ground.x;
      state[S.SUPPORT_Y] = ground.y;
      if (ground.land.length > 0) {
        land(world);
        meetCeilingAndFloor(world);
      }
    } else {
      stopAboveOrBelow(world);
      land(world);
      meetCeilingAndFloor(world);
    }
    if (panes !== undefined) panes.confine();
    if (!clearOfZones.holds(state[S.X], state[S.Y]) && state[S.OUTCOME] === S.PLAYING) touchZones(world);
  }
  return played;
}
