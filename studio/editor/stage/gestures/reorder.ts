// A step takes its jump with it to its new place in the path, so a level that could be run mostly still can.
import { applyJsonEdits } from '../../../engine/document/edit';
import { moveItems } from '../../../engine/document/move-items';
import { parentOf } from '../../../engine/document/pointer';
import type { LevelDocument } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import { jsonIn } from '../../store/syntax';
import { slotsOf } from './add';
import { Draft } from './draft';
import { strings } from './strings';

/** Why these steps cannot be put after the first `place` steps of the path, if they cannot. */
export function staysBecause(
  level: LevelDocument,
  pointers: readonly string[],
  place: number,
): string | undefined {
  const { steps, joints } = layPath(level);
  const turning = [
    ...joints.map(({ last }) => last).filter(({ step }) => step?.pivot),
    ...steps.filter(({ step, opensSegment }) => step.catch && opensSegment),
  ];
  if (turning.some(({ pointer }) => pointers.includes(pointer))) return strings.turnKeepsItsOrder;
  return slotsOf(level).some(({ index }) => index === place) ? undefined : strings.noPlaceInTurn;
}

/**
 * Puts steps after the first `place` steps of the path. Those before and after the stretch that changes stay where
 * they are, and `goalOn` keeps to its platform. Gives the new text, and the steps' new pointers.
 */
export function reorder(
  text: string,
  pointers: readonly string[],
  place: number,
): { text: string; pointers: string[] } {
  const level = jsonIn(text) as LevelDocument;
  const { steps, hosts } = layPath(level);
  const taken = new Set(pointers);
  const [moved, others] = [true, false].map((is) => steps.filter(({ pointer }) => taken.has(pointer) === is));
  const slot = slotsOf(level).find(({ index }) => index === place)!;
  const list = parentOf(slot.pointer);
  const ahead = others.filter(({ number }) => number <= place);
  const order = [...ahead, ...moved, ...others.slice(ahead.length)];
  if (order.every((laid, index) => laid === steps[index])) return { text, pointers: [...pointers] };

  const index = ahead.filter(({ pointer }) => parentOf(pointer) === list).length;
  const from = moved.map(({ pointer }) => pointer);
  const shuffled = moveItems(text, from, list, index);
  const draft = new Draft(jsonIn(shuffled) as LevelDocument);
  const lastChanged = order.findLastIndex((laid, at) => laid !== steps[at]);
  draft.layOn(order.map((was, at) => (at > lastChanged ? was : undefined)));

  const host = hosts[level.goalOn ?? -1];
  if (host) {
    const now = draft.path;
    const step = now.steps[order.findIndex((laid) => laid === host)];
    // The start and the joints keep their order among themselves.
    const rank = hosts.filter((each) => !steps.some((laid) => laid === each)).indexOf(host);
    const follows = step ?? now.hosts.filter((each) => !now.steps.some((laid) => laid === each))[rank];
    draft.set('/goalOn', now.hosts.indexOf(follows));
  }
  return {
    text: applyJsonEdits(shuffled, draft.edits),
    pointers: moved.map((_, at) => `${list}/${index + at}`),
  };
}
