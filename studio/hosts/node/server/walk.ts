import { readdirSync, rmSync, statSync, type Dirent } from 'node:fs';
import { join, posix } from 'node:path';
import { messageOf } from '../../../engine/wording';
import type { FolderTrouble } from '../../folder-protocol';
import { PathError, withPath } from '../files';
import { isPassedOver } from './confine';

/** The folder is walked at each change, so someone's whole home is refused. */
const MOST_ENTRIES = 50_000;

export interface Walk {
  /** Absolute. */
  folders: string[];
  /** Every plain file, by name. */
  files: string[];
  troubles: FolderTrouble[];
}

export const isJson = (path: string): boolean => /\.jsonc?$/i.test(path);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (failure) {
    return (failure as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A server that was killed in the middle of a write leaves its draft. */
function sweep(folder: string, entry: Dirent): void {
  const [, pid] = /^\.playproof-(\d+)\.tmp$/.exec(entry.name) ?? [];
  try {
    if (pid && entry.isFile() && !isRunning(Number(pid))) rmSync(join(folder, entry.name));
  } catch {
    // It is hidden, and harms nothing.
  }
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    return false;
  }
}

/** Follows no symbolic link, and names those that `check` would have. */
export function walk(root: string): Walk {
  const found: Walk = { folders: [], files: [], troubles: [] };
  let count = 0;

  function entriesOf(path: string): Dirent[] {
    try {
      return withPath('read', path || root, () => readdirSync(join(root, path), { withFileTypes: true }));
    } catch (failure) {
      if (path === '') throw failure;
      found.troubles.push({ kind: 'skipped', path, detail: messageOf(failure) });
      return [];
    }
  }

  function visit(above: string): void {
    const folder = join(root, above);
    const entries = entriesOf(above).sort((a, b) => (a.name < b.name ? -1 : 1));
    if ((count += entries.length) > MOST_ENTRIES)
      throw new PathError(
        `${root} holds over ${MOST_ENTRIES.toLocaleString('en')} files. Name the pack's own folder.`,
      );
    found.folders.push(folder);
    for (const entry of entries) {
      const path = posix.join(above, entry.name);
      if (isPassedOver(entry.name)) sweep(folder, entry);
      else if (entry.isDirectory()) visit(path);
      else if (entry.isFile()) found.files.push(path);
      else if (entry.isSymbolicLink() && (isJson(path) || leadsToFolder(join(root, path))))
        found.troubles.push({
          kind: 'skipped',
          path,
          detail: `${path} is a symbolic link, and none is followed.`,
        });
    }
  }

  visit('');
  return found;
}
