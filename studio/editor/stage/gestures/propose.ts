// Where a new step should go: for the "+" beside a platform, and for a double click.
import { STEP_DEFAULTS, type LevelDocument, type Quarter } from '../../../engine/level/document';
import { frameSize, toFrame, toWorld } from '../../../engine/level/frame';
import type { Outline } from '../../../engine/level/outline';
import { PLATFORM_THICKNESS } from '../../../engine/level/path';
import { PLAYER } from '../../../engine/level/physics';
import { highestRise, widestGap } from '../../../engine/level/reach';
import { WINDOW_MARGIN } from '../../../engine/level/refusals';
import { anchorTo, resolveAnchor } from '../../../engine/level/anchor';
import { centreOf, clamp, overlaps, type Point, type Rect, type Size } from '../../../engine/maths/geometry';
import { slotsOf, type Addition, type Slot } from './add';
import { sideOf } from './draft';
import { overreach, type Direction } from './reach';
import { isRegion, targetsOf } from './target';

const STILL = { x: 0, y: 0 };
// Each list starts with the favourite. Rises and gaps are shares of what the level's physics allows.
const RISES = [0.55, 0.85, 1, 0.25, 0, -0.55, -1];
const GAPS = [0.5, 0.3, 0.7];
const WIDTHS = [STEP_DEFAULTS.w, 80];
const COST = { doublingBack: 9, narrower: 5, strandsNext: 40, outOfReach: 1000 };
/** Past the edge, where the level then offers to grow: one that scrolls would sooner do that than double back. */
const COST_PAST_EDGE = { scrolling: 4, fixed: 30 };
/** Room over a platform to stand in, and under it for the platform below. */
const HEADROOM = PLAYER.h + 8;
const ELBOW_ROOM = 12;

const isInside = ({ x, y, w, h }: Rect, frame: Size): boolean =>
  x >= WINDOW_MARGIN && x + w <= frame.w - WINDOW_MARGIN && y >= PLAYER.h && y + h <= frame.h - WINDOW_MARGIN;

const canJump = (outline: Outline, from: Rect, rect: Rect, usual: Direction, sweep = STILL): boolean =>
  !overreach(outline, { from, rect, direction: sideOf(from, rect, usual), sweep });

/** Whether the step after a slot can be reached from `from`. */
function leadsOn(outline: Outline, { next }: Slot, from: Rect): boolean {
  if (!next || next.isAssisted) return true;
  return canJump(outline, from, next.rect, next.direction, outline.steps[next.number - 1]?.sweep);
}

function* candidates(
  { physics }: Outline,
  { from, direction: ahead }: Slot,
): Generator<[Rect, cost: number]> {
  for (const direction of [ahead, -ahead])
    for (const [narrower, w] of WIDTHS.entries())
      for (const [riseRank, riseShare] of RISES.entries())
        for (const [gapRank, gapShare] of GAPS.entries()) {
          const gap = Math.max(1, Math.floor(gapShare * widestGap(physics, 0)));
          const x = direction === 1 ? from.x + from.w + gap : from.x - gap - w;
          const y = from.y - Math.floor(riseShare * highestRise(physics));
          const cost =
            riseRank + gapRank + narrower * COST.narrower + (direction === ahead ? 0 : COST.doublingBack);
          yield [{ x, y, w, h: PLATFORM_THICKNESS }, cost];
        }
}

/** A step to follow the platform at `after`: within reach, clear of the rest and, by choice, inside the window. */
export function proposeStep(level: LevelDocument, outline: Outline, after: string): Addition | undefined {
  const slot = slotsOf(level).find((each) => each.after === after);
  if (!slot) return undefined;
  const { reference } = level;
  const frame = frameSize(reference, slot.quarter);
  const taken = targetsOf(level)
    .filter((target) => !isRegion(target))
    .map(({ rect, quarter }) => toFrame(toWorld(rect, reference, quarter), reference, slot.quarter));

  let best: { rect: Rect; cost: number } | undefined;
  for (const [rect, ownCost] of candidates(outline, slot)) {
    if (best && ownCost >= best.cost) continue;
    const isPastEdge = !isInside(rect, frame);
    if (isPastEdge && rect.y + rect.h > frame.h - WINDOW_MARGIN) continue;
    if (!canJump(outline, slot.from, rect, slot.direction)) continue;
    const room = {
      x: rect.x - ELBOW_ROOM,
      y: rect.y - HEADROOM,
      w: rect.w + 2 * ELBOW_ROOM,
      h: rect.h + 2 * HEADROOM,
    };
    if (taken.some((other) => overlaps(room, other))) continue;
    const cost =
      ownCost +
      (isPastEdge ? COST_PAST_EDGE[level.scroll ? 'scrolling' : 'fixed'] : 0) +
      (leadsOn(outline, slot, rect) ? 0 : COST.strandsNext);
    if (!best || cost < best.cost) best = { rect, cost };
  }
  return best && { slot, rect: best.rect };
}

/** Where an addition would rest in the world, in a window of any size. */
export const restOfAddition = ({ reference }: LevelDocument, { slot, rect }: Addition, size: Size): Rect =>
  resolveAnchor(anchorTo(rect, slot.edges, reference, slot.quarter), size);

function distance(a: Rect, b: Rect): number {
  const [from, to] = [centreOf(a), centreOf(b)];
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * A step centred on `point`, which is in the frame of `quarter` in a window of `size`. It joins the path where it
 * leaves the fewest jumps out of reach, and then where it makes the smallest detour.
 */
export function proposeStepAt(
  level: LevelDocument,
  outline: Outline,
  point: Point,
  quarter: Quarter,
  size: Size,
): Addition | undefined {
  const frame = frameSize(level.reference, quarter);
  const { w } = STEP_DEFAULTS;
  let best: { addition: Addition; cost: number } | undefined;
  for (const slot of slotsOf(level)) {
    if (slot.quarter !== quarter) continue;
    const { from, next } = slot;
    const shown = toFrame(restOfAddition(level, { slot, rect: from }, size), size, quarter);
    const x = from.x + Math.round(point.x - w / 2 - shown.x);
    const y = from.y + Math.round(point.y - PLATFORM_THICKNESS / 2 - shown.y);
    const rect = {
      x: clamp(x, WINDOW_MARGIN, frame.w - WINDOW_MARGIN - w),
      y: clamp(y, PLAYER.h, frame.h - WINDOW_MARGIN),
      w,
      h: PLATFORM_THICKNESS,
    };
    const brokenJumps =
      Number(!canJump(outline, from, rect, slot.direction)) +
      Number(!leadsOn(outline, slot, rect)) -
      Number(!leadsOn(outline, slot, from));
    const detour = distance(from, rect) + (next ? distance(rect, next.rect) - distance(from, next.rect) : 0);
    const cost = brokenJumps * COST.outOfReach + detour;
    if (!best || cost < best.cost) best = { addition: { slot, rect }, cost };
  }
  return best?.addition;
}
