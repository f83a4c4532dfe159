// The first two rungs: what a level is made of, and what each thing does.
import type { LevelDocument } from '../../engine/level/document';
import { allowedBy } from '../../engine/level/levers';
import { layPath } from '../../engine/level/path';
import type { MechanicInfo } from '../../engine/registry/registry';
import { saidIn } from '../../views/language';
import { hintStrings } from './strings';

export type MechanicWords = Pick<MechanicInfo, 'key' | 'title' | 'hint'>;
export type Topic = Pick<MechanicInfo, 'title' | 'hint'>;

/** Levers, then mechanics. A level that has neither is about the jump. */
export function topicsOf(level: LevelDocument, mechanics: readonly MechanicWords[]): Topic[] {
  const { pickWindow, dragWindow, flipScheme, movePane, turn } = allowedBy(level);
  const { levers, basics, deadlyFloor } = hintStrings;
  const holders: Record<string, unknown>[] = [
    ...layPath(level).steps.map(({ step }) => step),
    ...(level.extras ?? []),
  ];
  const isUsed = ({ key }: MechanicWords): boolean =>
    holders.some((holder) => holder.kind === key || (Object.hasOwn(holder, key) && holder[key] !== false));
  const topics = [
    ...(pickWindow ? [dragWindow ? levers.drag : levers.resize] : []),
    ...(movePane ? [levers.panes] : []),
    ...(flipScheme ? [levers.scheme] : []),
    ...(turn === 'never' ? [] : [levers[turn]]),
    ...mechanics.filter(isUsed).map(saidIn),
  ];
  return [...(topics.length > 0 ? topics : basics), ...(level.floor === 'deadly' ? [deadlyFloor] : [])];
}
