// The goal stands on a platform (`goalOn`, or the last), or is placed freely (`goal`). These take it between the two.
import type { JsonEdit } from '../../../engine/document/edit';
import { anchorTo, resolveAnchor } from '../../../engine/level/anchor';
import { GOAL_SIZE } from '../../../engine/level/build';
import type { Anchor, LevelDocument } from '../../../engine/level/document';
import { toFrame } from '../../../engine/level/frame';
import { layPath, type Platform } from '../../../engine/level/path';
import type { Rect, Size } from '../../../engine/maths/geometry';
import { tidy } from './reach';
import { strings } from './strings';
import { targetsOf, type Target } from './target';

/** How far the goal's foot may be above a platform's top, and below it, and still settle on it. */
const SETTLES = { above: 14, below: 32 };

/** The goal as it would stand on a platform. */
function goalOn({ start, reference }: LevelDocument, host: Platform, quarter = host.quarter): Target {
  const { x, y, w } = host.rect;
  const rect = { x: x + (w - GOAL_SIZE.w) / 2, y: y - GOAL_SIZE.h, ...GOAL_SIZE };
  const edges = { edge: host.step?.edge ?? start.edge, vedge: host.step?.vedge ?? start.vedge };
  return {
    kind: 'goal',
    pointer: '/goal',
    name: strings.goal,
    rect,
    quarter,
    anchor: anchorTo(rect, edges, reference, quarter),
    grips: [],
    smallest: 0,
    standsOn: host.pointer,
  };
}

const known = new WeakMap<LevelDocument, readonly Target[]>();

function withStandingGoal(level: LevelDocument): readonly Target[] {
  const targets = targetsOf(level);
  const { hosts, steps } = layPath(level);
  const host = level.goal ? undefined : hosts.at(level.goalOn ?? -1);
  // The builder lays it out in the last segment's frame, whichever segment its platform is in.
  return host ? targets.toSpliced(steps.length + 1, 0, goalOn(level, host, hosts.at(-1)!.quarter)) : targets;
}

/** All that can be selected: the targets, and a goal that stands on one of them, which has no JSON of its own. */
export function selectablesOf(level: LevelDocument): readonly Target[] {
  if (!known.has(level)) known.set(level, withStandingGoal(level));
  return known.get(level)!;
}

/** What `goalOn` would call the platform that a goal settles on, if let go at `rect` in a window of `size`. */
export function hostUnder(level: LevelDocument, rect: Rect, size: Size): number | undefined {
  let best: { index: number; off: number } | undefined;
  for (const [index, host] of layPath(level).hosts.entries()) {
    const held = toFrame(rect, size, host.quarter);
    const seat = toFrame(resolveAnchor(goalOn(level, host).anchor, size), size, host.quarter);
    const along = Math.abs(held.x + held.w / 2 - seat.x - seat.w / 2);
    const sunk = held.y + held.h - seat.y - seat.h;
    if (along > host.rect.w / 2 || sunk < -SETTLES.above || sunk > SETTLES.below) continue;
    if (!best || Math.abs(sunk) < best.off) best = { index, off: Math.abs(sunk) };
  }
  return best?.index;
}

/**
 * Stands the goal on the platform that `goalOn` calls `host`. The last needs no key. One that is not upright
 * together with the last cannot hold a goal by number, so there the goal is placed freely, to the same effect.
 */
export function standGoal(level: LevelDocument, host: number): JsonEdit[] {
  const { hosts } = layPath(level);
  if (hosts[host].quarter !== hosts.at(-1)!.quarter) {
    const seat = goalOn(level, hosts[host]);
    return freeGoal(level, seat, resolveAnchor(seat.anchor, level.reference));
  }
  const isWritten = host === (level.goalOn ?? hosts.length - 1);
  return [
    ...(level.goal ? [{ op: 'remove', pointer: '/goal' } as const] : []),
    ...(isWritten ? [] : [{ op: 'set', pointer: '/goalOn', value: host } as const]),
  ];
}

/** Takes a standing goal off its platform and puts it on `rect`, in the world. It keeps the platform's pins. */
export function freeGoal(
  level: LevelDocument,
  { anchor: { ax = 0, ay = 0 } }: Target,
  rect: Rect,
): JsonEdit[] {
  const { w, h } = level.reference;
  const [ox, oy] = [tidy(rect.x - ax * w), tidy(rect.y - ay * h)];
  const value: Anchor = { ...(ax && { ax }), ...(ay && { ay }), ox, oy, ow: rect.w, oh: rect.h };
  return [
    { op: 'set', pointer: '/goal', value },
    ...(level.goalOn === undefined ? [] : [{ op: 'remove', pointer: '/goalOn' } as const]),
  ];
}
