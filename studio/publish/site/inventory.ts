// A site's list of its own files, by which a later export into the same folder knows what it may remove.
import { isObject } from '../../engine/document/pointer';
import { hashOf } from '../../engine/plugin/hash';
import type { ExportedFile } from '../../engine/registry/exporter';

export const INVENTORY = 'playproof-site.json';

export function inventoryOf(files: readonly ExportedFile[]): ExportedFile {
  const hashes = Object.fromEntries(files.map(({ name, contents }) => [name, hashOf(contents)]));
  return { name: INVENTORY, contents: `${JSON.stringify({ version: 1, files: hashes }, null, 2)}\n` };
}

/** Each file's name and SHA-256. Nothing, of a list that is damaged or newer. */
export function readInventory(text: string): [name: string, hash: unknown][] {
  try {
    const { version, files } = JSON.parse(text);
    return version === 1 && isObject(files) ? Object.entries(files) : [];
  } catch {
    return [];
  }
}
