// Joins two sets of changes to one pack.json, value by value.
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { isObject } from '../../engine/document/pointer';
import { jsonIn } from '../store/syntax';
import { listEdits, weave } from './order';

export interface Merge {
  /** Theirs, in its layout, with our changes made in it. */
  text: string;
  /** Both changed one value. The text has ours. */
  isConflict: boolean;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const membersOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});
const escaped = (key: string): string => key.replaceAll('~', '~0').replaceAll('/', '~1');

/** An item that stands in the place of one that has gone is that one, renamed. */
function renamesIn(base: string[], list: string[]): [string, string][] {
  const [before, after] = [new Set(base), new Set(list)];
  return base.flatMap((item, at) =>
    at < list.length && !after.has(item) && !before.has(list[at]) ? [[item, list[at]]] : [],
  );
}

function withRenames(...lists: [base: string[], ours: string[], theirs: string[]]): typeof lists {
  const [base, ours, theirs] = lists;
  const names = new Map([...renamesIn(base, ours), ...renamesIn(base, theirs)]);
  return lists.map((list) => [...new Set(list.map((item) => names.get(item) ?? item))]) as typeof lists;
}

/** What either added is there and what either removed is gone, in the order of the one that changed it. */
function mergeLists(base: string[], ours: string[], theirs: string[]): [list: string[], isConflict: boolean] {
  const [inBase, inOurs, inTheirs] = [new Set(base), new Set(ours), new Set(theirs)];
  const common = (list: string[]): string[] =>
    list.filter((item) => inBase.has(item) && inOurs.has(item) && inTheirs.has(item));
  const [weMoved, theyMoved] = [ours, theirs].map((list) => !isSame(common(list), common(base)));
  const [leader, follower] = weMoved ? [ours, theirs] : [theirs, ours];
  const kept = leader.filter((item) => !inBase.has(item) || (inOurs.has(item) && inTheirs.has(item)));
  const added = follower.filter((item) => !inBase.has(item) && !(inOurs.has(item) && inTheirs.has(item)));
  const isConflict = weMoved && theyMoved && !isSame(common(ours), common(theirs));
  return [weave(kept, follower, new Set(added)), isConflict];
}

export function mergePack(baseText: string, ourText: string, theirText: string): Merge {
  if (ourText === baseText || ourText === theirText) return { text: theirText, isConflict: false };
  if (theirText === baseText) return { text: ourText, isConflict: false };
  let isConflict = false;

  function editsAt(pointer: string, base: unknown, ours: unknown, theirs: unknown): JsonEdit[] {
    if (isSame(base, ours) || isSame(ours, theirs)) return [];
    if (isObject(ours) && isObject(theirs)) {
      const was = membersOf(base);
      return Object.keys({ ...was, ...ours }).flatMap((key) =>
        editsAt(`${pointer}/${escaped(key)}`, was[key], ours[key], theirs[key]),
      );
    }
    if (pointer === '/documents' && Array.isArray(ours) && Array.isArray(theirs)) {
      const [list, isTorn] = mergeLists(...withRenames(Array.isArray(base) ? base : [], ours, theirs));
      isConflict ||= isTorn;
      return listEdits(pointer, theirs, list);
    }
    isConflict ||= !isSame(base, theirs);
    return [ours === undefined ? { op: 'remove', pointer } : { op: 'set', pointer, value: ours }];
  }

  const [base, ours, theirs] = [baseText, ourText, theirText].map(jsonIn);
  if (!isObject(theirs)) return { text: ourText, isConflict: true };
  return { text: applyJsonEdits(theirText, editsAt('', base, ours, theirs)), isConflict };
}
