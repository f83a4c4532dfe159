// Writes a site, and takes away what an earlier export left: a level that was withdrawn must not stay published.
import { readFileSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { hashOf } from '../../engine/plugin/hash';
import type { ExportedFile } from '../../engine/registry/exporter';
import { writeFolder } from '../../hosts/node/write-folder';
import { INVENTORY, readInventory } from '../../publish/site/inventory';

function earlierFiles(folder: string): ReturnType<typeof readInventory> {
  try {
    return readInventory(readFileSync(join(folder, INVENTORY), 'utf8'));
  } catch {
    return [];
  }
}

/** Only a file that is still as it was written, and that lies in `root` with no link on the way. */
function removeOwn(root: string, name: string, hash: unknown): void {
  const path = join(root, name);
  try {
    if (!path.startsWith(root + sep) || realpathSync(path) !== path) return;
    if (hashOf(readFileSync(path)) !== hash) return;
    rmSync(path);
    for (let folder = dirname(path); folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // It is gone already, or its folder holds more.
  }
}

/** Gives the paths that were written. */
export function writeSite(folder: string, files: readonly ExportedFile[]): string[] {
  const earlier = earlierFiles(folder);
  const paths = writeFolder(folder, files);
  const [root, kept] = [realpathSync(folder), new Set(files.map(({ name }) => name))];
  for (const [name, hash] of earlier) if (!kept.has(name)) removeOwn(root, name, hash);
  return paths;
}
