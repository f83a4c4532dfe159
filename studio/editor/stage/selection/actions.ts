// What the selection's commands do to the open level. Each is one entry in the undo history.
import { LIMITS } from '../../../engine/document/limits';
import { createLevelReader } from '../../../engine/document/read';
import type { LevelDocument } from '../../../engine/level/document';
import { layPath } from '../../../engine/level/path';
import { useStudio } from '../../store';
import { following } from '../../store/types';
import { slotsOf } from '../gestures/add';
import { copyParts, isCopyable, type Parts } from '../gestures/copy';
import { freeGoal, standGoal } from '../gestures/goal';
import { pasteParts } from '../gestures/paste';
import { reorder, staysBecause } from '../gestures/reorder';
import { restOf, type Target } from '../gestures/target';
import { editableLevel, selectedNow } from '../overlay/commands';
import { notify } from '../stage-store';
import { copyOut } from './copy-out';
import { readParts } from './read-parts';
import { strings } from './strings';

export { deleteSelection, selectAll } from '../overlay/commands';

const read = following('mechanics', createLevelReader);

/** What was last copied by a command, for a browser that keeps the system's clipboard from the page. */
let held: { text: string; isWritten: boolean } | undefined;

/** Steps go after the last platform that is selected, or else at the end. */
function insert(level: LevelDocument, selected: readonly Target[], parts: Parts, carry: boolean): void {
  const { length } = layPath(level).steps;
  const count = [level.extras, parts.steps, parts.extras].reduce(
    (sum, list) => sum + (list?.length ?? 0),
    length,
  );
  if (count > LIMITS.blocks) return notify(strings.tooMany(LIMITS.blocks));
  const last = selected.findLast(({ kind }) => kind === 'step' || kind === 'start');
  const { edits, pointers } = pasteParts(level, parts, last ? (last.laid?.number ?? 0) : length, carry);
  useStudio.getState().edit(edits, { select: pointers });
}

export function duplicate(carry = false): void {
  const now = selectedNow();
  if (!now) return;
  if (now.selected.some(isCopyable))
    insert(now.level, now.selected, copyParts(now.level, now.selected), carry);
  else notify(strings.nothingToCopy);
}

export function pasteText(text: string, carry = false): void {
  const now = useStudio.getState().kind === 'level' && selectedNow();
  if (!now) return;
  const reading = readParts(text, read);
  if ('refusal' in reading) notify(reading.refusal);
  else insert(now.level, now.selected, reading.parts, carry);
}

export async function copyToClipboard(how: 'copy' | 'cut'): Promise<void> {
  const text = copyOut(how);
  if (text === undefined) return;
  const copy = { text, isWritten: false };
  held = copy;
  try {
    await navigator.clipboard.writeText(text);
    copy.isWritten = true;
  } catch {
    // The Paste command still has it.
  }
}

export async function pasteFromClipboard(carry = false): Promise<void> {
  const { openKey } = useStudio.getState();
  let text = held?.text;
  try {
    if (held?.isWritten !== false) text = await navigator.clipboard.readText();
  } catch {
    if (text === undefined) notify(strings.clipboardRefused);
  }
  // The browser may have asked for leave, and the author moved on meanwhile.
  if (text !== undefined && useStudio.getState().openKey === openKey) pasteText(text, carry);
}

/** Puts steps after the first `place` steps of the path. */
export function reorderSteps(pointers: readonly string[], place: number): void {
  const level = editableLevel();
  if (!level) return;
  const reason = staysBecause(level, pointers, place);
  if (reason) return notify(reason);
  const { text, setText } = useStudio.getState();
  const result = reorder(text, pointers, place);
  setText(result.text, { select: result.pointers });
}

/** Moves the selected steps past the step before them, or the one after; or past a whole quarter turn. */
export function shiftSteps(way: 1 | -1): void {
  const now = selectedNow();
  const steps = now?.selected.flatMap(({ laid }) => laid ?? []) ?? [];
  if (!now || steps.length === 0) return;
  const slots = slotsOf(now.level);
  const slot =
    way === 1
      ? slots.find(({ index }) => index > steps[steps.length - 1].number)
      : slots.findLast(({ index }) => index < steps[0].number - 1);
  const pointers = steps.map(({ pointer }) => pointer);
  if (slot) reorderSteps(pointers, slot.index);
}

export function standGoalOnSelection(): void {
  const now = selectedNow();
  const host = now
    ? layPath(now.level).hosts.findIndex(({ pointer }) => pointer === now.primary?.pointer)
    : -1;
  if (now && host >= 0) useStudio.getState().edit(standGoal(now.level, host));
}

export function freeStandingGoal(): void {
  const { level, primary } = selectedNow() ?? {};
  if (level && primary?.standsOn)
    useStudio.getState().edit(freeGoal(level, primary, restOf(primary, level.reference)));
}
