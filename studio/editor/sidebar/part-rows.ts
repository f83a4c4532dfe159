import type { Severity } from '../../engine/finding';
import { layPath } from '../../engine/level/path';
import { selectableAt, type StudioState } from '../store';
import { partsOf, type Part } from './parts';

export interface PartRow extends Part {
  id: string;
  severity?: Severity;
  holdsGoal: boolean;
  opensSegment: boolean;
}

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
    severity: worst.get(part.pointer),
    holdsGoal: part.pointer === host?.pointer,
    opensSegment: /^\/segments\/[1-9]\d*\/steps\/0$/.test(part.pointer),
  }));
}
