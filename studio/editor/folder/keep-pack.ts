// Keeps the open pack and its pack.json on disk the same, when the server and other programs write to it too.
import { applyJsonEdits } from '../../engine/document/edit';
import type { FolderPack } from '../../hosts/folder-protocol';
import { mergePack } from '../storage/merge-pack';
import { listedPath, listEdits } from '../storage/order';
import { RETRY_MS, saveDelayMs, type DraftKeeper } from '../workspace/keep-drafts';
import { EMPTY_PACK, PACK_FILE, setPackText, usePack } from '../workspace/pack';
import type { Connection } from './connection';
import { useFolder, type Conflict } from './folder-store';
import type { Rescue } from './rescue';
import { strings } from './strings';

const depthOf = ({ path }: FolderPack): number => path.split('/').length;

export function keepPack(connection: Connection, rescue: Rescue): DraftKeeper {
  /** The text on disk when the two last agreed: the base of a three-way comparison. */
  let base = EMPTY_PACK;
  let conflict: Conflict | undefined;
  let failure: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWriting = false;
  let hasRecovered = false;

  /** The topmost, or else the one to be made. */
  const onDisk = (): FolderPack =>
    connection.state?.packs.toSorted((a, b) => depthOf(a) - depthOf(b)).at(0) ?? { path: PACK_FILE };

  const isAhead = (): boolean => usePack.getState().text !== base;

  function stash(): boolean {
    const { text } = usePack.getState();
    // Until it has been compared with the disk, what an earlier tab left is left alone.
    return !hasRecovered
      ? !isAhead()
      : rescue.keep(new Map(isAhead() ? [[PACK_FILE, { text, version: base }]] : []));
  }

  function compare(): void {
    const homeName = connection.state?.name ?? strings.unnamed;
    const { path, text: theirs = EMPTY_PACK } = onDisk();
    let ours = usePack.getState().text;
    if (connection.state && !hasRecovered) {
      hasRecovered = true;
      for (const [, work] of rescue.claim()) [base, ours] = [work.version ?? EMPTY_PACK, work.text];
    }
    const merged = mergePack(base, ours, theirs);
    const settle = (text: string) => (): void => {
      base = theirs;
      setPackText(text);
      follow();
    };
    conflict = merged.isConflict
      ? { theirs, keep: { ours: settle(merged.text), theirs: settle(theirs) } }
      : undefined;
    if (!conflict) base = theirs;
    setPackText(conflict ? ours : merged.text, { path, homeName });
  }

  function follow(): void {
    if (isWriting) return;
    compare();
    stash();
    const { path, text } = usePack.getState();
    if (!isAhead()) failure = undefined;
    const isStuck = isAhead() && (useFolder.getState().link !== 'up' || (conflict ?? failure) !== undefined);
    if (isStuck || useFolder.getState().pack.length > 0)
      useFolder.setState({ pack: isStuck ? [{ key: PACK_FILE, path, text, failure, conflict }] : [] });
    if (isAhead() && !conflict) timer ??= setTimeout(save, isStuck ? RETRY_MS : saveDelayMs(text));
  }

  /** Without those that were put in its order here, and have since been renamed or deleted. */
  function withoutGone(): string {
    const { path, text, document } = usePack.getState();
    const listed = new Set(onDisk().pack?.documents);
    const present = document.documents?.filter(
      (entry) => listed.has(entry) || connection.files.has(listedPath(path, entry)),
    );
    return present ? applyJsonEdits(text, listEdits('/documents', document.documents, present)) : text;
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    if (isWriting) return void stash();
    compare();
    if (connection.state && isAhead() && !conflict) {
      setPackText(withoutGone());
      stash();
      const [{ path, version = null }, { text }] = [onDisk(), usePack.getState()];
      isWriting = true;
      const reply = await connection.send({ op: 'write-pack', path, base: version, text });
      isWriting = false;
      if (reply && !reply.refusal) base = text;
      // A version that is gone is no failure: the next comparison joins the two.
      failure = onDisk().version === (version ?? undefined) ? reply?.refusal?.message : undefined;
    }
    follow();
  }

  connection.onChange(follow);
  follow();
  usePack.subscribe(({ text }) => {
    if (isAhead()) timer ??= setTimeout(save, saveDelayMs(text));
  });
  return {
    sync() {
      void save();
      return stash();
    },
  };
}
