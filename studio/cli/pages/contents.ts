// Which documents a path publishes: those in it, and the author's own themes and skins that they need.
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { formatDocument } from '../../engine/document/format';
import type { LinkedDocument } from '../../engine/document/link';
import { neededBy } from '../../engine/document/needs';
import { slugOf } from '../../engine/document/slug';
import { openSource } from '../../engine/document/source';
import type { ExportedFile } from '../../engine/registry/exporter';
import type { PackDocument } from '../../engine/registry/pack-schema';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { readBytes } from '../../hosts/node/files';
import { PACK_FILE } from '../../hosts/node/foreign';
import {
  gatherEntries,
  isFolder,
  isOwnPack,
  kindOfEntry,
  openEntry,
  realPathOf,
  type Entry,
} from '../../hosts/node/gather';
import type { Kit } from '../../hosts/node/kit';
import { builtInRecipes } from '../../hosts/node/library';
import { withPhysicsWritten } from '../../publish/sources';

export interface Contents {
  /** Left out for a single level or board. */
  folder?: string;
  entries: Entry[];
}

export const isPlayable = (entry: Entry): boolean =>
  ['level', 'board'].includes(kindOfEntry(entry) ?? 'level');

/** A pack.json stands for its folder. */
export function contentsOf(path: string): Contents {
  const entries = gatherEntries([path]);
  if (isFolder(path)) return { folder: path, entries };
  return isOwnPack(entries[0]) ? contentsOf(dirname(path)) : { entries };
}

export const libraryOf = (kit: Kit, entry: Entry): RecipeDocument[] =>
  neededBy(entry.source.value as LinkedDocument, kit.surroundingsOf(entry).own, builtInRecipes());

/** The themes and skins that valid `entries` need, and that are not among them. */
export function recipesBeyond(kit: Kit, entries: readonly Entry[]): Entry[] {
  const seen = new Set(entries.map(({ file }) => realPathOf(file)));
  const isNew = (file: string): boolean => !seen.has(realPathOf(file)) && Boolean(seen.add(realPathOf(file)));
  return entries.filter(isPlayable).flatMap((entry) => {
    const needed = libraryOf(kit, entry);
    if (entry.carried) return needed.map((each) => ({ ...entry, source: openSource(formatDocument(each)) }));
    return kit
      .surroundingsOf(entry)
      .neighbours.filter(({ document }) => needed.includes(document))
      .map(({ file }) => join(dirname(entry.file), file!))
      .filter(isNew)
      .map((file) => openEntry(file));
  });
}

/** A folder with no pack.json of its own is a pack named after it. */
export function packOf({ folder, entries }: Contents): PackDocument | undefined {
  if (folder === undefined) return undefined;
  const name = basename(resolve(folder));
  const own = entries.find((entry) => isOwnPack(entry) && entry.folderPack!.folder === resolve(folder));
  return {
    id: slugOf(name) || 'pack',
    ...(!own?.folderPack!.pack?.id && { name }),
    ...own?.folderPack!.pack,
  };
}

/** One that leads out of the folder, or that the studio would pass over in a zip. */
export const isAstray = (path: string): boolean => /(^|\/)(\.|node_modules\/)|[\\:]/.test(path);

/**
 * Each file as it was written, by its path in the folder. One from elsewhere goes by its kind and its id, and a level
 * that leaves its pack.json behind takes that one's physics.
 */
export function sourcesOf({ folder, entries }: Contents): ExportedFile[] {
  const isAtRoot = ({ folderPack }: Entry): boolean =>
    folder !== undefined && folderPack?.folder === resolve(folder);
  const kept = entries.filter(
    (entry) => kindOfEntry(entry) !== 'pack' || (isOwnPack(entry) && isAtRoot(entry)),
  );
  const root = folder ?? dirname(entries[0].file);
  const paths = kept.map(({ file, carried }) => (carried ? '..' : relative(root, file).split(sep).join('/')));
  const taken = new Set(paths);
  function pathById(entry: Entry): string {
    const { kind, id } = entry.source.value as LinkedDocument;
    const stem = isPlayable(entry) ? id : `${kind}s/${id}`;
    let path = `${stem}.json`;
    for (let number = 2; taken.has(path) || path === PACK_FILE; number++) path = `${stem}-${number}.json`;
    taken.add(path);
    return path;
  }
  return kept.map((entry, at) => {
    const name = isAstray(paths[at]) || !/\.jsonc?$/i.test(paths[at]) ? pathById(entry) : paths[at];
    const written = { name, contents: entry.carried ? entry.source.text : readBytes(entry.file) };
    return isAtRoot(entry) ? written : withPhysicsWritten(written, entry.folderPack?.pack);
  });
}
