import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ExportedFile } from '../../engine/registry/exporter';
import { PathError, withPath } from './files';

/** A symbolic link on the way could lead out of the folder. One in the file's own place is replaced. */
function refuseObstacles(folder: string, name: string): void {
  const parts = name.split('/');
  parts.forEach((_, at) => {
    const path = join(folder, ...parts.slice(0, at + 1));
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found && found.isDirectory() === (at === parts.length - 1))
      throw new PathError(`Cannot write ${join(folder, name)}: ${path} is in the way.`);
  });
}

/** No file takes its place until all are written. The names are plain ones. Gives their paths. */
export function writeFolder(folder: string, files: readonly ExportedFile[]): string[] {
  return withPath('write', folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const { name } of files) refuseObstacles(folder, name);
    const drafts = mkdtempSync(join(folder, '.playproof-'));
    try {
      files.forEach(({ contents }, at) => writeFileSync(join(drafts, `${at}`), contents));
      return files.map(({ name }, at) => {
        const path = join(folder, name);
        mkdirSync(dirname(path), { recursive: true });
        renameSync(join(drafts, `${at}`), path);
        return path;
      });
    } finally {
      rmSync(drafts, { recursive: true, force: true });
    }
  });
}
