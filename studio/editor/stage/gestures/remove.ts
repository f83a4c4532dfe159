import type { JsonEdit } from '../../../engine/document/edit';
import type { LevelDocument } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import { Draft } from './draft';
import type { Target } from './target';

/** Why a target cannot be deleted, if it cannot. */
export function keptBecause(level: LevelDocument, target: Target): string | undefined {
  if (target.kind === 'start') return 'Every level needs its start.';
  const turnsOnIt = layPath(level).joints.some(({ last }) => last.pointer === target.pointer);
  if (turnsOnIt && target.laid?.step.pivot) return 'The next segment turns on this pivot, so it has to stay.';
  return undefined;
}

/** The other steps stay where they are, unless `carry` closes the hole. The goal of a deleted step goes back by one. */
export function remove(level: LevelDocument, { kind, pointer }: Target, carry = false): JsonEdit[] {
  if (kind !== 'step') return [{ op: 'remove', pointer }];
  const { steps, hosts } = layPath(level);
  const index = steps.findIndex((laid) => laid.pointer === pointer);
  const draft = new Draft(level);
  draft.remove(pointer);
  if (!carry) draft.holdInPlace(index, steps.slice(index + 1));
  if (level.goalOn !== undefined && level.goalOn >= hosts.indexOf(steps[index]))
    draft.set('/goalOn', level.goalOn - 1);
  return draft.edits;
}
