// Adding a quarter turn to the end of the path, and taking turns away.
import type { JsonEdit } from '../../../../engine/document/edit';
import { anchorTo } from '../../../../engine/level/anchor';
import {
  STEP_DEFAULTS,
  type LevelDocument,
  type Segment,
  type Step,
} from '../../../../engine/level/document';
import { addQuarters, frameSize, toFrame, toWorld } from '../../../../engine/level/frame';
import { allowedBy } from '../../../../engine/level/levers';
import { layPath, PIVOT_SIDE, type LaidStep } from '../../../../engine/level/path';
import { PLAYER, type Physics } from '../../../../engine/level/physics';
import { highestRise, widestStandingGap } from '../../../../engine/level/reach';
import { WINDOW_MARGIN } from '../../../../engine/level/refusals';
import { overlaps, type Rect } from '../../../../engine/maths/geometry';
import { isRegion, targetsOf } from '../../gestures/target';
import { setLever } from './levers';
import { edgesFor } from './pins';

/** The wall that becomes the floor. */
export type Wall = 'left' | 'right';

export interface Turn {
  edits: JsonEdit[];
  /** The level once they are made. */
  level: LevelDocument;
  /** The last step of the new segment. */
  pointer: string;
}

// Each list starts with the favourite. Rises and gaps are shares of what the level's physics allows.
const PIVOT_RISES = [0.5, 0, -0.5, 0.9, -1, -1.5, -2, -2.75, -3.5];
const PIVOT_GAPS = [0.8, 0.5, 1, 0.2];
const CATCH_WIDTHS = [STEP_DEFAULTS.w, 90, 64];
const NEXT_STEPS = [0.6, 0, -0.6].flatMap((rise) => [STEP_DEFAULTS.w, 80].map((w) => ({ rise, w })));
const HEADROOM = PLAYER.h + 8;
const ELBOW_ROOM = 8;

const segmentsOf = ({ segments, designedFor = 0, steps = [] }: LevelDocument): Segment[] =>
  segments?.length ? segments : [{ designedFor, steps }];

const sized = (w: number): Step => (w === STEP_DEFAULTS.w ? {} : { w });

/** Whether a step lies inside the window, with room to stand on it. */
function fits(level: LevelDocument, { rect, quarter }: LaidStep, taken: readonly Rect[]): boolean {
  const { reference } = level;
  const frame = frameSize(reference, quarter);
  const { x, y, w, h } = rect;
  const isInside =
    x >= WINDOW_MARGIN &&
    x + w <= frame.w - WINDOW_MARGIN &&
    y >= HEADROOM &&
    y + h <= frame.h - WINDOW_MARGIN;
  const room = { x: x - ELBOW_ROOM, y: y - HEADROOM, w: w + 2 * ELBOW_ROOM, h: h + HEADROOM };
  return isInside && !taken.some((other) => overlaps(room, toFrame(other, reference, quarter)));
}

function editsFor(level: LevelDocument, segments: Segment[], pivot: Step | undefined): JsonEdit[] {
  const count = level.segments?.length ?? 0;
  const path: JsonEdit[] =
    count === 0
      ? [
          { op: 'set', pointer: '/segments', value: segments },
          { op: 'remove', pointer: '/steps' },
          { op: 'remove', pointer: '/designedFor' },
        ]
      : [
          ...(pivot
            ? [{ op: 'insert', pointer: `/segments/${count - 1}/steps/-`, value: pivot } as const]
            : []),
          { op: 'insert', pointer: '/segments/-', value: segments[count] },
        ];
  const lever = allowedBy(level).turn === 'never' ? setLever(level, 'turn-standing', true) : [];
  return [...path, { op: 'remove', pointer: '/goalOn' }, ...lever];
}

/**
 * The ways to end the path with a pivot, a catch and, where there is room, one more step, the best first. The builder
 * takes each of them. The goal goes to the new end.
 */
export function proposeTurns(level: LevelDocument, physics: Physics, wall: Wall): Turn[] {
  const { reference } = level;
  const before = segmentsOf(level);
  const { hosts, steps, start, spawn } = layPath(level);
  const last = hosts[hosts.length - 1];
  const travel = last === steps.at(-1) ? steps.at(-1)!.direction : 1;
  const quarter = addQuarters(last.quarter, wall === 'left' ? 1 : 3);
  // All of it keeps to one corner of the window, or a resize would part the catch from its pivot.
  const corner = anchorTo(last.rect, last.step ?? level.start, reference, last.quarter);
  const edges = edgesFor(corner, quarter);
  const blocks = targetsOf(level).filter((target) => !isRegion(target) && !target.standsOn);
  const taken = [...blocks, { rect: spawn, quarter: start.quarter }].map((target) =>
    toWorld(target.rect, reference, target.quarter),
  );
  const rise = (share: number): number => Math.floor(share * highestRise(physics));
  const gap = (share: number): number => Math.floor(share * widestStandingGap(physics));

  // The catch stands across the path, so the pivot is met going toward the wall.
  const doublesBack = (wall === 'right') !== (travel === 1);
  const endsOnPivot = last === steps.at(-1) && last.rect.h === PIVOT_SIDE;
  const pivots = endsOnPivot
    ? [undefined]
    : PIVOT_RISES.flatMap((up) =>
        PIVOT_GAPS.map((across): Step => ({
          rise: rise(up),
          gap: gap(across),
          ...(doublesBack && { turn: true }),
          pivot: true,
          ...edgesFor(corner, last.quarter),
        })),
      );
  const nexts = NEXT_STEPS.map((next) => [
    { rise: rise(next.rise), gap: gap(0.7), ...sized(next.w), ...edges },
  ]);
  const ends = [...nexts, []].flatMap((next) =>
    CATCH_WIDTHS.map((w): Step[] => [{ catch: true, ...sized(w), ...edges }, ...next]),
  );

  function attempt(pivot: Step | undefined, end: Step[]): Turn | undefined {
    const ending = before[before.length - 1];
    const segments = [
      ...before.slice(0, -1),
      { ...ending, steps: pivot ? [...ending.steps, pivot] : ending.steps },
      { designedFor: quarter, steps: end },
    ];
    const { steps: _steps, designedFor, goalOn: _goalOn, ...rest } = level;
    const levers =
      allowedBy(level).turn === 'never' ? [...(level.levers ?? []), 'turn-standing' as const] : level.levers;
    const turned = { ...rest, ...(level.segments?.length && { designedFor }), levers, segments };
    const added = layPath(turned).steps.slice(steps.length);
    if (!added.every((laid) => fits(level, laid, taken))) return undefined;
    return {
      edits: editsFor(level, segments, pivot),
      level: turned,
      pointer: added[added.length - 1].pointer,
    };
  }

  const isBare = ({ level: turned }: Turn): number => Number(turned.segments!.at(-1)!.steps.length === 1);
  return pivots
    .flatMap((pivot) => {
      for (const end of ends) {
        const turn = attempt(pivot, end);
        if (turn) return [turn];
      }
      return [];
    })
    .sort((a, b) => isBare(a) - isBare(b));
}

/** Removes the segment at `index`, which is not the first, with its pivot and all that follows. */
export function removeSegments(level: LevelDocument, index: number): JsonEdit[] {
  const segments = level.segments ?? [];
  if (index < 1 || index >= segments.length) return [];
  const ending = segments[index - 1];
  const hasPivot = ending.steps.at(-1)?.pivot === true;
  const steps = hasPivot ? ending.steps.slice(0, -1) : ending.steps;
  const left = layPath({ ...level, segments: [...segments.slice(0, index - 1), { ...ending, steps }] });
  const edits: JsonEdit[] = [];
  const remove = (pointer: string): number => edits.push({ op: 'remove', pointer });
  if (index === 1) {
    const { quarter } = left.start;
    edits.push({ op: 'set', pointer: '/steps', value: steps });
    remove('/segments');
    if (quarter !== 0) edits.push({ op: 'set', pointer: '/designedFor', value: quarter });
    else {
      remove('/designedFor');
      edits.push(...setLever(level, 'turn-standing', false));
    }
  } else {
    for (let at = segments.length - 1; at >= index; at--) remove(`/segments/${at}`);
    if (hasPivot) remove(`/segments/${index - 1}/steps/${steps.length}`);
  }
  if ((level.goalOn ?? 0) >= left.hosts.length) remove('/goalOn');
  return edits;
}
