import type { JsonEdit } from '../../../engine/document/edit';
import { parentOf } from '../../../engine/document/pointer';
import { resolveAnchor } from '../../../engine/level/anchor';
import type { Extra, LevelDocument, Step } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import { overlaps, type Rect } from '../../../engine/maths/geometry';
import { slotsOf } from './add';
import type { Parts } from './copy';
import { Draft } from './draft';
import { riseOf, tidy } from './reach';

/** In px, so that a copy does not hide what is there. */
const STAGGER = 24;
const MOST_STAGGERS = 40;

/** How many times something must be staggered until it is clear. */
function staggers(isClear: (px: number) => boolean): number {
  for (let count = 0; count < MOST_STAGGERS; count++) if (isClear(count * STAGGER)) return count;
  return 0;
}

function insertSteps(draft: Draft, steps: readonly Step[], after: number, carry: boolean): string[] {
  const { level } = draft;
  const were = layPath(level).steps;
  const slots = slotsOf(level);
  const slot = slots.find(({ index }) => index >= after) ?? slots[slots.length - 1];
  const list = parentOf(slot.pointer);
  const pointers = steps.map((_, at) => `${list}/${Number(slot.pointer.slice(list.length + 1)) + at}`);
  if (level.steps || level.segments?.length) steps.forEach((step, at) => draft.insert(pointers[at], step));
  else draft.set('/steps', steps);
  if (level.goalOn !== undefined && level.goalOn >= slot.host)
    draft.set('/goalOn', level.goalOn + steps.length);
  if (carry) return pointers;

  const first = draft.path.steps[slot.index];
  const others = were.filter(({ quarter }) => quarter === slot.quarter);
  const lift = staggers(
    (px) => !others.some(({ rect }) => overlaps(rect, { ...first.rect, y: first.rect.y - px })),
  );
  if (lift > 0) draft.set(`${first.pointer}/rise`, riseOf(first) + lift * STAGGER);
  draft.layOn([...were.slice(0, slot.index), ...steps.map(() => undefined), ...were.slice(slot.index)]);
  return pointers;
}

function insertExtras(draft: Draft, extras: readonly Extra[]): string[] {
  const { reference, extras: held } = draft.level;
  const count = held?.length ?? 0;
  const corner = ({ x, y }: Rect, px = 0): string => `${Math.round(x + px)} ${Math.round(y - px)}`;
  const taken = new Set(held?.map(({ rect }) => corner(resolveAnchor(rect, reference))));
  const rects = extras.map(({ rect }) => resolveAnchor(rect, reference));
  const px = STAGGER * staggers((by) => !rects.some((rect) => taken.has(corner(rect, by))));
  const placed = extras.map((extra) => {
    const { ox = 0, oy = 0 } = extra.rect;
    return px === 0 ? extra : { ...extra, rect: { ...extra.rect, ox: tidy(ox + px), oy: tidy(oy - px) } };
  });
  const pointers = placed.map((_, at) => `/extras/${count + at}`);
  if (held) placed.forEach((extra, at) => draft.insert(pointers[at], extra));
  else draft.set('/extras', placed);
  return pointers;
}

/**
 * Steps join the path after its first `after` steps, and the others stay where they are, unless `carry` moves the
 * later ones on to make room. Extras go where they were, or beside what is already there.
 */
export function pasteParts(
  level: LevelDocument,
  { steps = [], extras = [] }: Parts,
  after: number,
  carry = false,
): { edits: JsonEdit[]; pointers: string[] } {
  const draft = new Draft(level);
  const pointers = [
    ...(steps.length > 0 ? insertSteps(draft, steps, after, carry) : []),
    ...(extras.length > 0 ? insertExtras(draft, extras) : []),
  ];
  return { edits: draft.edits, pointers };
}
