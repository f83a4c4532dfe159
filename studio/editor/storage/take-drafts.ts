// From the database to the store: a three-way comparison of each document.
import { useStudio, type StudioDocument } from '../store';
import { nextCreated } from '../store/copy-on-edit';
import { EMPTY_HISTORY, record } from '../store/history';
import { newDraftKey } from '../workspace/draft-key';
import { isInPack, usePack } from '../workspace/pack';
import type { Draft } from './vault';

export interface Tidings {
  /** Two tabs changed one document. The other's version kept its place, and ours is now this draft. */
  onFork(draft: StudioDocument): void;
  onDeletedElsewhere(draft: StudioDocument): void;
}

/** An example as it ships needs no storage. */
export const textToStore = (document?: StudioDocument): string | undefined =>
  document?.text === document?.original ? undefined : document?.text;

function documentOf({ key, kind, text, created, path: file }: Draft): StudioDocument {
  const document = { key, kind, text, created, file, history: EMPTY_HISTORY };
  return isInPack(document) ? { ...document, pack: usePack.getState().document } : document;
}

/** Brings `bases` up to `drafts`, for these keys. `isLoading` leaves no step to undo. */
export function takeDrafts(
  bases: Map<string, Draft>,
  drafts: readonly Draft[],
  { keys, isLoading, ...tidings }: Tidings & { keys: Iterable<string>; isLoading: boolean },
): void {
  const { put, open, remove } = useStudio.getState();
  const held = new Map(useStudio.getState().documents.map((document) => [document.key, document]));
  const stored = new Map(drafts.map((draft) => [draft.key, draft]));
  const added: StudioDocument[] = [];

  function fork({ key, kind, text, history }: StudioDocument): void {
    const { documents, openKey } = useStudio.getState();
    const draft = { key: newDraftKey(), kind, text, history, created: nextCreated(documents) };
    put(draft);
    if (openKey === key) open(draft.key);
    tidings.onFork(draft);
  }

  function adopt(ours: StudioDocument, theirs: Draft | undefined): void {
    const text = theirs?.text ?? ours.original;
    if (text === undefined) {
      remove(ours.key);
      return tidings.onDeletedElsewhere(ours);
    }
    const { selection } = useStudio.getState();
    // Another tab's change is one more step to undo.
    const history = isLoading
      ? ours.history
      : record(ours.history, { text: ours.text, selection }, { text, selection }, 0);
    put({ ...ours, text, history, kind: theirs?.kind ?? ours.kind, file: theirs?.path ?? ours.file });
  }

  for (const key of keys) {
    const [base, ours, theirs] = [bases.get(key), held.get(key), stored.get(key)];
    if (base?.version === theirs?.version) continue;
    if (theirs) bases.set(key, theirs);
    else bases.delete(key);
    const text = textToStore(ours);
    if (!ours) {
      // What was deleted here comes back only if it has changed there.
      if (theirs && theirs.text !== base?.text) added.push(documentOf(theirs));
    } else if (text === theirs?.text || text === base?.text) adopt(ours, theirs);
    else if (theirs && theirs.text !== base?.text) {
      if (text !== undefined) fork(ours);
      adopt(ours, theirs);
    }
  }
  if (added.length === 0) return;
  useStudio.setState(({ documents }) => ({
    documents: [...documents, ...added].sort((a, b) => a.created - b.created),
  }));
}
