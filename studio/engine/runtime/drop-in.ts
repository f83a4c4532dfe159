// Starts a run on a step, as if the path before it had been played.
import { isWithin } from '../document/pointer';
import type { LiveBlock } from '../level/compile';
import { allowedBy, otherScheme } from '../level/levers';
import { holds } from '../level/pane-findings';
import { PLAYER } from '../level/physics';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';

/** Where to try standing, as shares of the step's length from the side that the path arrives on. */
const PLACES = [0.15, 0.5, 0.85, 0, 1];
/** When to try, in seconds: a step that blinks may be away at first, and a blade in the way. */
const MOMENTS = Array.from({ length: 40 }, (_, index) => index / 4);
/** How long a player must be able to stand there and do nothing. */
const SAFE_TICKS = 40;

function collectEarlier({ world, level }: Simulation, number: number): void {
  const earlier = level.path.steps.slice(0, number - 1);
  for (const { built, touch } of world.collectables)
    if (earlier.some(({ pointer }) => isWithin(built.pointer, pointer)))
      for (const { hook, own } of touch) hook(world, own);
}

/** A step that neither pane shows is first brought into the second. */
function bringPane({ world }: Simulation, block: LiveBlock): void {
  const { panes, layout } = world;
  const { x, y, w, h } = layout.rectOf(block.index);
  const room = { x, y: y - PLAYER.h, w, h: h + PLAYER.h };
  if (!panes || block.travels || panes.rects.some((pane) => holds(pane, room))) return;
  const { second } = panes;
  panes.moveTo(panes.within({ x: x + (w - second.w) / 2, y: y - (second.h * 2) / 3 }));
}

/** Gives whether the step is there to stand on. */
function standOn({ world, state }: Simulation, block: LiveBlock, share: number, clock: number): boolean {
  state[S.CLOCK] = clock;
  world.sync();
  const isThere = world.locate(block);
  const along = block.built.step!.direction === 1 ? share : 1 - share;
  world.teleport(block.x + (block.w - PLAYER.w) * along, block.y - PLAYER.h);
  return isThere;
}

/** Moves a player who has just spawned. Gives false, and does nothing, if `pointer` is not a step's. */
export function dropIn(simulation: Simulation, pointer: string): boolean {
  const { world, state, level } = simulation;
  const block = world.program.blocks.find(({ built }) => built.step?.pointer === pointer);
  if (!block) return false;
  const { quarter, number } = block.built.step!;
  while (simulation.quarter !== quarter) simulation.turn(1);
  if (!world.layout.exists[block.index] && allowedBy(level.source).flipScheme)
    simulation.setScheme(otherScheme(world.window.scheme));
  collectEarlier(simulation, number);
  bringPane(simulation, block);

  const spawned = state.slice();
  const stand = (share: number, clock: number): boolean => {
    simulation.loadFrom(spawned, 0);
    return standOn(simulation, block, share, clock);
  };
  const isSafe = (share: number, clock: number): boolean => {
    if (!stand(share, clock)) return false;
    simulation.tick(0, SAFE_TICKS);
    return simulation.playing && world.y + PLAYER.h <= block.y + block.h;
  };
  for (const clock of MOMENTS)
    for (const share of PLACES) if (isSafe(share, clock)) return stand(share, clock);
  stand(PLACES[0], 0);
  return true;
}
