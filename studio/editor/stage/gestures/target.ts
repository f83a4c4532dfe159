// The things that can be handled on the stage, and what a change of shape means for each.
import type { JsonEdit } from '../../../engine/document/edit';
import { isWithin } from '../../../engine/document/pointer';
import { anchorTo, resolveAnchor } from '../../../engine/level/anchor';
import type { Anchor, LevelDocument, Quarter } from '../../../engine/level/document';
import type { Outline, StepOutline } from '../../../engine/level/outline';
import { layPath, type LaidStep, type Platform } from '../../../engine/level/path';
import type { Rect, Size } from '../../../engine/maths/geometry';
import {
  NARROWEST_PLATFORM,
  reshapeAnchor,
  reshapeStart,
  reshapeStep,
  SMALLEST_BLOCK,
  type Grip,
} from './reshape';
import { strings } from './strings';

export interface Target {
  kind: 'start' | 'step' | 'extra' | 'goal';
  pointer: string;
  /** As messages call it: `Step 3`. */
  name: string;
  /** As the builder lays it out: at the reference size, in the frame of `quarter`. */
  rect: Rect;
  quarter: Quarter;
  anchor: Anchor;
  laid?: LaidStep;
  /** Its handles. */
  grips: Exclude<Grip, 'body'>[];
  smallest: number;
  /** Why it cannot be moved, if it cannot. */
  fixedBecause?: string;
  /** For an extra: its `kind`. */
  extraKind?: string;
  /** For a goal that is not placed freely: the pointer of its platform. */
  standsOn?: string;
}

const LEFT = { x: -1, y: 0 };
const RIGHT = { x: 1, y: 0 };
const ALL_ROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** Handles would bury a block as small as a goal. */
const TOKEN_SIDE = 34;
/** A block that is wider and taller than this is a region, such as wind, that steps may stand in. */
const REGION_SIDE = 80;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function platformTarget(level: LevelDocument, platform: Platform): Omit<Target, 'kind' | 'name' | 'grips'> {
  const { pointer, rect, quarter, step = level.start } = platform;
  const anchor = anchorTo(rect, step, level.reference, quarter);
  return { pointer, rect, quarter, anchor, smallest: NARROWEST_PLATFORM };
}

function stepTarget(level: LevelDocument, laid: LaidStep): Target {
  const { step, direction, number } = laid;
  const farEnd = direction === 1 ? RIGHT : LEFT;
  return {
    ...platformTarget(level, laid),
    kind: 'step',
    name: strings.step(number),
    laid,
    grips: step.pivot ? [] : step.catch ? [farEnd] : [LEFT, RIGHT],
    ...(step.catch && { fixedBecause: strings.catchIsFixed }),
  };
}

function anchoredTarget(
  level: LevelDocument,
  kind: 'extra' | 'goal',
  pointer: string,
  name: string,
  anchor: Anchor,
): Target {
  const rect = resolveAnchor(anchor, level.reference);
  const grips = Math.max(rect.w, rect.h) > TOKEN_SIDE ? ALL_ROUND : [];
  return {
    kind,
    pointer,
    name: name === 'solid' || name === 'goal' ? strings[name] : capitalised(name),
    ...(kind === 'extra' && { extraKind: name }),
    rect,
    quarter: 0,
    anchor,
    grips,
    smallest: SMALLEST_BLOCK,
  };
}

function listTargets(level: LevelDocument): Target[] {
  const { start, spawn, steps } = layPath(level);
  // A start on the floor has no platform, so it is held by the player who stands there.
  const hasPlatform = start.rect.h > 0;
  return [
    {
      ...platformTarget(level, hasPlatform ? start : { ...start, rect: spawn }),
      kind: 'start',
      name: strings.start,
      grips: hasPlatform ? [LEFT, RIGHT] : [],
    },
    ...steps.map((laid) => stepTarget(level, laid)),
    ...(level.goal ? [anchoredTarget(level, 'goal', '/goal', 'goal', level.goal)] : []),
    ...(level.extras ?? []).map(({ kind, rect }, index) =>
      anchoredTarget(level, 'extra', `/extras/${index}`, kind, rect),
    ),
  ];
}

const known = new WeakMap<LevelDocument, readonly Target[]>();

/** In the order in which they are met: the start, the steps, then the rest. */
export function targetsOf(level: LevelDocument): readonly Target[] {
  if (!known.has(level)) known.set(level, listTargets(level));
  return known.get(level)!;
}

/** The target that a pointer is in: `/steps/2/gap` is in `/steps/2`. */
export const targetAt = (
  targets: readonly Target[],
  pointer: string | null | undefined,
): Target | undefined => (pointer ? targets.find((target) => isWithin(pointer, target.pointer)) : undefined);

/** Those that are selected, in the order of `targets`. */
export function targetsAmong(targets: readonly Target[], selections: readonly string[]): Target[] {
  const selected = new Set(selections);
  return targets.filter(({ pointer }) => selected.has(pointer));
}

/** The edits that put a target on `rect`, which is measured as its own is. */
export function reshape(level: LevelDocument, target: Target, rect: Rect, carry = false): JsonEdit[] {
  if (target.kind === 'step') return reshapeStep(level, target.pointer, rect, carry);
  if (target.kind === 'start') return reshapeStart(level, target.rect, rect, carry);
  const pointer = target.kind === 'extra' ? `${target.pointer}/rect` : target.pointer;
  return reshapeAnchor(pointer, target.anchor, target.rect, rect);
}

/** As the target lies now, since under a drag the outline may be a few frames behind. */
export function jumpOnto({ pointer, laid }: Target, outline: Outline): StepOutline | undefined {
  const jump = outline.steps.find((step) => step.pointer === pointer);
  return jump && laid ? { ...jump, rect: laid.rect, from: laid.from, direction: laid.direction } : jump;
}

/** Where it rests in the world, in a window of any size. */
export const restOf = (target: Target, size: Size): Rect => resolveAnchor(target.anchor, size);

export const isRegion = ({ kind, extraKind, rect }: Target): boolean =>
  kind === 'extra' && extraKind !== 'solid' && Math.min(rect.w, rect.h) > REGION_SIDE;
