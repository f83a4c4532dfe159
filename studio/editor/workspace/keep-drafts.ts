// Keeps the store's documents, the pack.json and the browser's database the same, when other tabs write to it too.
import { pathByIdOf } from '../folder/file-names';
import type { Rescue, Rescued } from '../folder/rescue';
import { fileDocuments, orderDocuments } from '../storage/file-documents';
import { mergePack } from '../storage/merge-pack';
import { isPlayed, orderEdits } from '../storage/order';
import { recoverDrafts } from '../storage/recover-drafts';
import { takeDrafts, textToStore, type Tidings } from '../storage/take-drafts';
import type { Contents, Draft, Swap, Vault } from '../storage/vault';
import { useStudio, type StudioDocument } from '../store';
import { newDraftKey } from './draft-key';
import { editPack, EMPTY_PACK, isInPack, PACK_FILE, setPackText, usePack } from './pack';

/** `deleted`: the pack is no longer in the database. */
export type StorageTrouble = 'full' | 'blocked' | 'deleted';

export interface DraftListeners extends Tidings {
  onChange(): void;
  /** Gives the keys of what storage refused, which may include the pack.json. */
  onSync(unsaved: string[], trouble: StorageTrouble | undefined): void;
  onWritten(keys: string[]): void;
  /** Two tabs changed one setting. Ours stays, and this was theirs. */
  onPackConflict(theirs: string): void;
}

export interface DraftKeeper {
  /** Starts to save. Returns whether all would outlive the tab, if it closed now. */
  sync(): boolean;
}

export interface BrowserKeeper extends DraftKeeper {
  /** Takes in what has changed elsewhere, all of it or these keys, and saves what has changed here. */
  exchange(keys?: readonly string[]): Promise<void>;
  /** Saves a deleted pack again, as this tab has it. */
  revive(): Promise<void>;
  /** Saves nothing more. Resolves once what is under way has ended. */
  stop(): Promise<void>;
}

export const RETRY_MS = 1000;

/** From a change to its save, however many follow. Storing a long text is felt in a drag, so it is done less often. */
export const saveDelayMs = (text: string): number => (text.length < 100_000 ? 300 : 600);

const troubleOf = (failure: unknown): StorageTrouble =>
  (failure as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';

/** Loads at the first `exchange`. `standIns` gives what is to be shown if the database cannot be read. */
export function keepDrafts(
  vault: Vault,
  rescue: Rescue,
  listeners: DraftListeners,
  standIns: () => Draft[] = () => [],
): BrowserKeeper {
  /** Each draft as this tab last saw it stored: the base of a three-way comparison. */
  const bases = new Map<string, Draft>();
  let packBase: string | undefined;
  /** The texts that are on their way. */
  let sent = new Map<string, string | undefined>();
  let trouble: StorageTrouble | undefined;
  let isLoading = true;
  let isStopped = false;
  /** What is stashed must follow every save, or it would come back over later work. */
  let isStashed = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  const tab = newDraftKey();

  const isPackAhead = (): boolean => usePack.getState().text !== (packBase ?? EMPTY_PACK);

  function isAhead(document: StudioDocument): boolean {
    const base = bases.get(document.key);
    return textToStore(document) !== base?.text || (base !== undefined && base.path !== document.file);
  }

  function unwritten(): { ahead: StudioDocument[]; deleted: Draft[] } {
    const { documents } = useStudio.getState();
    const held = new Set(documents.map(({ key }) => key));
    return {
      ahead: documents.filter(isAhead),
      deleted: [...bases.values()].filter(({ key }) => !held.has(key)),
    };
  }

  /** localStorage is written at once, which the database is not. */
  function stash(): boolean {
    const { ahead, deleted } = unwritten();
    const of = (key: string): Omit<Rescued, 'text'> => ({
      path: key,
      version: bases.get(key)?.version,
      sent: sent.get(key),
    });
    const work: Rescued[] = [
      ...ahead
        .filter(({ key, text }) => text !== bases.get(key)?.text)
        .map(({ key, text }) => ({ ...of(key), text })),
      ...deleted.map(({ key }) => ({ ...of(key), text: '', isDeleted: true })),
      ...(isPackAhead() ? [{ path: PACK_FILE, version: packBase, text: usePack.getState().text }] : []),
    ];
    isStashed = work.length > 0;
    return rescue.keep(new Map(work.map((each) => [`${tab}:${each.path}`, each])));
  }

  function take({ packText, drafts }: Contents, only?: readonly string[]): void {
    const keys = only ?? new Set([...bases.keys(), ...drafts.map(({ key }) => key)]);
    const [base, ours] = [packBase ?? EMPTY_PACK, usePack.getState().text];
    packBase = packText;
    if (packText !== undefined) {
      const { text, isConflict } = mergePack(base, ours, packText);
      setPackText(text);
      if (isConflict) listeners.onPackConflict(packText);
    }
    takeDrafts(bases, drafts, { ...listeners, keys, isLoading });
    fileDocuments();
    if (packText !== base) orderDocuments();
  }

  async function pull(keys?: readonly string[]): Promise<void> {
    const contents = await vault.read(keys);
    if (contents.packText === undefined && packBase !== undefined) return void (trouble = 'deleted');
    // A new order may name documents of which no news has come yet.
    if (keys && contents.packText !== packBase) return pull();
    take(contents, keys);
  }

  function swapFor(document: StudioDocument): Swap {
    const { key, kind, created, file: path } = document;
    const [base, text] = [bases.get(key), textToStore(document)];
    const followsId = base?.followsId ?? (path !== undefined && pathByIdOf(document, path) === path);
    const draft = text === undefined ? undefined : { key, text, kind, created, path, followsId };
    return { key, base: base?.version, draft: draft && { ...draft, version: newDraftKey() } };
  }

  /** Deletions come first, since they may free the room that is needed. */
  function swaps(): Swap[] {
    fileDocuments((document) => (bases.get(document.key)?.followsId ?? false) && isAhead(document));
    const { ahead, deleted } = unwritten();
    if (deleted.length > 0 || ahead.some(({ key, file }) => file !== bases.get(key)?.path)) {
      const own = useStudio.getState().documents.filter(isInPack);
      editPack(orderEdits(usePack.getState(), own, isPlayed, { keepsStrangers: false }));
    }
    return [
      ...deleted.map(({ key, version }) => ({ key, base: version, draft: undefined })),
      ...ahead.map(swapFor),
    ];
  }

  async function write(batch: Swap[], text: string): Promise<boolean> {
    sent = new Map(batch.map(({ key, draft }) => [key, draft?.text]));
    if (!(await vault.write(batch, { base: packBase, text }))) return false;
    packBase = text;
    for (const { key, draft } of batch) {
      if (draft) bases.set(key, draft);
      else bases.delete(key);
    }
    listeners.onWritten(batch.map(({ key }) => key));
    return true;
  }

  /** Returns false if another tab wrote first. */
  async function push(): Promise<boolean> {
    const batch = swaps();
    if (batch.length === 0 && !isPackAhead()) return true;
    try {
      return await write(batch, usePack.getState().text);
    } catch (failure) {
      // One that does not fit must not hold back the others.
      if (troubleOf(failure) === 'full' && batch.length > 1)
        for (const swap of batch) await write([swap], packBase ?? EMPTY_PACK).catch(() => undefined);
      throw failure;
    }
  }

  function finishLoading(): void {
    if (trouble) take({ packText: undefined, drafts: standIns() });
    isLoading = false;
    recoverDrafts(
      rescue.claim().map(([, work]) => work),
      bases,
    );
  }

  function report(): void {
    const { ahead, deleted } = unwritten();
    const keys = [...ahead.map(({ key }) => key), ...(isPackAhead() ? [PACK_FILE] : [])];
    if (trouble || isStashed) stash();
    listeners.onSync(trouble ? keys : [], trouble);
    if (trouble === 'deleted') return;
    if (trouble) timer ??= setTimeout(save, RETRY_MS);
    else if (keys.length + deleted.length > 0) saveSoon();
  }

  async function run(keys: readonly string[] | undefined): Promise<void> {
    if (isStopped) return;
    const isBehind = isLoading || trouble === 'blocked' || trouble === 'deleted';
    trouble = undefined;
    try {
      if (isBehind || keys?.length !== 0) await pull(isBehind ? undefined : keys);
      if (isLoading) finishLoading();
      while (!trouble && !(await push())) await pull();
    } catch (failure) {
      trouble = troubleOf(failure);
      if (isLoading) finishLoading();
    }
    report();
  }

  /** One at a time, so that a write of our own never passes for another tab's. */
  function exchange(keys?: readonly string[]): Promise<void> {
    const next = (): Promise<void> => run(keys);
    return (queue = queue.then(next, next));
  }

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    void exchange([]);
  }

  function saveSoon(): void {
    if (isLoading || timer !== undefined) return;
    timer = setTimeout(save, saveDelayMs(useStudio.getState().text));
    listeners.onChange();
  }

  useStudio.subscribe(({ documents }, before) => {
    if (documents === before.documents) return;
    saveSoon();
    // A new document is filed at once, so that it never plays without its pack's physics.
    if (documents.length !== before.documents.length) queueMicrotask(() => fileDocuments());
  });
  usePack.subscribe(({ document }, before) => {
    fileDocuments();
    if (document.documents !== before.document.documents) orderDocuments();
    saveSoon();
  });

  return {
    exchange,
    sync() {
      save();
      return isStopped || stash();
    },
    stop() {
      isStopped = true;
      return queue;
    },
    revive() {
      bases.clear();
      packBase = undefined;
      return exchange();
    },
  };
}
