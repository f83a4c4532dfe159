// A folder as its pages see it: a state with a revision, and the changes that they may ask for.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { quote } from '../../../engine/document/problem';
import { messageOf } from '../../../engine/wording';
import type { FolderAnswer, FolderChange, FolderState, Since } from '../../folder-protocol';
import { PathError } from '../files';
import { Disk } from './disk';
import { Documents, isPackPath, type Scan } from './documents';
import { PackOrder, writePack } from './pack-file';
import { Plugins, type PluginChoice } from './plugins';
import { Refusal } from './refusal';
import { isJson } from './walk';
import { Watcher } from './watch';

/** Some editors, and git, remove a file and then write it again. */
const GONE_FOR_MS = 200;

/** Other tools would take a document by one of these names for their own. */
const RESERVED = /(^|\/)(pack|package(-lock)?|[tj]sconfig|deno|composer)\.jsonc?$/i;

type Outcome = Omit<FolderAnswer, 'state'>;

export class Folder {
  private readonly run = randomUUID();
  private revision = 0;
  private shown: Omit<FolderState, keyof Since | 'files'> | undefined;
  /** Each document's version, and the revision that first had it. */
  private arrivals = new Map<string, { version: string; revision: number }>();
  private scan: Scan;
  private missingSince: number | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly disk: Disk;
  private readonly documents: Documents;
  private readonly order: PackOrder;
  private readonly plugins: Plugins;
  private readonly watcher: Watcher;

  /** Throws a PathError if `root`, a real path, cannot be read. */
  constructor(root: string, choice: PluginChoice) {
    this.disk = new Disk(root);
    this.documents = new Documents(this.disk);
    this.scan = this.documents.scan();
    this.order = new PackOrder(this.disk, () => this.scan.packs);
    this.plugins = new Plugins(this.disk, choice);
    this.watcher = new Watcher(() => void this.refresh(true));
  }

  /** Looks at the disk again. With `isPatient`, a file that has gone is given a moment to come back. */
  async refresh(isPatient = false): Promise<void> {
    const scan = this.scanAgain();
    const present = new Set([...scan.files, ...scan.packs].map(({ path }) => path));
    const isMissing = [...this.scan.files, ...this.scan.packs].some(({ path }) => !present.has(path));
    if (isPatient && isMissing && Date.now() - (this.missingSince ??= Date.now()) < GONE_FOR_MS)
      return this.watcher.soon(GONE_FOR_MS / 4);
    this.missingSince = undefined;
    this.scan = scan;
    this.publish();
    await this.plugins.refresh(scan.packs);
    this.publish();
  }

  state(since?: Since): FolderState {
    const known = since?.run === this.run ? since.revision : -1;
    const files = this.scan.files.filter(({ path }) => this.arrivals.get(path)!.revision > known);
    return { ...this.shown!, run: this.run, revision: this.revision, files };
  }

  /** Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async change(change: FolderChange): Promise<Outcome> {
    try {
      return this.apply(change);
    } catch (failure) {
      if (!(failure instanceof Refusal || failure instanceof PathError)) throw failure;
      const code = failure instanceof Refusal ? failure.code : 'failed';
      return { refusal: { code, message: failure.message } };
    } finally {
      await this.refresh();
    }
  }

  close(): void {
    this.watcher.close();
  }

  private apply(change: FolderChange): Outcome {
    if (!('path' in change)) return this.plugins.apply(change);
    const { path, base } = change;
    if (change.op === 'write-pack')
      return { note: writePack(this.disk, change, this.scan.packs, (each) => this.arrivals.has(each)) };
    if (change.op === 'write' && base === null) {
      this.disk.create(this.fresh(path), change.text);
      this.documents.claim(path);
      return this.reorder(() => this.order.restore(path));
    }
    if (!this.arrivals.has(path))
      throw this.disk.has(path)
        ? new Refusal('forbidden', `${quote(path)} is not one of the folder's documents.`)
        : new Refusal('changed', `${quote(path)} is no longer there.`);
    if (change.op === 'write') {
      const note = this.disk.replace(path, base!, change.text);
      this.documents.claim(path);
      return { note };
    }
    if (change.op === 'delete') {
      this.disk.delete(path, change.base);
      return this.reorder(() => this.order.remove(path));
    }
    this.disk.move(path, change.base, this.fresh(change.to));
    this.documents.claim(change.to);
    return this.reorder(() => this.order.move(path, change.to));
  }

  private fresh(path: string): string {
    if (!isJson(path))
      throw new Refusal('forbidden', `A document's name ends in .json, unlike ${quote(path)}.`);
    if (isPackPath(path) || RESERVED.test(path)) throw new Refusal('taken', `The name ${path} is reserved.`);
    return path;
  }

  /** The document is saved by then, whatever becomes of its pack. */
  private reorder(edit: () => void): Outcome {
    try {
      edit();
      return {};
    } catch (failure) {
      return { note: `The pack's list of documents was not updated. ${messageOf(failure)}` };
    }
  }

  /** A folder that cannot be read for now keeps its documents. */
  private scanAgain(): Scan {
    try {
      return this.documents.scan();
    } catch (failure) {
      return { ...this.scan, troubles: [{ kind: 'skipped', path: '.', detail: messageOf(failure) }] };
    }
  }

  private publish(): void {
    const { files, packs, troubles, folders } = this.scan;
    this.watcher.follow([...folders, ...this.plugins.folders()]);
    const shown = {
      name: basename(this.disk.root),
      paths: files.map(({ path }) => path),
      packs,
      plugins: this.plugins.list(),
      troubles: [...troubles, ...this.plugins.troubles()],
    };
    const isKnown = (file: { path: string; version: string }): boolean =>
      this.arrivals.get(file.path)?.version === file.version;
    if (files.every(isKnown) && isDeepStrictEqual(shown, this.shown)) return;
    const revision = ++this.revision;
    this.arrivals = new Map(
      files.map((file) => [
        file.path,
        isKnown(file) ? this.arrivals.get(file.path)! : { version: file.version, revision },
      ]),
    );
    this.shown = shown;
    for (const listener of [...this.listeners]) listener();
  }
}
