// From the files, folders and links that a user names to the documents in them.
import { existsSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { formatDocument } from '../../engine/document/format';
import { kindOf, type DocumentKind } from '../../engine/document/header';
import { holdsApgn } from '../../engine/document/import-apgn';
import { decodeLink } from '../../engine/document/link';
import { valueAt } from '../../engine/document/pointer';
import { problemAtStart, quote } from '../../engine/document/problem';
import { openSource } from '../../engine/document/source';
import { error, type Finding } from '../../engine/finding';
import { openFile, PathError, unopened, withPath, type Opened } from './files';
import { isForeign, PACK_FILE } from './foreign';
import { createPackFinder, listedFiles, packIn, type FolderPack, type PackFinder } from './packs';

export interface Entry extends Opened {
  /** As the user named it: a path, or a link. */
  file: string;
  folderPack?: FolderPack;
  /** The folder that the user named, if that is how it was found. */
  foundIn?: string;
  /** The themes and skins in its link, which have yet to meet their schemas. */
  carried?: unknown[];
  /** What is wrong with it among its neighbours. */
  findings: Finding[];
}

export const kindOfEntry = ({ file, source }: Entry): DocumentKind | undefined =>
  kindOf(source.value, basename(file) === PACK_FILE);

/** Whether it is the pack.json that its folder follows. */
export const isOwnPack = ({ file, folderPack }: Entry): boolean =>
  folderPack !== undefined && resolve(dirname(file), PACK_FILE) === resolve(file);

const isLink = (path: string): boolean => /^<?((https?|file):\/\/|#)|#pp\d/i.test(path) && !existsSync(path);

function openLink(link: string): Opened & Pick<Entry, 'carried'> {
  const decoded = decodeLink(link);
  if ('finding' in decoded) return unopened([problemAtStart(decoded.finding)]);
  return { source: openSource(formatDocument(decoded.value)), warnings: [], carried: decoded.library };
}

function unlessApgn(opened: Opened): Opened {
  if (kindOf(opened.source.value) || !holdsApgn(opened.source)) return opened;
  const cause = 'This is not a Playproof document, but games in APGN.';
  const fix = 'Convert them with "playproof import FILE -o DIR".';
  return unopened([problemAtStart(error('document/unknown-kind', '', cause, fix))]);
}

/** Throws a PathError for a file that cannot be read. */
export function openEntry(file: string, packOf: PackFinder = createPackFinder()): Entry {
  if (isLink(file)) return { file, ...openLink(file), findings: [] };
  return { file, ...unlessApgn(openFile(file)), folderPack: packOf(file), findings: [] };
}

function unreadable(file: string, failure: unknown): Entry {
  if (!(failure instanceof PathError)) throw failure;
  const finding = error(
    'file/unreadable',
    '',
    failure.message,
    'Mend its permissions or its link, or remove it.',
  );
  return { file, ...unopened([problemAtStart(finding)]), findings: [] };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;

export function realPathOf(path: string): string {
  const stats = statsOf(path);
  return stats?.isFile() || stats?.isDirectory() ? realpathSync(path) : path;
}

/** An id is part of an address, so two documents of one kind in a pack, or else a folder, cannot share it. */
function markRepeatedIds(entries: readonly Entry[]): void {
  const owners = new Map<string, string>();
  for (const { file, source, folderPack, findings } of entries) {
    const id = valueAt(source.value, '/id');
    if (typeof id !== 'string') continue;
    const key = JSON.stringify([folderPack?.folder ?? dirname(resolve(file)), kindOf(source.value), id]);
    const cause = `The id ${quote(id)} is repeated: ${owners.get(key)} has it too.`;
    if (owners.has(key))
      findings.push(error('document/repeated-id', '/id', cause, 'Give each document its own.'));
    else owners.set(key, file);
  }
}

class Gatherer {
  private readonly packOf = createPackFinder();
  private readonly seen = new Set<string>();

  constructor(
    private readonly isDeep = true,
    private readonly isUnwanted?: (file: string) => boolean,
  ) {}

  path(path: string): Entry[] {
    if (!isFolder(path)) return this.isNew(path) ? [openEntry(path, this.packOf)] : [];
    const entries = this.folder(path);
    markRepeatedIds(entries);
    return entries.map((entry) => ({ ...entry, foundIn: path }));
  }

  /** Once each, however many names or symbolic links lead to it. */
  private isNew(path: string): boolean {
    const real = realPathOf(path);
    return !this.seen.has(real) && Boolean(this.seen.add(real));
  }

  /** Its pack, what that lists, then the rest by name. */
  private folder(folder: string): Entry[] {
    if (!this.isNew(folder)) return [];
    const names = withPath('read', folder, () => readdirSync(folder)).sort();
    const own = packIn(folder);
    const first = own ? [join(folder, PACK_FILE), ...listedFiles(folder, own.pack ?? {}).files] : [];
    const rest = names.filter((name) => !name.startsWith('.') && name !== 'node_modules');
    return [
      ...first.flatMap((path) => this.member(path, true)),
      ...rest.flatMap((name) => this.member(join(folder, name), false)),
    ];
  }

  private member(path: string, isListed: boolean): Entry[] {
    try {
      const stats = statsOf(path);
      if (stats?.isDirectory()) return this.isDeep ? this.folder(path) : [];
      const isPipeOrDevice = stats && !stats.isFile();
      if (isPipeOrDevice || !(isListed || /\.jsonc?$/i.test(path))) return [];
      if (this.isUnwanted?.(path) || !this.isNew(path)) return [];
      const entry = openEntry(path, this.packOf);
      return !isListed && isForeign(path, entry.source) ? [] : [entry];
    } catch (failure) {
      return [unreadable(path, failure)];
    }
  }
}

/** The documents in a folder that the user did not name, so none if it cannot be read. */
export function entriesIn(folder: string, isDeep: boolean, isUnwanted?: (file: string) => boolean): Entry[] {
  try {
    return new Gatherer(isDeep, isUnwanted).path(folder);
  } catch (failure) {
    if (failure instanceof PathError) return [];
    throw failure;
  }
}

/** Throws a PathError if one of `paths` cannot be read. A file inside a folder that cannot be is an entry. */
export function gatherEntries(paths: readonly string[]): Entry[] {
  const gatherer = new Gatherer();
  return paths.flatMap((path) => gatherer.path(path));
}
