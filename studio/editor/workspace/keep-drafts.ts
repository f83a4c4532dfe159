// Keeps the store's documents and the browser's storage the same, when other tabs write to it too.
import type { DraftStorage } from '../../hosts/browser/drafts';
import type { StudioDocument, StudioStore } from '../store';
import { EMPTY_HISTORY, record } from '../store/history';
import { guessKind, kindAfterEdit } from '../store/kind';
import { newDraftKey } from './draft-key';

export interface DraftListeners {
  onChange(): void;
  /** Gives the keys of the documents that storage refused. */
  onSync(unsaved: string[]): void;
  /** Two tabs changed one document. The other's version kept its place, and ours is now this draft. */
  onFork(draft: StudioDocument): void;
  onDeletedElsewhere(draft: StudioDocument): void;
}

export interface DraftKeeper {
  /** Saves what has changed here, and takes in what has changed elsewhere. Returns whether all is saved. */
  sync(): boolean;
}

export const SAVE_WITHIN_MS = 300;
/** Storing a text longer than this would be felt in a drag, so it waits for a pause. */
export const LONG_TEXT = 100_000;

/** An example as it ships needs no storage. */
const textToStore = (document?: StudioDocument): string | undefined =>
  document?.text === document?.original ? undefined : document?.text;

export function keepDrafts(
  store: StudioStore,
  storage: DraftStorage,
  listeners: DraftListeners,
): DraftKeeper {
  /** Each text as this tab last saw it in storage: the base of a three-way comparison. */
  const bases = new Map<string, string | undefined>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const find = (key: string): StudioDocument | undefined =>
    store.getState().documents.find((document) => document.key === key);

  function write(key: string): void {
    const document = find(key);
    const text = textToStore(document);
    storage.write(key, document && text !== undefined ? { text, created: document.created } : undefined);
    bases.set(key, text);
  }

  function adopt(key: string, theirs: ReturnType<DraftStorage['read']>): void {
    const { put, remove, selection } = store.getState();
    const ours = find(key);
    const text = theirs?.text ?? ours?.original;
    const isLoading = !bases.has(key);
    bases.set(key, theirs?.text);
    if (ours && text !== undefined) {
      // Another tab's change is one more step to undo.
      const history = record(ours.history, { text: ours.text, selection }, { text, selection }, 0);
      put({
        ...ours,
        text,
        kind: kindAfterEdit(text, ours.kind),
        history: isLoading ? ours.history : history,
      });
    } else if (theirs) {
      put({ key, ...theirs, kind: guessKind(theirs.text), history: EMPTY_HISTORY });
    } else if (ours) {
      remove(key);
      listeners.onDeletedElsewhere(ours);
    }
  }

  function fork(ours: StudioDocument): StudioDocument {
    const { put, open, openKey } = store.getState();
    const draft = {
      key: newDraftKey(),
      kind: ours.kind,
      text: ours.text,
      history: ours.history,
      created: Date.now(),
    };
    put(draft);
    if (openKey === ours.key) open(draft.key);
    listeners.onFork(draft);
    return draft;
  }

  function reconcile(key: string): void {
    const stored = storage.read(key);
    const [base, ours, theirs] = [bases.get(key), textToStore(find(key)), stored?.text];
    if (ours === theirs) return void bases.set(key, ours);
    if (theirs === base) return write(key);
    if (ours === base || ours === undefined) return adopt(key, stored);
    if (theirs === undefined) return write(key);
    const draft = fork(find(key)!);
    adopt(key, stored);
    write(draft.key);
  }

  function sync(): boolean {
    const held = store.getState().documents.map(({ key }) => key);
    // Deleted drafts come before the rest, since they may free the room needed.
    const deleted = [...bases.keys()].filter((key) => !held.includes(key));
    for (const key of new Set([...deleted, ...held, ...storage.keys()])) {
      try {
        reconcile(key);
      } catch {
        // Counted below, and tried again at the next change.
      }
    }
    clearTimeout(timer);
    timer = undefined;
    const unsaved = store.getState().documents.filter((each) => textToStore(each) !== bases.get(each.key));
    listeners.onSync(unsaved.map(({ key }) => key));
    return unsaved.length === 0;
  }

  store.subscribe(({ documents, text }, before) => {
    const isWaiting = timer !== undefined;
    if (documents === before.documents || (isWaiting && text.length < LONG_TEXT)) return;
    clearTimeout(timer);
    timer = setTimeout(sync, SAVE_WITHIN_MS);
    if (!isWaiting) listeners.onChange();
  });
  sync();
  return { sync };
}
