import { safeFileName } from '../../hosts/browser/files';
import type { FolderPack } from '../../hosts/folder-protocol';
import { folderOf } from '../storage/order';
import type { StudioDocument } from '../store';
import { jsonIn } from '../store/syntax';
import { identify, numbered } from '../workspace/naming';

/** The path that a document's id gives it, beside `path`. None while its text is broken. */
export function pathByIdOf(
  document: Pick<StudioDocument, 'kind' | 'text'>,
  path: string,
): string | undefined {
  const { id } = identify(document);
  return id === undefined || jsonIn(document.text) === undefined
    ? undefined
    : folderOf(path) + safeFileName(id, 'json');
}

/** Where it was before it was deleted, or else by its id, beside the last of its kind. */
export function newPathFor(
  document: StudioDocument,
  documents: readonly StudioDocument[],
  isTaken: (path: string) => boolean,
): string {
  if (document.file && !isTaken(document.file)) return document.file;
  const { id, name } = identify(document);
  const sibling = documents.findLast(({ kind, file }) => kind === document.kind && file);
  const stem = safeFileName(id ?? name, 'json').slice(0, -'.json'.length);
  for (let number = 1; ; number++) {
    const path = `${folderOf(sibling?.file ?? '')}${numbered(stem, '-', number)}.json`;
    if (!isTaken(path)) return path;
  }
}

export const packAbove = (path: string, packs: readonly FolderPack[]): FolderPack | undefined =>
  packs
    .filter((pack) => path.startsWith(folderOf(pack.path)))
    .sort((a, b) => b.path.length - a.path.length)
    .at(0);
