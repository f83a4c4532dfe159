// Solids are visited in the level's order, each tested against the position that the ones before it corrected.
import type { LiveBlock } from './compile';
import { PLAYER_H, PLAYER_W } from './physics';
import * as S from './state';
import type { World } from './world';

const PUSH_PASSES = 4;

function standOn(state: Float64Array, block: LiveBlock): void {
  state[S.Y] = block.y - PLAYER_H;
  state[S.GROUNDED] = 1;
  state[S.SUPPORT] = block.index;
  state[S.SUPPORT_X] = block.x;
  state[S.SUPPORT_Y] = block.y;
}

function takeShortestExit(state: Float64Array, block: LiveBlock): void {
  const left = state[S.X] + PLAYER_W - block.x;
  const right = block.x + block.w - state[S.X];
  const up = state[S.Y] + PLAYER_H - block.y;
  const down = block.y + block.h - state[S.Y];
  if (Math.min(left, right) <= Math.min(up, down)) {
    state[S.X] += left < right ? -left : right;
    state[S.VX] = 0;
    return;
  }
  if (up < down) standOn(state, block);
  else state[S.Y] += down;
  state[S.VY] = 0;
}

/** Frees the player from solids that moved or appeared. False when there is no room: it is crushed. */
export function pushOut(world: World): boolean {
  const { state, layout, vicinity } = world;
  if (vicinity.surveySolids(world)) return true;
  for (let pass = 0; pass < PUSH_PASSES; pass++) {
    let block = world.solidAfter(-1);
    if (!block) {
      const belowFloor = !world.deadlyFloor && state[S.Y] + PLAYER_H > layout.frame.h + 1;
      return !(
        state[S.X] < -1 ||
        state[S.X] + PLAYER_W > layout.frame.w + 1 ||
        state[S.Y] < -1 ||
        belowFloor
      );
    }
    for (; block; block = world.solidAfter(block.index)) takeShortestExit(state, block);
  }
  return false;
}

export function stopBeside(world: World): void {
  const { state } = world;
  const rightward = state[S.VX] > 0;
  for (let block = world.solidAfter(-1); block; block = world.solidAfter(block.index)) {
    state[S.X] = rightward ? block.x - PLAYER_W : block.x + block.w;
    state[S.VX] = 0;
  }
  // The window's sides stop the player, and leave its speed alone.
  state[S.X] = Math.max(0, Math.min(state[S.X], world.layout.frame.w - PLAYER_W));
}

export function stopAboveOrBelow(world: World): void {
  const { state } = world;
  const downward = state[S.VY] > 0;
  for (let block = world.solidAfter(-1); block; block = world.solidAfter(block.index)) {
    if (downward) standOn(state, block);
    else state[S.Y] = block.y + block.h;
    state[S.VY] = 0;
  }
}
