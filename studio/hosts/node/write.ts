import { chmodSync, chownSync, lstatSync, renameSync, rmSync, writeFileSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatDocument } from '../../engine/document/format';
import { isObject } from '../../engine/document/pointer';
import { openFile, withPath } from './files';
import { isFile } from './packs';

export type Written = 'written' | 'unchanged' | 'in-the-way';

/** Whatever its layout, its comments, and the machine that its `$schema` was written on. */
export function holds(path: string, document: object): boolean {
  if (!isFile(path)) return false;
  const { value, problems } = openFile(path).source;
  return (
    problems.length === 0 &&
    isObject(value) &&
    isDeepStrictEqual({ ...value, $schema: '' }, { ...document, $schema: '' })
  );
}

function takeAfter(path: string, { mode, uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away.
  }
  chmodSync(path, mode);
}

/**
 * The file is then wholly old or wholly new, and a symbolic link in its place is replaced, never followed. Given the
 * `old` file, it keeps that one's mode and owner, and is on the disk before it takes its place.
 */
export function writeWhole(path: string, contents: string | Uint8Array, old?: Stats): void {
  withPath('write', path, () => {
    const draft = join(dirname(path), `.playproof-${process.pid}.tmp`);
    try {
      writeFileSync(draft, contents, { flag: 'wx', mode: old?.mode, flush: old !== undefined });
      if (old) takeAfter(draft, old);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function writeDocument(path: string, document: object, overwrite: boolean): Written {
  return withPath('write', path, () => {
    if (holds(path, document)) return 'unchanged';
    if (!overwrite && lstatSync(path, { throwIfNoEntry: false })) return 'in-the-way';
    writeWhole(path, formatDocument(document));
    return 'written';
  });
}
