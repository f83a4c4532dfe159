import type { BuiltLevel } from '../level/build';
import type { Quarter } from '../level/document';
import { allowedBy } from '../level/levers';

/** Whether a search turns by `turns` when standing on a block (or on the floor, -1) in a quarter. */
export type TurnRule = (block: number, quarter: Quarter, turns: Quarter) => boolean;

export const turnAnywhere: TurnRule = () => true;

/**
 * Turns only on a pivot, and only the way that its segments say. A run found under this rule proves the path as
 * written, so it is looked for first. Undefined for a level that has no such path.
 */
export function writtenTurns({ source, path, blocks }: BuiltLevel): TurnRule | undefined {
  if (allowedBy(source).turn !== 'standing' || path.joints.length === 0 || path.start.quarter !== 0)
    return undefined;
  const joints = blocks.map((block) => path.joints.find((joint) => joint.last === block.step));
  return (block, quarter, turns) => joints[block]?.last.quarter === quarter && joints[block].turns === turns;
}
