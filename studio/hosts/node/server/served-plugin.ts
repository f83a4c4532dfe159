// One plugin, bundled again whenever a file in it changes. None of its code runs here.
import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { faultIn } from '../../../engine/plugin/fault';
import { messageOf } from '../../../engine/wording';
import type { FolderFile, FolderPlugin, FolderTrouble } from '../../folder-protocol';
import { bundlePlugin, type PluginBundle } from '../plugins/bundle';
import { entryFileOf } from '../plugins/locate';
import { pathInside } from './confine';
import type { Disk } from './disk';
import { stampOf } from './watch';

export const isScript = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

function orNothing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export class ServedPlugin {
  /** The last that could be made. */
  bundle: PluginBundle | undefined;
  /** Set if it is one file in the folder. */
  source: FolderFile | undefined;
  /** For the rest of this run, so that its author is not asked at each save. */
  isTrusted = false;
  private failure: string | undefined;
  private stamps = new Map<string, string | undefined>();
  /** What a page wrote is never bundled, or its imports would read files outside the folder. */
  private written: FolderFile | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly pathOrPackage: string,
    private readonly fromFolder: string,
  ) {}

  takeFromPage(path: string): void {
    this.source = this.written = this.disk.read(path);
    this.bundle = this.failure = undefined;
    this.isTrusted = true;
  }

  async refresh(): Promise<void> {
    if (this.written && this.sourceAt(this.written.path)?.version === this.written.version) return;
    const isUnchanged = [...this.stamps].every(([file, stamp]) => stamp && stamp === stampOf(file));
    if (this.bundle && !this.failure && isUnchanged) return;
    this.written = undefined;
    try {
      this.bundle = await bundlePlugin(this.pathOrPackage, this.fromFolder);
      this.failure = undefined;
      this.stamps = new Map(this.bundle.inputs.map((file) => [file, stampOf(file)]));
    } catch (failure) {
      const { at, deed } = faultIn(failure) ?? {};
      // It may be in a folder that the last good bundle had nothing from.
      if (at) this.stamps.set(resolve(at.file), undefined);
      const cause = deed?.replace(/^does not compile: /, '');
      this.failure = at ? `${this.shown(resolve(at.file))}:${at.line}: ${cause}.` : messageOf(failure);
    }
    const entry = this.entry();
    const path = entry && (this.bundle?.inputs.length ?? 1) === 1 && pathInside(this.disk.root, entry);
    // A file that is gone for a moment keeps its text.
    this.source = path ? (this.sourceAt(path) ?? this.source) : this.failure ? this.source : undefined;
  }

  /** Absolute. */
  folders(): string[] {
    return [...this.stamps.keys(), this.entry() ?? []].flat().map((file) => dirname(file));
  }

  /** The studio shows a bundle's text, and counts lines in it, so that goes by a name of its own. */
  describe(): Pick<FolderPlugin, 'file' | 'text' | 'version'> {
    if (!this.isTrusted) return { file: this.name() };
    if (this.source) return { file: this.source.path, text: this.source.text, version: this.source.version };
    return { file: this.name().replace(/(\.[cm]?[jt]sx?)?$/i, '.bundle.js'), text: this.bundle?.module.code };
  }

  trouble(): FolderTrouble | undefined {
    const path = this.name();
    if (this.failure)
      return { kind: this.isTrusted && this.bundle ? 'stale' : 'broken', path, detail: this.failure };
    const detail = 'Start “playproof studio” again, and answer its question or add --trust.';
    return this.isTrusted ? undefined : { kind: 'untrusted', path, detail };
  }

  private entry(): string | undefined {
    return (
      this.bundle?.entry ?? orNothing(() => realpathSync(entryFileOf(this.pathOrPackage, this.fromFolder)!))
    );
  }

  private name(): string {
    const entry = this.entry();
    return this.source?.path ?? (entry && pathInside(this.disk.root, entry)) ?? basename(this.pathOrPackage);
  }

  private shown(place: string): string {
    return pathInside(this.disk.root, place) ?? place;
  }

  private sourceAt(path: string): FolderFile | undefined {
    return isScript(path) ? orNothing(() => this.disk.read(path)) : undefined;
  }
}
