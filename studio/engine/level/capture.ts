// Reads a running level out as the plain data that views draw.
import { centreOf, type Rect } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import type { BuiltBlock } from './build';
import type { LiveBlock } from './compile';
import type { Quarter } from './document';
import { frameSize, toFrame, toWorld } from './frame';
import { LEFT, RIGHT } from './keys';
import type { Layout } from './layout';
import { PLAYER } from './physics';
import type { Simulation } from './simulation';
import type { BlockSnapshot, Scene, Snapshot } from './snapshot';
import * as S from './state';
import type { World } from './world';

/** An extra has no quarter of its own: a still strip that lies along a side of the window stands on that side. */
function facingOf(block: BuiltBlock, rest: Rect, { window: size, quarter }: Layout): Quarter {
  if (block.uses.some(({ mechanic }) => mechanic.block?.turnsWithGravity)) return quarter;
  if (!block.pointer.startsWith('/extras/') || block.kind === 'solid' || block.sweep.x + block.sweep.y > 0)
    return block.facing;
  const liesOnFloor = (side: Quarter): boolean => {
    const { y, w, h } = toFrame(rest, size, side);
    return w > h && y + h >= frameSize(size, side).h;
  };
  return ([0, 2, 1, 3] as const).find(liesOnFloor) ?? block.facing;
}

export function captureScene({ level, world }: Simulation): Scene {
  const { w, h } = world.window;
  const { scroll } = level.source;
  return {
    window: { w, h },
    ...(scroll && { scroll }),
    floor: level.source.floor ?? 'solid',
    spawn: centreOf({ ...resolveAnchor(level.spawn, world.window), ...PLAYER }),
    blocks: level.blocks.map((block) => {
      const { kind, pointer, anchor, sweep, uses } = block;
      const rest = resolveAnchor(anchor, world.window);
      const facing = facingOf(block, rest, world.layout);
      const upright = frameSize(rest, facing);
      const hasArea = rest.w > 0 && rest.h > 0;
      const looks = hasArea
        ? uses.flatMap(({ mechanic, params }) => mechanic.look?.(upright, params) ?? [])
        : [];
      const title = uses.find(({ key }) => key.includes('/'))?.mechanic.title;
      return { kind, pointer, rest, facing, sweep, looks, ...(title && { title }) };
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
    ...(world.panes && { panes: world.panes.rects }),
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
