import { lstatSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatDocument } from '../../engine/document/format';
import { isObject } from '../../engine/document/pointer';
import type { LevelDocument } from '../../engine/level/document';
import { openFile, withPath } from './files';
import { isFile } from './packs';

export type Written = 'written' | 'unchanged' | 'in-the-way';

/** Whatever its layout, its comments, and the machine that its `$schema` was written on. */
function holds(path: string, level: LevelDocument): boolean {
  if (!isFile(path)) return false;
  const { value, problems } = openFile(path).source;
  return (
    problems.length === 0 &&
    isObject(value) &&
    isDeepStrictEqual({ ...value, $schema: '' }, { ...level, $schema: '' })
  );
}

/** The file is then wholly old or wholly new, and a symbolic link in its place is replaced, never followed. */
export function writeLevel(path: string, level: LevelDocument, overwrite: boolean): Written {
  return withPath('write', path, () => {
    if (holds(path, level)) return 'unchanged';
    if (!overwrite && lstatSync(path, { throwIfNoEntry: false })) return 'in-the-way';
    const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
    try {
      writeFileSync(draft, formatDocument(level), { flag: 'wx' });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
    return 'written';
  });
}
