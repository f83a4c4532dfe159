import type { JsonEdit } from '../../../engine/document/edit';
import {
  STEP_DEFAULTS,
  type Edges,
  type LevelDocument,
  type Quarter,
  type Step,
} from '../../../engine/level/document';
import { layPath, type LaidStep } from '../../../engine/level/path';
import { centreOf, type Rect } from '../../../engine/maths/geometry';
import { Draft } from './draft';
import { gapOf, riseOf, type Direction } from './reach';

/** A place in the list of steps where one more can go. */
export interface Slot {
  /** The pointer that the new step would have. */
  pointer: string;
  /** How many steps come before it. */
  index: number;
  /** What `goalOn` would call it. */
  host: number;
  /** The pointer of the platform before it. */
  after: string;
  from: Rect;
  quarter: Quarter;
  direction: Direction;
  /** Those of the platform before it, so that the two keep together when the window is resized. */
  edges: Edges;
  next?: LaidStep;
}

/** Every slot but those that would part a pivot from its turn, or a catch from its pivot. */
export function slotsOf(level: LevelDocument): Slot[] {
  const { hosts, steps, joints } = layPath(level);
  const slots: Slot[] = [];
  let segment = 0;
  let inSegment = 0;
  let index = 0;
  hosts.forEach((platform, host) => {
    const isStep = platform === steps[index];
    if (isStep) [index, inSegment] = [index + 1, inSegment + 1];
    else if (host > 0) [segment, inSegment] = [segment + 1, 0];
    const next: LaidStep | undefined = steps[index];
    if (next?.step.catch || (segment < joints.length && hosts[host + 1] !== next)) return;
    const { edge, vedge } = inSegment === 0 && segment > 0 ? ({} as Edges) : (platform.step ?? level.start);
    slots.push({
      pointer: `${level.segments?.length ? `/segments/${segment}` : ''}/steps/${inSegment}`,
      index,
      host: host + 1,
      after: platform.pointer,
      from: platform.rect,
      quarter: platform.quarter,
      direction: isStep ? steps[index - 1].direction : 1,
      edges: { ...(edge && { edge }), ...(vedge && { vedge }) },
      next,
    });
  });
  return slots;
}

/** A step that could be added: `rect` is at the reference size, in the slot's frame. */
export interface Addition {
  slot: Slot;
  rect: Rect;
}

/** The other steps stay where they are, unless `carry` moves the later ones on. `goalOn` keeps to its platform. */
export function addStep(level: LevelDocument, { slot, rect }: Addition, carry = false): JsonEdit[] {
  const { from, pointer } = slot;
  const direction = centreOf(rect).x < centreOf(from).x ? -1 : 1;
  const step: Step = {
    rise: riseOf({ from, rect }),
    gap: gapOf({ from, rect, direction }),
    ...(rect.w !== STEP_DEFAULTS.w && { w: rect.w }),
    ...(direction !== slot.direction && { turn: true }),
    ...slot.edges,
  };
  const draft = new Draft(level);
  if (level.steps || level.segments?.length) draft.insert(pointer, step);
  else draft.set('/steps', [step]);
  if (!carry) draft.holdInPlace(slot.index + 1, layPath(level).steps.slice(slot.index));
  if (level.goalOn !== undefined && level.goalOn >= slot.host) draft.set('/goalOn', level.goalOn + 1);
  return draft.edits;
}
