// What a level asks of its window, read from its anchors and mechanics. No search runs here, so these are signs of a
// wrong window, and no proof.
import { anchorTo, resolveAnchor } from '../../engine/level/anchor';
import { excludedBy, isDeadly, type BuiltBlock, type BuiltLevel } from '../../engine/level/build';
import type { Anchor, Quarter } from '../../engine/level/document';
import { frameSize, toFrame } from '../../engine/level/frame';
import { PLAYER } from '../../engine/level/physics';
import { highestRise, widestGap } from '../../engine/level/reach';
import { centreOf, overlaps, type Point, type Rect, type Size } from '../../engine/maths/geometry';
import type { LevelWindow } from '../../engine/registry/game';

export type Subject = 'start' | 'step' | 'pickup' | 'goal' | 'gate';
export type Fault = 'absent' | 'outside' | 'far' | 'covered' | 'shut';

export interface Need {
  subject: Subject;
  fault: Fault;
  block?: BuiltBlock;
  /** For a block that is too far: the platform that it is reached from. */
  from?: { anchor: Anchor };
  isMet(window: LevelWindow): boolean;
}

/** A jump may pass the builder's comfortable reach by this factor before it is called too far. */
const STRETCH = 1.2;
/** Each wall is compared with every step in every size, which a level of thousands would make slow. */
const MOST_WALLS = 24;

type Placed = Pick<BuiltBlock, 'anchor' | 'facing' | 'sweep'>;

const rectIn = ({ anchor }: { anchor: Anchor }, size: Size, quarter: Quarter): Rect =>
  toFrame(resolveAnchor(anchor, size), size, quarter);

const movesWith = (a: Anchor, b: Anchor): boolean =>
  (['ax', 'ay', 'aw', 'ah'] as const).every((share) => (a[share] ?? 0) === (b[share] ?? 0));

const isExtra = ({ pointer }: BuiltBlock): boolean => pointer.startsWith('/extras/');
const isConditional = ({ uses }: BuiltBlock): boolean => uses.some(({ mechanic }) => mechanic.exists);

/** An extra that stands in the way. One that is wider than tall is there to be stood on. */
function isObstacle(block: BuiltBlock, { source, path }: BuiltLevel): boolean {
  const { w, h } = rectIn(block, source.reference, path.start.quarter);
  return isExtra(block) && (isDeadly(block) || (block.kind === 'solid' && h > w));
}

function subjectOf(block: BuiltBlock, level: BuiltLevel): Subject | undefined {
  if (block.kind === 'goal') return 'goal';
  if (block.uses.some(({ mechanic }) => mechanic.hooks?.wanted)) return 'pickup';
  if (isObstacle(block, level)) return isConditional(block) ? 'gate' : undefined;
  return block.step || (block.kind === 'solid' && isConditional(block)) ? 'step' : undefined;
}

/** Where the player has to be: on a step, or touching anything else. */
function spotOf(block: Placed, subject: Subject, size: Size): Rect {
  const rect = rectIn(block, size, block.facing);
  return subject === 'step' ? { ...rect, y: rect.y - PLAYER.h, h: PLAYER.h } : rect;
}

function isInside(block: Placed, subject: Subject, size: Size): boolean {
  const { x, y, w, h } = spotOf(block, subject, size);
  const frame = frameSize(size, block.facing);
  if (subject === 'step' || subject === 'start')
    return y >= 0 && y + h <= frame.h && x + w >= PLAYER.w && x <= frame.w - PLAYER.w;
  return overlaps({ x, y, w, h }, { x: 0, y: 0, ...frame });
}

/** The gap (x) and the rise (y) to stand on a step, or to touch anything else. */
function leap(from: Placed, to: Placed, subject: Subject, size: Size): Point {
  const [a, b] = [from, to].map((block) => rectIn(block, size, to.facing));
  const feet = subject === 'step' ? b.y : b.y + b.h + PLAYER.h;
  return { x: Math.max(0, b.x - a.x - a.w, a.x - b.x - b.w), y: a.y - feet };
}

/** Whether the floor of the block's quarter can be walked from end to end. */
function hasSafeFloor({ source, blocks }: BuiltLevel, { facing }: Placed): boolean {
  const floor = frameSize(source.reference, facing).h;
  const liesOnFloor = (block: BuiltBlock): boolean => {
    const { y, h } = rectIn(block, source.reference, facing);
    return y + h >= floor;
  };
  return source.floor !== 'deadly' && !blocks.some((block) => isDeadly(block) && liesOnFloor(block));
}

function nearEnough(
  level: BuiltLevel,
  from: Placed,
  to: Placed,
  subject: Subject,
  mayDrag: boolean,
): Need['isMet'] {
  const { physics, source } = level;
  // The author's own jump is taken on trust, as a bounce or a wind may make it. Under a drag it may be a ferry's.
  const written = mayDrag ? { x: 0, y: 0 } : leap(from, to, subject, source.reference);
  const rise = highestRise(physics) * STRETCH;
  const isFloorSafe = hasSafeFloor(level, to);
  return (size) => {
    const { x, y } = leap(from, to, subject, size);
    const spot = spotOf(to, subject, size);
    const isByFloor = isFloorSafe && frameSize(size, to.facing).h - spot.y - spot.h <= rise;
    return (
      isByFloor ||
      (x <= Math.max(written.x, widestGap(physics, y) * STRETCH + from.sweep.x + to.sweep.x) &&
        y <= Math.max(written.y, rise + from.sweep.y + to.sweep.y))
    );
  };
}

/** The platform that a block is reached from: the step before, or else the nearest at the reference size. */
function takeOffOf(block: BuiltBlock, platforms: Placed[], { source }: BuiltLevel): Placed {
  if (block.step) return platforms[block.step.number - 1];
  const distance = (platform: Placed): number => {
    const { x, y } = leap(platform, block, 'pickup', source.reference);
    return x + Math.abs(y + PLAYER.h);
  };
  return platforms.reduce((best, platform) => (distance(platform) < distance(best) ? platform : best));
}

function isUncovered(block: Placed, subject: Subject, walls: BuiltBlock[], window: LevelWindow): boolean {
  const spot = spotOf(block, subject, window);
  const middle = { ...centreOf(spot), w: 1, h: 1 };
  return walls.every((wall) => {
    const rect = rectIn(wall, window, block.facing);
    // A wall across a step is a gate or a hurdle: only one over its whole width takes it away.
    const covers = subject === 'step' ? rect.x <= spot.x && rect.x + rect.w >= spot.x + spot.w : true;
    return !covers || !overlaps(rect, middle) || excludedBy(wall, window);
  });
}

/** In the order of the path. With `mayDrag`, a gap that an edge can close counts even if it was written so. */
export function needsOf(level: BuiltLevel, mayDrag: boolean): Need[] {
  const { blocks, path, source, spawn } = level;
  const still = { facing: path.start.quarter, sweep: { x: 0, y: 0 } };
  const start = { ...still, anchor: anchorTo(path.start.rect, source.start, source.reference, still.facing) };
  const solids = blocks.filter((block) => block.kind === 'solid' && isExtra(block));
  const platforms = [start, ...blocks.filter((block) => block.step), ...solids];
  const walls = blocks
    .filter((block) => isExtra(block) && (block.kind === 'solid' || isDeadly(block)))
    .filter(({ sweep }) => sweep.x + sweep.y === 0)
    .slice(0, MOST_WALLS);

  const needs: Need[] = [];
  function place(placed: Placed, subject: Subject, block?: BuiltBlock): void {
    needs.push({ subject, block, fault: 'outside', isMet: (size) => isInside(placed, subject, size) });
    const others = walls.filter((wall) => !movesWith(wall.anchor, placed.anchor));
    const isMet: Need['isMet'] = (window) => isUncovered(placed, subject, others, window);
    if (others.length > 0) needs.push({ subject, block, fault: 'covered', isMet });
  }

  place({ ...still, anchor: spawn }, 'start');
  for (const block of blocks) {
    const subject = subjectOf(block, level);
    if (subject === 'gate')
      needs.push({ subject, block, fault: 'shut', isMet: (window) => !!excludedBy(block, window) });
    if (!subject || subject === 'gate') continue;
    if (isConditional(block))
      needs.push({ subject, block, fault: 'absent', isMet: (window) => !excludedBy(block, window) });
    place(block, subject, block);
    const from = takeOffOf(block, platforms, level);
    if (!movesWith(from.anchor, block.anchor))
      needs.push({
        subject,
        block,
        from,
        fault: 'far',
        isMet: nearEnough(level, from, block, subject, mayDrag),
      });
  }
  return needs;
}
