import { useState } from 'react';
import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import type { Problem } from '../../../engine/document/problem';
import { readPack } from '../../../engine/document/read-pack';
import { openSource } from '../../../engine/document/source';
import { jsonIn } from '../../store/syntax';
import { editPack, usePack } from '../../workspace/pack';

const problemsIn = (text: string): Problem[] => readPack(openSource(text)).problems;

export interface PackForm {
  /** Undefined while pack.json does not parse. */
  json: unknown;
  problems: Problem[];
  onEdit(edits: JsonEdit[]): void;
}

/** A value that would make pack.json invalid, such as half an address, is shown with its problem and not saved. */
export function usePackForm(): PackForm {
  const saved = usePack(({ text }) => text);
  const [held, setHeld] = useState<JsonEdit[]>([]);
  const shown = jsonIn(saved) === undefined ? saved : applyJsonEdits(saved, held);

  function onEdit(edits: JsonEdit[]): void {
    const { text } = usePack.getState();
    const known = new Set(problemsIn(text).map(({ pointer }) => pointer));
    const isSound = problemsIn(applyJsonEdits(text, edits)).every(({ pointer }) => known.has(pointer));
    const isReplaced = (old: JsonEdit): boolean =>
      edits.some(({ pointer }) => `${old.pointer}/`.startsWith(`${pointer}/`));
    setHeld((before) => [...before.filter((old) => !isReplaced(old)), ...(isSound ? [] : edits)]);
    if (isSound) editPack(edits);
  }

  return { json: jsonIn(shown), problems: problemsIn(shown), onEdit };
}
