// Small edits to a pack.json, which keep its comments and its layout.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import { formatDocument } from '../../../engine/document/format';
import { quote } from '../../../engine/document/problem';
import { readPack } from '../../../engine/document/read-pack';
import { openSource } from '../../../engine/document/source';
import type { PackDocument } from '../../../engine/registry/pack-schema';
import type { FolderPack } from '../../folder-protocol';
import { PACK_FILE } from '../foreign';
import type { Disk } from './disk';
import { listedPath } from './documents';
import { Refusal } from './refusal';

const EMPTY_PACK = formatDocument({ kind: 'pack', version: 1 });

/** Makes the file if there is none. One that is not valid is left alone. */
export function editPack(disk: Disk, path: string, editsFor: (pack: PackDocument) => JsonEdit[]): void {
  const file = disk.has(path) ? disk.read(path) : undefined;
  const before = file?.text ?? EMPTY_PACK;
  const { pack } = readPack(openSource(before));
  if (!pack) throw new Refusal('failed', `${path} is not a valid pack. Mend it first.`);
  const after = applyJsonEdits(before, editsFor(pack));
  if (after === before) return;
  if (!readPack(openSource(after)).pack) throw new Refusal('failed', `That would make ${path} invalid.`);
  if (file) disk.replace(path, file.version, after);
  else disk.create(path, after);
}

/**
 * Saves the page's own text of a pack.json. Listing a plugin has it bundled, and listing a file has it sent and
 * written, so neither can be done this way. Returns a note as `Disk.replace` does.
 */
export function writePack(
  disk: Disk,
  { path, base, text }: { path: string; base: string | null; text: string },
  packs: readonly FolderPack[],
  isDocument: (path: string) => boolean,
): string | undefined {
  const known = packs.find((each) => each.path === path);
  if (!known && (path !== PACK_FILE || disk.has(path)))
    throw new Refusal('forbidden', `${quote(path)} is not one of the folder's packs.`);
  const file = disk.has(path) ? disk.read(path) : undefined;
  const before = readPack(openSource(file?.text ?? EMPTY_PACK)).pack;
  if (!before) throw new Refusal('failed', `${path} is not a valid pack. Mend it first.`);
  if ((file?.version ?? null) !== base) throw new Refusal('changed', `${path} has changed on disk.`);
  const { pack, problems } = readPack(openSource(text));
  if (!pack) throw new Refusal('failed', `That would make ${path} invalid. ${problems[0].message}`);
  if (!isDeepStrictEqual(pack.plugins, before.plugins))
    throw new Refusal('forbidden', `The plugins of ${path} are changed in the list of plugins.`);
  const listed = new Set(before.documents);
  const stranger = pack.documents?.find(
    (entry) => !listed.has(entry) && !isDocument(listedPath(path, entry)),
  );
  if (stranger !== undefined)
    throw new Refusal('forbidden', `${quote(stranger)} is not one of the folder's documents.`);
  return file ? disk.replace(path, file.version, text) : void disk.create(path, text);
}

/** Keeps a pack's `documents` in step with its files. A pack with no such list is given none. */
export class PackOrder {
  /** Where each deleted document was, so that undo puts it back there. */
  private readonly places = new Map<string, number>();

  constructor(
    private readonly disk: Disk,
    private readonly packs: () => FolderPack[],
  ) {}

  /** A new document is not listed: two branches that each added to the end of the list would not merge. */
  restore(path: string): void {
    if (!this.places.has(path)) return;
    this.edit(path, (index, entryFor, count) => {
      const place = Math.min(this.places.get(path)!, count);
      return index < 0 ? [{ op: 'insert', pointer: `/documents/${place}`, value: entryFor(path) }] : [];
    });
  }

  move(path: string, to: string): void {
    this.edit(path, (index, entryFor) =>
      index < 0 ? [] : [{ op: 'set', pointer: `/documents/${index}`, value: entryFor(to) }],
    );
  }

  remove(path: string): void {
    this.edit(path, (index) => {
      if (index < 0) return [];
      this.places.set(path, index);
      return [{ op: 'remove', pointer: `/documents/${index}` }];
    });
  }

  private edit(
    path: string,
    editsFor: (index: number, entryFor: (path: string) => string, count: number) => JsonEdit[],
  ): void {
    const entryIn = (pack: FolderPack, of: string): string => posix.relative(posix.dirname(pack.path), of);
    const [nearest] = this.packs()
      .filter((pack) => !entryIn(pack, path).startsWith('../'))
      .sort((a, b) => b.path.length - a.path.length);
    if (!nearest?.pack?.documents) return;
    editPack(this.disk, nearest.path, ({ documents }) => {
      if (!documents) return [];
      const index = documents.findIndex((entry) => listedPath(nearest.path, entry) === path);
      return editsFor(index, (of) => entryIn(nearest, of), documents.length);
    });
  }
}
