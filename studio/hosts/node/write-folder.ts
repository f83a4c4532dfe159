// Writes an export whole or not at all.
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { quote } from '../../engine/document/problem';
import type { ExportedFile } from '../../engine/registry/exporter';
import { messageOf } from '../../engine/wording';
import { PathError, withPath } from './files';

/** The steps that can fail, which a test replaces. */
export type Disk = Pick<typeof fs, 'mkdirSync' | 'mkdtempSync' | 'writeFileSync' | 'renameSync'>;

type Undo = () => void;

const found = (path: string): fs.Stats | undefined => fs.lstatSync(path, { throwIfNoEntry: false });

/** A symbolic link on the way could lead out of the folder. One in the file's own place is replaced. */
function refuseObstacles(folder: string, name: string): void {
  const parts = name.split('/');
  if (parts.some((part) => /^\.{0,2}$|[\\\0]/.test(part)))
    throw new PathError(`Cannot write ${quote(name)}: it is not a plain name inside ${folder}.`);
  parts.forEach((_, at) => {
    const path = join(folder, ...parts.slice(0, at + 1));
    if (found(path)?.isDirectory() === (at === parts.length - 1))
      throw new PathError(`Cannot write ${join(folder, name)}: ${path} is in the way.`);
  });
}

/** One at a time, so that each is known to be ours to remove. */
function makeFolder(disk: Disk, path: string, undos: Undo[]): void {
  if (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  if (dirname(path) !== path) makeFolder(disk, dirname(path), undos);
  disk.mkdirSync(path);
  undos.push(() => fs.rmdirSync(path));
}

function place(disk: Disk, folder: string, files: readonly ExportedFile[], undos: Undo[]): Undo {
  makeFolder(disk, resolve(folder), undos);
  const drafts = disk.mkdtempSync(join(folder, '.playproof-'));
  const removeDrafts = (): void => fs.rmSync(drafts, { recursive: true, force: true });
  undos.push(removeDrafts);
  files.forEach(({ contents }, at) => disk.writeFileSync(join(drafts, `new-${at}`), contents));
  files.forEach(({ name }, at) => {
    const [path, old] = [resolve(folder, name), join(drafts, `old-${at}`)];
    makeFolder(disk, dirname(path), undos);
    // Nothing can fail after the last, so it replaces its old self in one step.
    if (at < files.length - 1 && found(path)) {
      disk.renameSync(path, old);
      undos.push(() => disk.renameSync(old, path));
    }
    disk.renameSync(join(drafts, `new-${at}`), path);
    undos.push(() => fs.rmSync(path));
  });
  return removeDrafts;
}

/** It stops at a step that fails, which leaves the old files in the drafts' folder. */
function rollBack(folder: string, undos: Undo[], cause: unknown): void {
  try {
    for (const undo of undos.toReversed()) undo();
  } catch (failure) {
    throw new PathError(
      `Cannot write ${folder} (${messageOf(cause)}), nor put it back as it was (${messageOf(failure)}). Any old file that is missing is in its ".playproof-" folder.`,
    );
  }
}

/** With a listener, a signal waits for the code that is running. The command is about to end anyway. */
function uninterrupted(action: () => void): void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const hold = (): void => {};
  for (const signal of signals) process.on(signal, hold);
  try {
    action();
  } finally {
    for (const signal of signals) process.off(signal, hold);
  }
}

/** No file takes its place until all are written, and after a failure all is as it was. Gives their paths. */
export function writeFolder(folder: string, files: readonly ExportedFile[], disk: Disk = fs): string[] {
  withPath('write', folder, () => {
    for (const { name } of files) refuseObstacles(folder, name);
    uninterrupted(() => {
      const undos: Undo[] = [];
      let tidy: Undo;
      try {
        tidy = place(disk, folder, files, undos);
      } catch (failure) {
        rollBack(folder, undos, failure);
        throw failure;
      }
      tidy();
    });
  });
  return files.map(({ name }) => join(folder, name));
}
