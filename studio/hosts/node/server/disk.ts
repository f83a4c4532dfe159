// Every read and write of the folder's files. Each is synchronous, so no two of them interleave.
import { createHash } from 'node:crypto';
import { accessSync, constants, lstatSync, mkdirSync, renameSync, rmSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../../../engine/document/decode';
import { hasError } from '../../../engine/finding';
import type { FolderFile } from '../../folder-protocol';
import { PathError, readBytes, withPath } from '../files';
import { writeWhole } from '../write';
import { confine } from './confine';
import { encodeLike } from './encode';
import { Refusal } from './refusal';

export const versionOf = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex');

function textOf(path: string, bytes: Uint8Array): string {
  const { text, problems } = decodeText(bytes);
  if (hasError(problems)) throw new PathError(`${path}: ${problems[0].message}`);
  return text;
}

export class Disk {
  /** `root` is a real path. */
  constructor(readonly root: string) {}

  has(path: string): boolean {
    return this.statOf(path) !== undefined;
  }

  bytes(path: string): Uint8Array {
    // Reading a pipe would wait for ever.
    if (!this.statOf(path)?.isFile()) throw new PathError(`Cannot read ${path}: it is not a file.`);
    return readBytes(confine(this.root, path));
  }

  read(path: string, bytes = this.bytes(path)): FolderFile {
    return { path, text: textOf(path, bytes), version: versionOf(bytes) };
  }

  create(path: string, text: string): void {
    const place = this.vacant(path);
    const bytes = Buffer.from(text);
    textOf(path, bytes);
    withPath('write', path, () => mkdirSync(dirname(place), { recursive: true }));
    writeWhole(place, bytes);
  }

  /** Returns a note if the file's encoding could not be kept. */
  replace(path: string, base: string, text: string): string | undefined {
    const old = this.bytesAt(path, base);
    const { bytes, isConverted } = encodeLike(old, text);
    if (bytes.equals(old)) return undefined;
    // What could not be read back is not written.
    textOf(path, bytes);
    writeWhole(confine(this.root, path), bytes, this.writable(path));
    return isConverted ? `${path} is now in UTF-8, since Latin-1 cannot hold its text.` : undefined;
  }

  move(path: string, base: string, to: string): void {
    this.bytesAt(path, base);
    this.writable(path);
    const [from, place] = [confine(this.root, path), this.vacant(to)];
    withPath('write', to, () => renameSync(from, place));
  }

  delete(path: string, base: string): void {
    this.bytesAt(path, base);
    this.writable(path);
    const place = confine(this.root, path);
    withPath('write', path, () => rmSync(place));
  }

  private statOf(path: string): Stats | undefined {
    const place = confine(this.root, path);
    return withPath('read', path, () => lstatSync(place, { throwIfNoEntry: false }));
  }

  private vacant(path: string): string {
    if (this.has(path)) throw new Refusal('taken', `There is a ${path} already.`);
    return confine(this.root, path);
  }

  private bytesAt(path: string, base: string): Uint8Array {
    const bytes = this.has(path) ? this.bytes(path) : undefined;
    if (!bytes || versionOf(bytes) !== base) throw new Refusal('changed', `${path} has changed on disk.`);
    return bytes;
  }

  /** Renaming over a file takes no notice of its permissions, so they are looked at first. */
  private writable(path: string): Stats {
    const [stats, place] = [this.statOf(path)!, confine(this.root, path)];
    if ((stats.mode & 0o222) === 0) throw new PathError(`Cannot write ${path}: the file is read-only.`);
    withPath('write', path, () => accessSync(place, constants.W_OK));
    return stats;
  }
}
