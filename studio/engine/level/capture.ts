// Reads a running level out as the plain data that views draw.
import { centreOf } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import type { LiveBlock } from './compile';
import { frameSize, toWorld } from './frame';
import { LEFT, RIGHT } from './keys';
import { PLAYER } from './physics';
import type { Simulation } from './simulation';
import type { BlockSnapshot, Scene, Snapshot } from './snapshot';
import * as S from './state';
import type { World } from './world';

export function captureScene({ level, world }: Simulation): Scene {
  const { w, h } = world.window;
  return {
    window: { w, h },
    floor: level.source.floor ?? 'solid',
    spawn: centreOf({ ...resolveAnchor(level.spawn, world.window), ...PLAYER }),
    blocks: level.blocks.map(({ kind, pointer, anchor, facing, sweep, uses }) => {
      const rest = resolveAnchor(anchor, world.window);
      const upright = frameSize(rest, facing);
      const hasArea = rest.w > 0 && rest.h > 0;
      const looks = hasArea
        ? uses.flatMap(({ mechanic, params }) => mechanic.look?.(upright, params) ?? [])
        : [];
      return { kind, pointer, rest, facing, sweep, looks };
    }),
  };
}

function captureBlock(world: World, block: LiveBlock): BlockSnapshot {
  const present = world.locate(block);
  const { x, y } = toWorld(block, world.window, world.layout.quarter);
  return {
    x,
    y,
    exists: world.layout.exists[block.index] === 1,
    present,
    returns: block.built.uses.some(({ mechanic }) => mechanic.cycle && mechanic.hooks?.present),
    strain: Math.max(0, ...block.strain.map(({ hook, own }) => hook(world, own))),
  };
}

export function captureSnapshot(simulation: Simulation): Snapshot {
  const { world, state } = simulation;
  const { w, h, scheme } = world.window;
  // Hooks that ran late in the tick may have removed a block since it was located.
  world.nextMoment();
  return {
    tick: state[S.TICK],
    window: { w, h },
    scheme,
    quarter: simulation.quarter,
    outcome: S.OUTCOMES[state[S.OUTCOME]],
    player: {
      ...centreOf(simulation.playerRect),
      vx: world.vx,
      vy: world.vy,
      grounded: world.grounded,
      steering: (state[S.KEYS] & RIGHT ? 1 : 0) - (state[S.KEYS] & LEFT ? 1 : 0),
    },
    blocks: world.program.blocks.map((block) => captureBlock(world, block)),
    wanted: world.countWanted(),
    wantedAtStart: world.collectables.length,
  };
}
