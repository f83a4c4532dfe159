import type { Tier } from '../../engine/level/document';
import type { Entry } from './game';

type Grouped = Pick<Entry, 'document'>;

export type GroupName = Tier | 'level' | 'board';

export const groupOf = ({ document }: Grouped): GroupName =>
  (document.kind === 'level' && document.tier) || document.kind;

interface Group<Item> {
  name?: GroupName;
  members: Item[];
}

/** Undefined unless there are several, and none comes twice. */
function runsOf<Item>(
  entries: readonly Item[],
  nameOf: (entry: Item) => GroupName,
): Group<Item>[] | undefined {
  const runs: Group<Item>[] = [];
  for (const entry of entries) {
    if (runs.at(-1)?.name !== nameOf(entry)) runs.push({ name: nameOf(entry), members: [] });
    runs.at(-1)!.members.push(entry);
  }
  return runs.length > 1 && new Set(runs.map(({ name }) => name)).size === runs.length ? runs : undefined;
}

/** The order of play is the author's, so there are headings only where it takes the tiers, or the kinds, one by one. */
export const inGroups = <Item extends Grouped>(entries: readonly Item[]): Group<Item>[] =>
  runsOf(entries, groupOf) ?? runsOf(entries, ({ document }) => document.kind) ?? [{ members: [...entries] }];
