import type { Tier } from '../../engine/level/document';
import type { Entry } from './game';

type Grouped = Pick<Entry, 'document'>;

export type GroupName = Tier | 'level' | 'board';

export const groupOf = ({ document }: Grouped): GroupName =>
  (document.kind === 'level' && document.tier) || document.kind;

/** The order of play is the author's, so there are headings only where it goes through the tiers one at a time. */
export function inGroups<Item extends Grouped>(
  entries: readonly Item[],
): { name?: GroupName; members: Item[] }[] {
  const runs: { name: GroupName; members: Item[] }[] = [];
  for (const entry of entries) {
    if (runs.at(-1)?.name !== groupOf(entry)) runs.push({ name: groupOf(entry), members: [] });
    runs.at(-1)!.members.push(entry);
  }
  const isOrderly = runs.length > 1 && new Set(runs.map(({ name }) => name)).size === runs.length;
  return isOrderly ? runs : [{ members: [...entries] }];
}
