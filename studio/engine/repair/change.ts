import type { JsonEdit } from '../document/edit';
import { toPath, type JsonObject } from '../document/pointer';
import type { LevelDocument } from '../level/document';

/** One thing done to a level. */
export interface Change {
  /** Such as "gap 132 → 102". */
  label: string;
  /** What it is done to, such as "Step 3". */
  subject: string;
  edits: JsonEdit[];
  /** In pixels, or what is felt to be as large. */
  size: number;
}

export const setTo = (pointer: string, value: unknown): JsonEdit => ({ op: 'set', pointer, value });

function edited(holder: unknown, [key, ...rest]: string[], edit: JsonEdit): unknown {
  const isRemoved = rest.length === 0 && edit.op === 'remove';
  if (key === undefined) return 'value' in edit ? edit.value : undefined;
  if (Array.isArray(holder))
    return isRemoved ? holder.toSpliced(+key, 1) : holder.with(+key, edited(holder[+key], rest, edit));
  // A mechanic that is `true` has no keys yet.
  const copy: JsonObject = { ...(typeof holder === 'object' && holder) };
  if (isRemoved) delete copy[key];
  else copy[key] = edited(copy[key], rest, edit);
  return copy;
}

const pointersOf = ({ edits }: Change): string => edits.map(({ op, pointer }) => op + pointer).join();

/** A second turn of one dial joins the first: "gap 174 → 117" and "gap 117 → 92" make "gap 174 → 92". */
export function withChange(changes: readonly Change[], next: Change): Change[] {
  const at = changes.findIndex((each) => pointersOf(each) === pointersOf(next));
  const [from, to] = [changes[at]?.label ?? '', next.label].map((label) => label.split(' → '));
  if (from.length !== 2 || to.length !== 2 || changes.slice(at).some(shiftsPointers))
    return [...changes, next];
  return changes.with(at, { ...next, label: `${from[0]} → ${to[1]}`, size: changes[at].size + next.size });
}

/** Whether it takes an item out of a list, so that later pointers mean other items. */
export const shiftsPointers = ({ edits }: Change): boolean =>
  edits.some(({ op, pointer }) => op === 'remove' && /\/\d+$/.test(pointer));

export const changed = (level: LevelDocument, { edits }: Pick<Change, 'edits'>): LevelDocument =>
  edits.reduce((result, edit) => edited(result, toPath(edit.pointer), edit) as LevelDocument, level);
