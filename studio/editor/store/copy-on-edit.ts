// A built-in never changes: its first edit goes on in a copy.
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { valueAt } from '../../engine/document/pointer';
import { newDraftKey } from '../workspace/draft-key';
import { EMPTY_HISTORY } from './history';
import { copyEdits } from '../workspace/naming';
import { applySplice, spliceBetween } from './splice';
import type { StudioDocument } from './state';
import { jsonIn } from './syntax';

/** Makes in `edited` an edit that was meant for `base`, unless the author has just changed the same place. */
function carryOver(base: string, edited: string, edit: JsonEdit): string {
  const json = jsonIn(edited);
  if (json !== undefined) {
    const written = jsonIn(base);
    const isTheirs = (pointer: string): boolean => valueAt(json, pointer) !== valueAt(written, pointer);
    const isAnotherWork = isTheirs('/id') && isTheirs('/name');
    return isTheirs(edit.pointer) || isAnotherWork ? edited : applyJsonEdits(edited, [edit]);
  }
  const [ours, theirs] = [spliceBetween(base, applyJsonEdits(base, [edit])), spliceBetween(base, edited)];
  if (ours.offset + ours.removed.length <= theirs.offset) return applySplice(edited, ours);
  if (ours.offset < theirs.offset + theirs.removed.length) return edited;
  return applySplice(edited, { ...ours, offset: ours.offset + edited.length - base.length });
}

/** The copy's text before the edit, which is what undo goes back to, and after it. */
export function copyTexts(
  documents: readonly StudioDocument[],
  builtIn: StudioDocument,
  edited: string,
): [before: string, after: string] {
  return copyEdits(documents, builtIn).reduce<[string, string]>(
    ([before, after], edit) => [applyJsonEdits(before, [edit]), carryOver(before, after, edit)],
    [builtIn.text, edited],
  );
}

/**
 * The copy takes over the built-in's key, and the built-in gets a new one. So no other document is opened, and a
 * drag, a caret or a half-typed field goes on undisturbed.
 */
export function withCopy(documents: readonly StudioDocument[], builtIn: StudioDocument): StudioDocument[] {
  const { key, kind, text } = builtIn;
  return [
    ...documents.map((each) => (each === builtIn ? { ...builtIn, key: newDraftKey() } : each)),
    { key, kind, text, history: EMPTY_HISTORY, created: nextCreated(documents) },
  ];
}

/** Puts a new draft after every other, even those made in the same millisecond. */
export const nextCreated = (documents: readonly StudioDocument[]): number =>
  Math.max(Date.now(), (documents.at(-1)?.created ?? 0) + 1);
