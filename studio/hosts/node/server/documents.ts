// The folder's documents and packs, as last read.
import { join, posix } from 'node:path';
import { kindOf } from '../../../engine/document/header';
import { readPack } from '../../../engine/document/read-pack';
import { messageOf } from '../../../engine/wording';
import type { FolderFile, FolderPack, FolderTrouble } from '../../folder-protocol';
import { openBytes } from '../files';
import { isForeign, PACK_FILE } from '../foreign';
import { versionOf, type Disk } from './disk';
import { isJson, walk } from './walk';
import { stampOf } from './watch';

interface Seen {
  stamp?: string;
  version?: string;
  /** It stays a document while it is edited, even if its `kind` is deleted. */
  isOurs?: boolean;
  /** At most one of these is set, and none for another tool's JSON. */
  file?: FolderFile;
  pack?: FolderPack;
  trouble?: FolderTrouble;
}

export interface Scan {
  /** Absolute. */
  folders: string[];
  /** What the packs list, then the rest by name. */
  files: FolderFile[];
  packs: FolderPack[];
  troubles: FolderTrouble[];
}

const KINDS = ['level', 'board', 'theme', 'skin'] as const;

export const isPackPath = (path: string): boolean => posix.basename(path) === PACK_FILE;

/** The path of what a pack lists. */
export const listedPath = (packPath: string, entry: string): string =>
  posix.join(posix.dirname(packPath), entry.replaceAll('\\', '/'));

const listedBy = ({ path, pack }: FolderPack): string[] =>
  (pack?.documents ?? []).map((entry) => listedPath(path, entry));

export class Documents {
  private seen = new Map<string, Seen>();

  constructor(private readonly disk: Disk) {}

  /** Takes a file for a document whatever it holds, since the studio has written it. */
  claim(path: string): void {
    this.seen.set(path, { isOurs: true });
  }

  /** Reads only what has changed. */
  scan(): Scan {
    const { folders, files, troubles } = walk(this.disk.root);
    const seen = new Map(files.filter(isPackPath).map((path) => [path, this.look(path, false)]));
    const packs = [...seen.values()].flatMap(({ pack }) => pack ?? []);
    const present = new Set(files);
    const listed = new Set(packs.flatMap(listedBy).filter((path) => present.has(path) && isJson(path)));
    for (const path of [...listed, ...files.filter(isJson)])
      if (!seen.has(path)) seen.set(path, this.look(path, listed.has(path)));
    this.seen = seen;
    const all = [...seen.values()];
    return {
      folders,
      packs,
      files: all.flatMap(({ file }) => file ?? []),
      troubles: [...troubles, ...all.flatMap(({ trouble }) => trouble ?? [])],
    };
  }

  private look(path: string, isListed: boolean): Seen {
    const last = this.seen.get(path);
    const stamp = stampOf(join(this.disk.root, path));
    const isNewlyListed = isListed && !last?.file && !last?.trouble;
    if (stamp !== undefined && last?.stamp === stamp && !isNewlyListed) return last;
    try {
      const bytes = this.disk.bytes(path);
      const version = versionOf(bytes);
      if (last?.version === version && !isNewlyListed) return { ...last, stamp };
      return { ...this.read(path, bytes, isListed, last), stamp, version };
    } catch (failure) {
      return { stamp, trouble: { kind: 'skipped', path, detail: messageOf(failure) } };
    }
  }

  private read(path: string, bytes: Uint8Array, isListed: boolean, last?: Seen): Seen {
    const { source } = openBytes(bytes);
    const kind = KINDS.find((each) => each === kindOf(source.value));
    if (isListed || last?.isOurs) return { file: { ...this.disk.read(path, bytes), kind }, isOurs: true };
    if (isForeign(join(this.disk.root, path), source)) return {};
    if (!isPackPath(path))
      return { file: { ...this.disk.read(path, bytes), kind }, isOurs: kindOf(source.value) !== undefined };
    const { pack, problems } = readPack(source);
    if (pack) return { pack: { ...this.disk.read(path, bytes), pack } };
    const { line, message } = problems.find(({ severity }) => severity === 'error')!;
    return {
      pack: last?.pack ?? { path },
      trouble: { kind: 'pack', path, detail: `Line ${line}: ${message}` },
    };
  }
}
