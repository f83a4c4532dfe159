// What an author can do to a whole document.
import { applyJsonEdits } from '../../engine/document/edit';
import { formatDocument } from '../../engine/document/format';
import type { ThemeDocument } from '../../engine/theme/document';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { KINDS } from '../kinds';
import { notify } from '../notices/notices';
import { strings as sidebarStrings } from '../sidebar/strings';
import { useStudio, type Kind, type StudioDocument } from '../store';
import { nextCreated } from '../store/copy-on-edit';
import { EMPTY_HISTORY } from '../store/history';
import { guessKind } from '../store/kind';
import { strings } from '../strings';
import { newDraftKey } from './draft-key';
import { findDocument } from './find-document';
import { copyEdits, identify, nameOf, unusedIdentity } from './naming';
import { documentsNaming } from './references';

export { findDocument };

const MOST_NAMES = 3;

/** Adds a draft and, unless told not to, opens it. No other document is touched, whatever its `id`. */
export function addDraft(text: string, { opens = true } = {}): StudioDocument {
  const { documents, put, open } = useStudio.getState();
  const draft = {
    key: newDraftKey(),
    kind: guessKind(text),
    text,
    history: EMPTY_HISTORY,
    created: nextCreated(documents),
  };
  put(draft);
  if (opens) open(draft.key);
  return draft;
}

/** `own` adds to the template, or replaces parts of it. */
export function newDocument(kind: Kind, own: object = {}): void {
  const wanted = { id: 'untitled', name: strings.kinds[kind].untitled };
  const identity = unusedIdentity(useStudio.getState().documents, kind, wanted);
  addDraft(formatDocument({ ...KINDS[kind].template(identity), ...own }));
}

export function duplicateDocument(source: StudioDocument): void {
  addDraft(applyJsonEdits(source.text, copyEdits(useStudio.getState().documents, source)));
}

/** A theme that extends this one, and so follows its changes. */
export function deriveTheme(source: StudioDocument): void {
  const { id: parent, name } = identify(source);
  const wanted = { id: `${parent}-variant`, name: strings.derivedFrom(name) };
  const identity = unusedIdentity(useStudio.getState().documents, 'theme', wanted);
  const theme: ThemeDocument = { kind: 'theme', version: 1, ...identity, extends: parent };
  addDraft(formatDocument(theme));
}

export function offerRestore(document: StudioDocument, message: string, detail?: string): void {
  const { put, open } = useStudio.getState();
  const restore = (): void => {
    if (!findDocument(document.key)) put(document);
    open(document.key);
  };
  notify({ message, detail, action: { label: strings.commands.undo, run: restore } });
}

export function deleteDraft(draft: StudioDocument): void {
  const { documents, remove } = useStudio.getState();
  const names = documentsNaming(documents, draft).map(nameOf);
  remove(draft.key);
  const detail =
    names.length > 0 ? sidebarStrings.stillNamed(names.slice(0, MOST_NAMES), names.length) : undefined;
  offerRestore(draft, strings.notices.deleted(nameOf(draft)), detail);
}

/** An edit like any other, so it can be undone. */
export function revertExample({ key, kind, text, original = text }: StudioDocument): void {
  const rewrite = (to: string): void => {
    useStudio.getState().open(key);
    useStudio.getState().setText(to, { select: null });
  };
  rewrite(original);
  notify({
    message: strings.notices.reverted(nameOf({ kind, text: original })),
    action: { label: strings.commands.undo, run: () => rewrite(text) },
  });
}

export function downloadDocuments(keys: readonly string[]): void {
  for (const document of useStudio.getState().documents) {
    if (!keys.includes(document.key)) continue;
    const { id, name } = identify(document);
    downloadText(safeFileName(id ?? name, 'json'), document.text);
  }
}
