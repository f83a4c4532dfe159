// Keeps the store's documents and the folder's files the same, when other programs write to them too.
import type { FolderFile } from '../../hosts/folder-protocol';
import { notify } from '../notices/notices';
import { useShell } from '../shell/shell-state';
import { useStudio, type StudioDocument } from '../store';
import { guessKind } from '../store/kind';
import { addDraft, duplicateDocument, findDocument } from '../workspace/documents';
import { RETRY_MS, saveDelayMs, type DraftKeeper } from '../workspace/keep-drafts';
import { usePack } from '../workspace/pack';
import type { Connection } from './connection';
import { newPathFor } from './file-names';
import { useFolder, type Conflict } from './folder-store';
import { entryFor, ownDocuments, type Ledger } from './ledger';
import type { Rescue } from './rescue';
import { strings } from './strings';
import { arrange, dropDeleted, replaceText, takeIn } from './take-in';
import { createWriter } from './write-out';

export function keepDocuments(connection: Connection, rescue: Rescue): DraftKeeper {
  const ledger: Ledger = { bases: new Map(), sent: new Map() };
  const { bases, sent } = ledger;
  const writer = createWriter(ledger, connection);
  const failures = new Map<string, string | undefined>();
  let conflicts = new Map<string, FolderFile | undefined>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Nothing is compared while a write is under way, or our own change could pass for another's. */
  let isWriting = false;
  let hasRecovered = false;
  let stashTimer: ReturnType<typeof setTimeout> | undefined;

  const unsavedDocuments = (): StudioDocument[] =>
    ownDocuments().filter(({ key, text }) => text !== bases.get(key)?.text || conflicts.has(key));

  const pathOf = (document: StudioDocument): string =>
    bases.get(document.key)?.path ?? newPathFor(document, useStudio.getState().documents, () => false);

  function deletedKeys(): string[] {
    const held = new Set(ownDocuments().map(({ key }) => key));
    return [...bases.keys()].filter((key) => !held.has(key));
  }

  function conflictOver(key: string, theirs: FolderFile | undefined): Conflict {
    const settle = (act: (ours: StudioDocument) => void) => (): void => {
      const ours = findDocument(key);
      if (theirs) bases.set(key, entryFor(theirs, { kind: guessKind(theirs.text), text: theirs.text }));
      else bases.delete(key);
      conflicts.delete(key);
      if (ours) act(ours);
      void save();
    };
    const takeTheirs = (ours: StudioDocument): void =>
      theirs ? void replaceText(ours, theirs.text) : dropDeleted(ours, pathOf(ours));
    const keep = {
      // By way of theirs, so that undo brings it back.
      ours: settle((ours) => theirs && replaceText(replaceText(ours, theirs.text), ours.text)),
      theirs: settle(takeTheirs),
      both: settle((ours) => {
        takeTheirs(ours);
        duplicateDocument(ours);
      }),
    };
    return { theirs: theirs?.text, keep: theirs ? keep : { ...keep, both: undefined } };
  }

  function stash(): boolean {
    clearTimeout(stashTimer);
    stashTimer = undefined;
    const work = unsavedDocuments().map(({ key, text }) => {
      const { path, version } = bases.get(key) ?? {};
      return [key, { path, version, text, sent: sent.get(key) }] as const;
    });
    return rescue.keep(new Map(work));
  }

  function recover(): void {
    const recovered = rescue.claim().flatMap(([, { path, version = '', text, sent: sentText }]) => {
      if (
        [...connection.files.values()].some((file) => file.text === text && (path ?? file.path) === file.path)
      )
        return [];
      const held = ownDocuments().find(({ key }) => path !== undefined && bases.get(key)?.path === path);
      const base = held && bases.get(held.key)!;
      // Two tabs may each have left a version of one file.
      if (!held || held.text !== base?.text) return [pathOf(addDraft(text, { opens: false }))];
      replaceText(held, text);
      if (base.version !== version && base.text !== sentText)
        bases.set(held.key, { ...base, version, text: undefined });
      return [base.path];
    });
    hasRecovered = true;
    if (recovered.length > 0) notify({ message: strings.recovered(recovered) });
  }

  const rearrange = (): void => arrange(ledger, connection.state?.paths ?? [], connection.state?.packs ?? []);

  function compare(): void {
    if (!connection.state) return;
    conflicts = takeIn(ledger, connection.files);
    rearrange();
    if (hasRecovered) return;
    recover();
    compare();
  }

  function report(): void {
    const isUp = useFolder.getState().link === 'up';
    const unsaved = unsavedDocuments();
    for (const key of failures.keys()) if (!unsaved.some((each) => each.key === key)) failures.delete(key);
    const stuck = unsaved.filter(({ key }) => !isUp || conflicts.has(key) || failures.get(key));
    const documents = stuck.map((document) => {
      const { key, text } = document;
      const conflict = conflicts.has(key) ? conflictOver(key, conflicts.get(key)) : undefined;
      return { key, text, path: pathOf(document), conflict, failure: failures.get(key) };
    });
    useFolder.setState({ documents });
    useShell.setState({ isSaving: unsaved.length > stuck.length, unsaved: stuck.map(({ key }) => key) });
    const isWaiting = unsaved.some(({ key }) => !conflicts.has(key)) || deletedKeys().length > 0;
    if (isWaiting) timer ??= setTimeout(save, stuck.length > 0 || !isUp ? RETRY_MS : saveDelayMs(''));
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    if (isWriting) return;
    compare();
    stash();
    isWriting = true;
    try {
      if (!connection.state) return;
      // Deletions come first, since they may free the room or the name that is needed.
      for (const key of deletedKeys()) if (!findDocument(key)) await writer.delete(key);
      for (const { key } of unsavedDocuments()) {
        const document = findDocument(key);
        if (document && !conflicts.has(key)) failures.set(key, await writer.save(document));
      }
    } finally {
      isWriting = false;
      follow();
    }
  }

  function follow(): void {
    if (isWriting) return;
    compare();
    stash();
    report();
  }

  useStudio.subscribe(({ documents, text }, before) => {
    if (documents === before.documents) return;
    // A new document never plays without its pack's physics.
    if (documents.length > before.documents.length) queueMicrotask(rearrange);
    if (timer === undefined && unsavedDocuments().length > 0) useShell.setState({ isSaving: true });
    timer ??= setTimeout(save, saveDelayMs(text));
    // On a clock of its own, since a server that is slow or away holds the saves up.
    stashTimer ??= setTimeout(stash, saveDelayMs(text));
  });
  usePack.subscribe(rearrange);
  connection.onChange(follow);
  follow();
  return {
    sync() {
      void save();
      return stash();
    },
  };
}
