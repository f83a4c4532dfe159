import type { JsonEdit } from '../../../engine/document/edit';
import type { LevelDocument } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import { Draft } from './draft';
import { strings } from './strings';
import type { Target } from './target';

/** Why a target cannot be deleted, if it cannot. */
export function keptBecause(level: LevelDocument, target: Target): string | undefined {
  if (target.kind === 'start') return strings.startIsKept;
  if (target.standsOn) return strings.goalIsKept;
  const turnsOnIt =
    target.laid?.step.pivot && layPath(level).joints.some(({ last }) => last.pointer === target.pointer);
  return turnsOnIt ? strings.pivotIsKept : undefined;
}

/**
 * The other steps stay where they are, unless `carry` closes the holes. The goal of a deleted step goes back to the
 * nearest platform that is left.
 */
export function removeAll(level: LevelDocument, targets: readonly Target[], carry = false): JsonEdit[] {
  const gone = new Set(targets.map(({ pointer }) => pointer));
  const { steps, hosts } = layPath(level);
  const extras = (level.extras ?? []).map((_, index) => `/extras/${index}`);
  const draft = new Draft(level);
  // From the end, so that the earlier pointers stay true.
  for (const pointer of [...steps.map((laid) => laid.pointer), '/goal', ...extras].reverse())
    if (gone.has(pointer)) draft.remove(pointer);
  if (!carry) draft.layOn(steps.filter(({ pointer }) => !gone.has(pointer)));
  if (level.goalOn !== undefined) {
    const passed = new Set(hosts.slice(0, level.goalOn + 1));
    const lost = steps.filter((laid) => passed.has(laid) && gone.has(laid.pointer));
    draft.set('/goalOn', level.goalOn - lost.length);
  }
  return draft.edits;
}

export const remove = (level: LevelDocument, target: Target, carry = false): JsonEdit[] =>
  removeAll(level, [target], carry);
