import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../../engine/document/decode';
import { LIMITS } from '../../engine/document/limits';
import { inTextOrder, type Problem } from '../../engine/document/problem';
import { openSource, type Source } from '../../engine/document/source';
import { hasError } from '../../engine/finding';

const REASONS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EISDIR', 'it is a folder, not a file'],
  ['ENOTDIR', 'part of the path is a file, not a folder'],
  ['EEXIST', 'a file is in the way'],
  ['ELOOP', 'its symbolic links form a loop'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
]);

/** A path that cannot be read or written. */
export class PathError extends Error {
  override readonly name = 'PathError';
}

/** Runs `action`, and words a failure of the file system for people. */
export function withPath<Result>(verb: 'read' | 'write', path: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === undefined) throw cause;
    const shown = path.length > 300 ? `${path.slice(0, 300)}…` : path;
    throw new PathError(`Cannot ${verb} ${shown}: ${REASONS.get(code) ?? message}.`, { cause });
  }
}

/** One for all reads: a new one for each of a pack's small files would keep the collector busy. */
const chunk = Buffer.allocUnsafe(64 * 1024);

/** Stops once it has more than `limit`, so that neither a huge file nor an endless pipe is read to its end. */
export function readBytes(path: string, limit: number = LIMITS.documentBytes): Uint8Array {
  return withPath('read', path, () => {
    const descriptor = openSync(path, 'r');
    try {
      const chunks: Buffer[] = [];
      for (let size = 0, count = 1; count > 0 && size <= limit; size += count) {
        count = readSync(descriptor, chunk);
        chunks.push(Buffer.from(chunk.subarray(0, count)));
      }
      return Buffer.concat(chunks);
    } finally {
      closeSync(descriptor);
    }
  });
}

export interface Opened {
  source: Source;
  /** Those of its encoding, which did not stop it being read. */
  warnings: Problem[];
}

/** A source with nothing in it but the reason. */
export const unopened = (problems: Problem[]): Opened => ({
  source: { ...openSource(''), problems },
  warnings: [],
});

export function openBytes(bytes: Uint8Array): Opened {
  const { text, problems } = decodeText(bytes);
  return hasError(problems) ? unopened(problems) : { source: openSource(text), warnings: problems };
}

export const openFile = (path: string): Opened => openBytes(readBytes(path));

export const withWarnings = ({ warnings }: Opened, problems: readonly Problem[]): Problem[] =>
  inTextOrder([...warnings, ...problems]);
