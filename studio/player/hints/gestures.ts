// The third rung: what to do to the window, from what is wrong with the one that the player is in.
import { resolveAnchor } from '../../engine/level/anchor';
import { excludedBy, type BuiltBlock, type BuiltLevel } from '../../engine/level/build';
import type { Quarter, Scheme } from '../../engine/level/document';
import { addQuarters } from '../../engine/level/frame';
import { allowedBy, otherScheme, playableSchemes, type Allowed } from '../../engine/level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../../engine/level/physics';
import { centreOf, type Point, type Size } from '../../engine/maths/geometry';
import type { LevelWindow } from '../../engine/registry/game';
import { needsOf, type Fault, type Need, type Subject } from './needs';

export interface Situation {
  window: Size;
  scheme: Scheme;
  quarter: Quarter;
  /** Its centre, in the world. */
  player: Point;
  /** Pointers of the blocks that the player has collected, or that have crumbled. */
  spent?: ReadonlySet<string>;
  /** Pointers of the blocks that do not exist now, a third party's mechanics counted. */
  absent?: ReadonlySet<string>;
}

/** Less (below 0) or more (above): 1 for a little, 2 for some, 3 for much. */
export type Pull = -3 | -2 | -1 | 0 | 1 | 2 | 3;

export interface Reason {
  subject: Subject;
  fault: Fault;
}

/** Holds no position and no size, so no wording can give one away. */
export type Gesture =
  /** Along the world's axes, whatever the quarter. */
  | { type: 'resize'; w: Pull; h: Pull; reason: Reason }
  | { type: 'scheme'; to: Scheme; reason: Reason }
  /** `isLater`: there is more of the path to walk first. */
  | { type: 'turn'; turns: 1 | 2 | 3; isLater: boolean }
  /** No one size, or no one scheme, has all that the level needs. */
  | { type: 'drag' | 'alternate' }
  /** Something is absent by a rule that cannot be read here: a sandboxed plugin's. */
  | { type: 'explore'; lever: 'resize' | 'scheme' }
  /** Nothing is seen to be wrong, and this lever is left to try. */
  | { type: 'try'; lever: 'resize' | 'drag' | 'scheme' | 'turn' | 'panes' };

const GRID_PX = 40;
/** Needs times sizes, at most. A very long level gets a coarser grid. */
const MOST_TESTS = 100_000;
const MOST_LIMITS = 12;

function lengthsToTry(level: BuiltLevel, axis: keyof Size, now: number, stride: number): number[] {
  const [least, most] = [SMALLEST_WINDOW[axis], LARGEST_WINDOW[axis]];
  const grid = Array.from({ length: (most - least) / stride + 1 }, (_, index) => least + index * stride);
  const limits = level.blocks.flatMap(({ uses }) =>
    uses.flatMap(
      ({ mechanic, params }) => mechanic.sizesToTry?.(params)[axis === 'w' ? 'widths' : 'heights'] ?? [],
    ),
  );
  const nearest = [...new Set(limits)].sort((a, b) => Math.abs(a - now) - Math.abs(b - now));
  const limitCount = Math.ceil((MOST_LIMITS * GRID_PX) / stride);
  const lengths = new Set([now, level.source.reference[axis], ...nearest.slice(0, limitCount), ...grid]);
  return [...lengths].filter((length) => length === now || (length >= least && length <= most));
}

/** The nearest first, starting with `now` itself. */
function sizesAround(level: BuiltLevel, now: Size, needCount: number): Size[] {
  const area = (LARGEST_WINDOW.w - SMALLEST_WINDOW.w) * (LARGEST_WINDOW.h - SMALLEST_WINDOW.h);
  const stride = Math.max(GRID_PX, Math.ceil(Math.sqrt((area * needCount) / MOST_TESTS)));
  const heights = lengthsToTry(level, 'h', now.h, stride);
  const distance = ({ w, h }: Size): number => Math.abs(w - now.w) + Math.abs(h - now.h);
  return lengthsToTry(level, 'w', now.w, stride)
    .flatMap((w) => heights.map((h) => ({ w, h })))
    .sort((a, b) => distance(a) - distance(b));
}

function pullOf(from: number, to: number): Pull {
  const share = Math.abs(to - from) / from;
  return (Math.sign(to - from) * (share < 0.06 ? 1 : share < 0.22 ? 2 : 3)) as Pull;
}

const reasonOf = ({ subject, fault }: Need): Reason => ({ subject, fault });

const resizeTo = (to: Size, from: Size, need: Need): Gesture => ({
  type: 'resize',
  w: pullOf(from.w, to.w),
  h: pullOf(from.h, to.h),
  reason: reasonOf(need),
});

function distanceTo({ anchor }: Pick<BuiltBlock, 'anchor'>, { window, player }: Situation): number {
  const { x, y } = centreOf(resolveAnchor(anchor, window));
  return Math.hypot(x - player.x, y - player.y);
}

/** A gap is met at its near side: the far one is, by its very fault, a long way off. */
const nearestFirst = (needs: Need[], now: Situation): Need[] =>
  needs
    .map((need) => ({ need, distance: need.block ? distanceTo(need.from ?? need.block, now) : 0 }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ need }) => need);

function resizeGestures(level: BuiltLevel, needs: Need[], now: Situation, allowed: Allowed): Gesture[] {
  const schemes = allowed.flipScheme ? playableSchemes(level.source) : [now.scheme];
  const sizes = sizesAround(level, now.window, needs.length);
  const windowsOf = ({ w, h }: Size): LevelWindow[] => schemes.map((scheme) => ({ w, h, scheme }));
  const unmetIn = (size: Size, among = needs): Need[] => {
    const windows = windowsOf(size);
    return among.filter(({ isMet }) => !windows.some(isMet));
  };

  const unmet = unmetIn(now.window);
  let [best, left] = [now.window, unmet];
  for (const size of sizes) {
    if (left.length === 0) break;
    const there = unmetIn(size);
    if (there.length < left.length) [best, left] = [size, there];
  }

  const mending = (need: Need): Size | undefined => sizes.find((size) => windowsOf(size).some(need.isMet));
  if (allowed.dragWindow && left.some(mending)) {
    const next = nearestFirst(unmet, now).find(mending);
    return [...(next ? [resizeTo(mending(next)!, now.window, next)] : []), { type: 'drag' }];
  }
  const mended = unmet.find((need) => !left.includes(need));
  return mended ? [resizeTo(best, now.window, mended)] : [];
}

function schemeGestures(needs: Need[], now: Situation): Gesture[] {
  const to = otherScheme(now.scheme);
  const [here, there] = [now.scheme, to].map((scheme) => ({ ...now.window, scheme }));
  const gained = needs.filter(({ isMet }) => !isMet(here) && isMet(there));
  if (gained.length === 0) return [];
  const losesSome = needs.some(({ isMet }) => isMet(here) && !isMet(there));
  return [losesSome ? { type: 'alternate' } : { type: 'scheme', to, reason: reasonOf(gained[0]) }];
}

/** Toward the quarter of the path's next stretch, or of the nearest step if no stretch is upright. */
function turnGestures({ blocks, path }: BuiltLevel, now: Situation): Gesture[] {
  const steps = blocks.filter((block) => block.step);
  const upright = steps.filter(({ facing }) => facing === now.quarter);
  const isAtStart = upright.length === 0 && path.start.quarter === now.quarter;
  const nearestOf = (among: BuiltBlock[]): BuiltBlock | undefined =>
    among.toSorted((a, b) => distanceTo(a, now) - distanceTo(b, now))[0];
  const own = nearestOf(upright);
  const next =
    own || isAtStart
      ? steps.slice(own?.step?.number).find(({ facing }) => facing !== now.quarter)
      : nearestOf(steps);
  if (!next) return [];
  return [{ type: 'turn', turns: addQuarters(next.facing, -now.quarter) as 1 | 2 | 3, isLater: !!own }];
}

function leversOf(allowed: Allowed): Extract<Gesture, { type: 'try' }>['lever'][] {
  return [
    ...(allowed.pickWindow ? [allowed.dragWindow ? ('drag' as const) : ('resize' as const)] : []),
    ...(allowed.movePane ? ['panes' as const] : []),
    ...(allowed.flipScheme ? ['scheme' as const] : []),
    ...(allowed.turn === 'never' ? [] : ['turn' as const]),
  ];
}

function exploring({ blocks }: BuiltLevel, now: Situation, allowed: Allowed): Gesture[] {
  const here = { ...now.window, scheme: now.scheme };
  if (!blocks.some((block) => now.absent?.has(block.pointer) && !excludedBy(block, here))) return [];
  return [
    ...(allowed.pickWindow ? ['resize' as const] : []),
    ...(allowed.flipScheme ? ['scheme' as const] : []),
  ].map((lever) => ({ type: 'explore', lever }));
}

/** Only what the level's levers allow, so nothing for a level that has none. */
export function gesturesFor(level: BuiltLevel, now: Situation): Gesture[] {
  const allowed = allowedBy(level.source);
  // Any one goal wins, so with several none is needed.
  const hasOneGoal = level.blocks.filter(({ kind }) => kind === 'goal').length === 1;
  const needs = needsOf(level, allowed.dragWindow).filter(
    ({ subject, block }) =>
      (subject !== 'goal' || hasOneGoal) && !(subject === 'pickup' && now.spent?.has(block!.pointer)),
  );
  const gestures = [
    ...(allowed.pickWindow ? resizeGestures(level, needs, now, allowed) : []),
    ...(allowed.flipScheme ? schemeGestures(needs, now) : []),
    ...(allowed.turn === 'never' ? [] : turnGestures(level, now)),
    ...exploring(level, now, allowed),
  ];
  if (gestures.length === 0) return leversOf(allowed).map((lever) => ({ type: 'try', lever }));
  // Whatever else is wrong, the second pane has to be moved.
  return allowed.movePane ? [{ type: 'try', lever: 'panes' }, ...gestures] : gestures;
}
