// What a zip or a dropped folder is held to.
import { LIMITS } from '../../../engine/document/limits';
import { strings } from '../strings';

const MB = 1024 * 1024;

export const PACK_LIMITS = { files: 20_000, bytes: 128 * MB };

/** A file that has not been read yet. */
export interface Entry {
  path: string;
  /** In bytes. Reading never gives more. */
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

export function refuseCount(count: number): void {
  if (count > PACK_LIMITS.files) throw new Error(strings.zip.tooMany(PACK_LIMITS.files));
}

export function refuseTotal(bytes: number): void {
  if (bytes > PACK_LIMITS.bytes) throw new Error(strings.zip.tooLarge(PACK_LIMITS.bytes / MB));
}

export function refuseSizes(entries: readonly Entry[]): void {
  const large = entries.find(({ size }) => size > LIMITS.documentBytes);
  if (large) throw new Error(strings.zip.fileTooLarge(large.path, LIMITS.documentBytes / MB));
  refuseTotal(entries.reduce((sum, { size }) => sum + size, 0));
}

/** With forward slashes, and no empty or `.` part. Throws for one that is absolute or has a `..`. */
export function pathWithin(written: string): string {
  const parts = written.split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(written) || parts.includes('..') || written.includes('\0'))
    throw new Error(strings.zip.climbsOut(written));
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}
