import { valueAt } from '../../engine/document/pointer';
import type { Severity } from '../../engine/finding';
import { layPath } from '../../engine/level/path';
import { said } from '../../views/language';
import { selectableAt, type StudioState } from '../store';
import { partsOf, type Part } from './parts';

export interface PartRow extends Part {
  id: string;
  severity?: Severity;
  holdsGoal: boolean;
  opensSegment: boolean;
}

/** The two steps of a quarter turn, by the titles that their switches have in the form. */
const ROLES = Object.entries({ pivot: 'Pivot', catch: 'Catch' });

const rolesOf = (level: unknown, pointer: string): string[] =>
  ROLES.filter(([key]) => valueAt(level, `${pointer}/${key}`)).map(([, title]) => said(title));

export function partRowsOf({
  level,
  mechanics,
  problems,
}: Pick<StudioState, 'level' | 'mechanics' | 'problems'>): PartRow[] {
  // Errors come first in the list, so they are entered last.
  const worst = new Map(
    problems.toReversed().map(({ pointer, severity }) => [selectableAt(pointer), severity]),
  );
  const host = level && !level.goal ? layPath(level).hosts.at(level.goalOn ?? -1) : undefined;
  return partsOf(level, mechanics).map((part) => ({
    ...part,
    id: part.pointer,
    mechanics: [...rolesOf(level, part.pointer), ...part.mechanics],
    severity: worst.get(part.pointer),
    holdsGoal: part.pointer === host?.pointer,
    opensSegment: /^\/segments\/[1-9]\d*\/steps\/0$/.test(part.pointer),
  }));
}
