// What an author can do to a whole document.
import { applyJsonEdits } from '../../engine/document/edit';
import { formatDocument } from '../../engine/document/format';
import { isObject } from '../../engine/document/pointer';
import type { LevelDocument } from '../../engine/level/document';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { notify } from '../notices/notices';
import { useStudio, type StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';
import { jsonIn } from '../store/syntax';
import { LANGUAGE, strings } from '../strings';
import { newDraftKey } from './draft-key';
import { identify, unused } from './naming';

export const findDocument = (key: string): StudioDocument | undefined =>
  useStudio.getState().documents.find((document) => document.key === key);

/** Adds a draft and opens it. No other document is touched, whatever its `id`. */
export function addDraft(text: string): void {
  const { documents, put, open } = useStudio.getState();
  const key = newDraftKey();
  put({
    key,
    text,
    history: EMPTY_HISTORY,
    created: Math.max(Date.now(), (documents.at(-1)?.created ?? 0) + 1),
  });
  open(key);
}

function unusedIdentity(id: string, name: string): { id: string; name: string } {
  const taken = useStudio.getState().documents.map(({ text }) => identify(text));
  return {
    id: unused(
      id,
      '-',
      taken.map((each) => each.id),
    ),
    name: unused(
      name,
      ' ',
      taken.map((each) => each.name),
    ),
  };
}

export function newLevel(): void {
  const level: LevelDocument = {
    kind: 'level',
    version: 1,
    ...unusedIdentity('untitled', strings.untitled),
    reference: { w: 1000, h: 560 },
    start: { x: 80, up: 0 },
    steps: [
      { rise: 56, gap: 64, w: 140 },
      { rise: 48, gap: 70, w: 120 },
      { rise: 60, gap: 58, w: 120 },
    ],
  };
  addDraft(formatDocument(level));
}

export function duplicateDocument({ text }: StudioDocument): void {
  const json = jsonIn(text);
  if (!isObject(json)) return addDraft(text);
  const source = identify(text);
  const { id, name } = unusedIdentity(`${source.id ?? 'untitled'}-copy`, strings.copyOf(source.name));
  addDraft(
    applyJsonEdits(text, [
      { op: 'set', pointer: '/id', value: id },
      { op: 'set', pointer: isObject(json.name) ? `/name/${LANGUAGE}` : '/name', value: name },
    ]),
  );
}

export function offerRestore(document: StudioDocument, message: string): void {
  const { put, open } = useStudio.getState();
  const restore = (): void => {
    if (!findDocument(document.key)) put(document);
    open(document.key);
  };
  notify({ message, action: { label: strings.commands.undo, run: restore } });
}

export function deleteDraft(draft: StudioDocument): void {
  useStudio.getState().remove(draft.key);
  offerRestore(draft, strings.notices.deleted(identify(draft.text).name));
}

/** An edit like any other, so it can be undone. */
export function revertExample({ key, text, original = text }: StudioDocument): void {
  const rewrite = (to: string): void => {
    useStudio.getState().open(key);
    useStudio.getState().setText(to, { select: null });
  };
  rewrite(original);
  notify({
    message: strings.notices.reverted(identify(original).name),
    action: { label: strings.commands.undo, run: () => rewrite(text) },
  });
}

export function downloadDocuments(keys: readonly string[]): void {
  for (const { key, text } of useStudio.getState().documents) {
    if (!keys.includes(key)) continue;
    const { id, name } = identify(text);
    downloadText(safeFileName(id ?? name, 'json'), text);
  }
}
