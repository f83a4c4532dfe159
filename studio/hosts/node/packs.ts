import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { quote } from '../../engine/document/problem';
import { readPack } from '../../engine/document/read-pack';
import { error, type Finding } from '../../engine/finding';
import type { PackDocument } from '../../engine/registry/pack-schema';
import { openFile } from './files';
import { isForeign, PACK_FILE } from './foreign';

export interface FolderPack {
  /** Absolute. */
  folder: string;
  /** Left out when its pack.json is not valid. */
  pack?: PackDocument;
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function packIn(folder: string): FolderPack | undefined {
  const path = join(folder, PACK_FILE);
  if (!isFile(path)) return undefined;
  const { source } = openFile(path);
  return isForeign(path, source) ? undefined : { folder: resolve(folder), pack: readPack(source).pack };
}

export type PackFinder = (file: string) => FolderPack | undefined;

/** A file's pack is the nearest one above it in its repository, so it is judged alike however it is named. */
export function createPackFinder(): PackFinder {
  const known = new Map<string, FolderPack | undefined>();
  function packAbove(folder: string): FolderPack | undefined {
    const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
    if (!known.has(folder))
      known.set(folder, packIn(folder) ?? (isTop ? undefined : packAbove(dirname(folder))));
    return known.get(folder);
  }
  return (file) => packAbove(dirname(resolve(file)));
}

/** The files that a pack lists, in order, and what is wrong with the entries that name none. */
export function listedFiles(
  folder: string,
  { documents = [] }: PackDocument,
): { files: string[]; findings: Finding[] } {
  const files: string[] = [];
  const findings: Finding[] = [];
  documents.forEach((entry, index) => {
    const refuse = (code: string, cause: string, fix: string): void => {
      findings.push(error(code, `/documents/${index}`, `${quote(entry)} ${cause}`, fix));
    };
    const path = join(folder, ...entry.split('\\'));
    if (isAbsolute(entry) || relative(folder, path).split(sep)[0] === '..')
      refuse(
        'pack/outside-folder',
        "is outside the pack's folder.",
        'Move it in, and give its path from pack.json.',
      );
    else if (!isFile(path))
      refuse(
        'pack/missing-document',
        'is listed, and there is no such file.',
        'Correct its path, or remove it.',
      );
    else files.push(path);
  });
  return { files, findings };
}
