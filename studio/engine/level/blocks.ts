// Turns a level's path and extras into one ordered list of anchored blocks.
import type { Point, Rect, Size } from '../maths/geometry';
import type { LevelWindow } from '../registry/game';
import type { Mechanic, Reach } from '../registry/mechanic';
import { withDefaults } from '../registry/param-schema';
import type { Registry } from '../registry/registry';
import { anchorTo } from './anchor';
import { STEP_DEFAULTS, type Anchor, type Extra, type LevelDocument, type Quarter } from './document';
import type { Panes } from './panes';
import { layPath, type LaidStep, type Path, type Platform } from './path';
import { resolvePhysics, type Physics } from './physics';
import type { World } from './world';

export const GOAL_SIZE: Readonly<Size> = { w: 26, h: 34 };

export interface MechanicUse {
  key: string;
  mechanic: Mechanic;
  params: unknown;
}

export interface BuiltBlock {
  kind: string;
  pointer: string;
  anchor: Anchor;
  facing: Quarter;
  uses: MechanicUse[];
  /** How far it may move from its rest. */
  sweep: Point;
  /** Whether it moves with the second pane. `sweep` does not count that. */
  travels: boolean;
  /** Set for the platform of a step. */
  step?: LaidStep;
}

export interface BuiltLevel {
  source: LevelDocument;
  physics: Physics;
  path: Path;
  spawn: Anchor;
  /** Collisions depend on this order: the start, each step and what it carries, the goal, the extras. */
  blocks: BuiltBlock[];
  /** Set in a level that has panes. */
  panesFor?: (world: World) => Panes;
}

function usesIn(holder: Record<string, unknown>, registry: Registry): MechanicUse[] {
  const uses: MechanicUse[] = [];
  for (const [key, mechanic] of registry.mechanics) {
    const value = Object.hasOwn(holder, key) ? holder[key] : undefined;
    if ((value !== undefined && value !== false) || (mechanic.block && holder.kind === key))
      uses.push({ key, mechanic, params: withDefaults(mechanic.params, value) });
  }
  return uses;
}

function sweepOf(uses: readonly MechanicUse[]): Point {
  const total = { x: 0, y: 0 };
  for (const { mechanic, params } of uses) {
    if (!mechanic.hooks?.place) continue;
    const { x, y } = mechanic.sweep?.(params) ?? { x: Infinity, y: Infinity };
    total.x += Math.abs(x);
    total.y += Math.abs(y);
  }
  return total;
}

const block = (
  kind: string,
  pointer: string,
  anchor: Anchor,
  facing: Quarter,
  uses: MechanicUse[],
  holder?: { pane?: boolean },
): BuiltBlock => ({
  kind,
  pointer,
  anchor,
  facing,
  uses,
  sweep: sweepOf(uses),
  travels: !!holder?.pane,
});

/** Escapes a key for a JSON pointer: a third party's has a slash in it. */
export const pointerTo = (parent: string, key: string): string =>
  `${parent}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

function stepBlocks(laid: LaidStep, reference: Size, registry: Registry): BuiltBlock[] {
  const { step, rect, quarter, pointer } = laid;
  const anchor = (placed: Rect): Anchor => anchorTo(placed, step, reference, quarter);
  const uses = usesIn(step, registry);
  const onPlatform = uses.filter((use) => !use.mechanic.block);
  const carried = uses.flatMap((use) => {
    const placed = use.mechanic.block?.onStep?.(rect, step.w ?? STEP_DEFAULTS.w, use.params);
    return placed ? [block(use.key, pointerTo(pointer, use.key), anchor(placed), quarter, [use], step)] : [];
  });
  return [{ ...block('solid', pointer, anchor(rect), quarter, onPlatform, step), step: laid }, ...carried];
}

export const goalHost = (level: LevelDocument, path: Path): Platform | undefined =>
  path.hosts[level.goalOn ?? path.hosts.length - 1];

function goalBlocks(level: LevelDocument, path: Path, registry: Registry): BuiltBlock[] {
  const { quarter } = path.hosts[path.hosts.length - 1];
  if (level.goal) return [block('goal', '/goal', level.goal, quarter, [])];
  const host = goalHost(level, path);
  if (!host) return [];
  const rect = {
    x: host.rect.x + (host.rect.w - GOAL_SIZE.w) / 2,
    y: host.rect.y - GOAL_SIZE.h,
    ...GOAL_SIZE,
  };
  const edges = { edge: host.step?.edge ?? level.start.edge, vedge: host.step?.vedge ?? level.start.vedge };
  const uses = usesIn(host.step ?? {}, registry).filter((use) => use.mechanic.passesToGoal);
  return [
    block('goal', host.pointer, anchorTo(rect, edges, level.reference, quarter), quarter, uses, host.step),
  ];
}

/** All of `buildLevel` but the panes. */
export function buildBlocks(level: LevelDocument, registry: Registry): BuiltLevel {
  const path = layPath(level);
  const { quarter } = path.start;
  const withStart = (rect: Rect): Anchor => anchorTo(rect, level.start, level.reference, quarter);
  const extraBlock = (extra: Extra, index: number): BuiltBlock =>
    block(extra.kind, `/extras/${index}`, extra.rect, 0, usesIn(extra, registry), extra);
  return {
    source: level,
    physics: resolvePhysics(level.physics),
    path,
    spawn: withStart(path.spawn),
    blocks: [
      ...(path.start.rect.h > 0 ? [block('solid', '/start', withStart(path.start.rect), quarter, [])] : []),
      ...path.steps.flatMap((laid) => stepBlocks(laid, level.reference, registry)),
      ...goalBlocks(level, path, registry),
      ...(level.extras ?? []).map(extraBlock),
    ],
  };
}

/** The mechanic that keeps a block out of this window, if one does. */
export const excludedBy = ({ uses }: BuiltBlock, levelWindow: LevelWindow): MechanicUse | undefined =>
  uses.find(({ mechanic, params }) => mechanic.exists?.(levelWindow, params) === false);

/** What each of a block's mechanics adds to the player's reach. One that does not say may add anything. */
export const reachOf = ({ uses }: BuiltBlock, physics: Physics): Reach[] =>
  uses.flatMap(({ mechanic, params }) =>
    mechanic.reach === 'unchanged'
      ? []
      : (mechanic.reach?.(params, physics) ?? { rise: Infinity, gap: Infinity }),
  );

export const isDeadly = ({ uses }: BuiltBlock): boolean => uses.some(({ mechanic }) => mechanic.deadly);
