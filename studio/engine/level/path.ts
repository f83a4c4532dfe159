// Lays the start and the steps out, each from the one before, at the reference size.
import type { Rect } from '../maths/geometry';
import { START_DEFAULTS, STEP_DEFAULTS, type LevelDocument, type Quarter, type Step } from './document';
import { addQuarters, frameSize, toFrame, toWorld } from './frame';
import { PLAYER } from './physics';

export const PLATFORM_THICKNESS = 14;
export const PIVOT_SIDE = 70;
const CATCH_DROP = 90;
const CATCH_CLEARANCE = 4;
const SPAWN_INSET = 14;
/** The stretch of floor that stands for the start platform when there is none. */
const FLOOR_START_WIDTH = 120;

export interface Platform {
  pointer: string;
  /** In the frame of `quarter`. */
  rect: Rect;
  quarter: Quarter;
  /** Left out for the start. */
  step?: Step;
}

export interface LaidStep extends Platform {
  step: Step;
  number: number;
  direction: 1 | -1;
  from: Rect;
  /** Whether it is the first step after a quarter turn. */
  opensSegment: boolean;
  /** Whether the reach is waived: by `assisted`, or as only one end of the jump travels with the second pane. */
  isAssisted: boolean;
}

/** Where one segment meets the next. */
export interface Joint {
  pointer: string;
  turns: Quarter;
  last: Platform;
}

export interface Path {
  start: Platform;
  /** In the start's frame. */
  spawn: Rect;
  steps: LaidStep[];
  joints: Joint[];
  /** What `goalOn` counts: the start, the steps, and at each joint the last platform again, in the new frame. */
  hosts: Platform[];
}

function layStart({ start, reference }: LevelDocument, quarter: Quarter): Pick<Path, 'start' | 'spawn'> {
  const { x, up = START_DEFAULTS.up, w = START_DEFAULTS.w } = start;
  const y = frameSize(reference, quarter).h - up;
  const rect = up > 0 ? { x, y, w, h: PLATFORM_THICKNESS } : { x, y, w: FLOOR_START_WIDTH, h: 0 };
  return {
    start: { pointer: '/start', rect, quarter },
    spawn: { x: up > 0 ? x + SPAWN_INSET : x, y: y - PLAYER.h, ...PLAYER },
  };
}

function placeStep(step: Step, from: Rect, direction: 1 | -1): Rect {
  const gap = step.catch ? CATCH_CLEARANCE : (step.gap ?? STEP_DEFAULTS.gap);
  const rise = step.catch ? -CATCH_DROP : (step.rise ?? STEP_DEFAULTS.rise);
  const w = step.pivot ? PIVOT_SIDE : (step.w ?? STEP_DEFAULTS.w);
  const x = direction === 1 ? from.x + from.w + gap : from.x - gap - w;
  return { x, y: from.y - rise, w, h: step.pivot ? PIVOT_SIDE : PLATFORM_THICKNESS };
}

export function layPath(level: LevelDocument): Path {
  const { reference } = level;
  const segments = level.segments?.length
    ? level.segments.map((segment, index) => ({ ...segment, pointer: `/segments/${index}` }))
    : [{ designedFor: level.designedFor, steps: level.steps ?? [], pointer: '' }];
  const first = layStart(level, segments[0].designedFor ?? level.designedFor ?? 0);
  const path: Path = { ...first, steps: [], joints: [], hosts: [first.start] };

  let last = path.start;
  segments.forEach((segment, segmentIndex) => {
    const quarter = segment.designedFor ?? last.quarter;
    const turns = addQuarters(quarter, -last.quarter);
    if (segmentIndex > 0) {
      path.joints.push({ pointer: segment.pointer, turns, last });
      last = {
        ...last,
        quarter,
        rect: toFrame(toWorld(last.rect, reference, last.quarter), reference, quarter),
      };
      path.hosts.push(last);
    }
    let direction: 1 | -1 = 1;
    segment.steps.forEach((step, index) => {
      if (step.catch) direction = turns === 1 ? -1 : 1;
      else if (step.turn) direction = direction === 1 ? -1 : 1;
      const laid: LaidStep = {
        pointer: `${segment.pointer}/steps/${index}`,
        rect: placeStep(step, last.rect, direction),
        quarter,
        step,
        number: path.steps.length + 1,
        direction,
        from: last.rect,
        opensSegment: segmentIndex > 0 && index === 0,
        isAssisted: !!step.assisted || (!!level.panes && !step.pane !== !last.step?.pane),
      };
      path.steps.push(laid);
      path.hosts.push(laid);
      last = laid;
    });
  });
  return path;
}
