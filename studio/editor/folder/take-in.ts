// From the disk to the store.
import type { FolderFile, FolderPack } from '../../hosts/folder-protocol';
import { folderOf, listedPaths } from '../storage/order';
import { useStudio, type StudioDocument } from '../store';
import { EMPTY_HISTORY, record } from '../store/history';
import { guessKind, kindAfterEdit } from '../store/kind';
import { glimpse } from '../store/syntax';
import { offerRestore } from '../workspace/documents';
import { newDraftKey } from '../workspace/draft-key';
import { isInPack, usePack } from '../workspace/pack';
import { packAbove } from './file-names';
import { entryFor, ownDocuments, type Entry, type Ledger } from './ledger';
import { strings } from './strings';

/** A change from outside is one more step to undo. */
export function replaceText(document: StudioDocument, text: string): StudioDocument {
  const { put, selection } = useStudio.getState();
  const history = record(document.history, { text: document.text, selection }, { text, selection }, 0);
  const replaced = { ...document, text, kind: kindAfterEdit(text, document.kind), history };
  put(replaced);
  return replaced;
}

export function dropDeleted(document: StudioDocument, path: string): void {
  useStudio.getState().remove(document.key);
  offerRestore(document, strings.deletedOnDisk(path));
}

/** Where a file that has gone was moved to: one with its bytes, or else with its kind and id. */
function successorOf({ version, text = '' }: Entry, strangers: Set<FolderFile>): FolderFile | undefined {
  const id = glimpse(text, 'id');
  const isNamesake = (file: FolderFile): boolean =>
    id !== undefined && glimpse(file.text, 'id') === id && guessKind(file.text) === guessKind(text);
  return [...strangers].find((file) => file.version === version) ?? [...strangers].find(isNamesake);
}

/** Takes what changed only on disk. Returns the documents that changed on both sides, with their files. */
export function takeIn(
  { bases, sent }: Ledger,
  files: ReadonlyMap<string, FolderFile>,
): Map<string, FolderFile | undefined> {
  const conflicts = new Map<string, FolderFile | undefined>();
  const held = new Map(ownDocuments().map((document) => [document.key, document]));
  const strangers = new Set(files.values());
  for (const { path } of bases.values()) strangers.delete(files.get(path)!);

  for (const [key, base] of bases) {
    const ours = held.get(key);
    const theirs = files.get(base.path) ?? successorOf(base, strangers);
    if (theirs?.path === base.path && theirs.version === base.version) continue;
    if (!ours) {
      // It was deleted here, and is either gone, or back as a new one because it has changed.
      bases.delete(key);
      if (theirs) strangers.add(theirs);
    } else if (!theirs) {
      if (ours.text !== base.text) conflicts.set(key, undefined);
      else if (bases.delete(key)) dropDeleted(ours, base.path);
    } else {
      strangers.delete(theirs);
      const moved = {
        ...base,
        path: theirs.path,
        followsId: theirs.path === base.path ? base.followsId : () => false,
      };
      const isOurOwn = [ours.text, base.text, sent.get(key)].includes(theirs.text);
      if (isOurOwn || theirs.version === base.version) bases.set(key, { ...moved, ...theirs });
      else if (ours.text === base.text) bases.set(key, entryFor(theirs, replaceText(ours, theirs.text)));
      else {
        bases.set(key, moved);
        conflicts.set(key, theirs);
      }
    }
  }

  const fresh = ownDocuments().filter(({ key }) => !bases.has(key));
  const added = [...strangers].flatMap((file): StudioDocument[] => {
    const { text } = file;
    // Its first save may have had no answer.
    const ours = fresh.find((each) => !bases.has(each.key) && [each.text, sent.get(each.key)].includes(text));
    const document = ours ?? {
      key: newDraftKey(),
      kind: file.kind ?? guessKind(text),
      text,
      history: EMPTY_HISTORY,
      created: 0,
    };
    bases.set(document.key, entryFor(file, document));
    return ours ? [] : [document];
  });
  if (added.length > 0) useStudio.setState(({ documents }) => ({ documents: [...documents, ...added] }));
  return conflicts;
}

/** Gives each document its path, its pack and its place in the list. */
export function arrange({ bases }: Ledger, paths: readonly string[], packs: readonly FolderPack[]): void {
  const open = usePack.getState();
  // The open pack may be ahead of the disk.
  const order = new Set([...listedPaths(open), ...paths]);
  const places = new Map([...order].map((path, place) => [path, place]));
  const { documents } = useStudio.getState();
  const arranged = documents.map((document) => {
    if (!isInPack(document)) return document;
    const file = bases.get(document.key)?.path ?? document.file;
    const created = (bases.has(document.key) ? places.get(file!) : undefined) ?? document.created;
    const above = file === undefined ? undefined : packAbove(file, packs);
    const isOpen = above ? above.path === open.path : (file ?? open.path).startsWith(folderOf(open.path));
    const pack = isOpen ? open.document : above?.pack;
    const isSame = file === document.file && created === document.created && pack === document.pack;
    return isSame ? document : { ...document, file, created, pack };
  });
  if (arranged.some((document, at) => document !== documents[at]))
    useStudio.setState({ documents: arranged.sort((a, b) => a.created - b.created) });
}
