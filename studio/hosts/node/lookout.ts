// Waits for a change to any file that a check may read.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PACK_FILE } from './foreign';
import { isFolder } from './gather';
import { Watcher } from './server/watch';

const READABLE = /\.(jsonc?|[cm]?[jt]s)$/i;

interface Survey {
  /** By path. */
  stamps: Map<string, string>;
  folders: Set<string>;
}

/** A file that has changed `since` gets a stamp that no later survey matches. */
function survey(places: Iterable<string>, since = Infinity): Survey {
  const found: Survey = { stamps: new Map(), folders: new Set() };
  const [walked, listed] = [new Set<string>(), new Set<string>()];
  function stamp(file: string): void {
    if (found.stamps.has(file)) return;
    try {
      const { ino, size, mtimeMs, ctimeMs } = statSync(file);
      found.stamps.set(file, ctimeMs >= since ? 'unsure' : [ino, size, mtimeMs, ctimeMs].join());
    } catch {
      found.stamps.set(file, 'missing');
    }
  }
  function walk(folder: string, isDeep: boolean): void {
    const seen = isDeep ? walked : listed;
    try {
      const real = realpathSync(folder);
      if (seen.has(real)) return;
      seen.add(real);
      found.folders.add(folder);
      for (const name of readdirSync(folder)) {
        const path = join(folder, name);
        if (name.startsWith('.') || name === 'node_modules') continue;
        if (isDeep && isFolder(path)) walk(path, true);
        else if (READABLE.test(name)) stamp(path);
      }
    } catch {
      stamp(folder);
    }
  }
  for (const place of places) {
    if (isFolder(place)) walk(place, true);
    else {
      stamp(place);
      walk(dirname(place), false);
    }
    for (let inner = place; dirname(inner) !== inner; inner = dirname(inner))
      stamp(join(dirname(inner), PACK_FILE));
  }
  return found;
}

/** A folder is followed with all that is under it, a file with its neighbours, and both with any pack.json above. */
export class Lookout {
  private places = new Set<string>();
  private before = new Map<string, string>();
  private startedAt = 0;
  private wake?: () => void;
  private readonly watcher = new Watcher(() => this.wake?.());

  follow(paths: readonly string[]): void {
    for (const path of paths) this.places.add(resolve(path));
  }

  /** Call it before the files are read, so that a change during the work is not missed. */
  mark(): void {
    this.startedAt = Date.now();
    const { stamps, folders } = survey(this.places);
    this.before = stamps;
    this.watcher.follow([...folders]);
  }

  /** Resolves once something differs from what it was at the mark. */
  async changed(): Promise<void> {
    const before = new Map([...survey(this.places, this.startedAt).stamps, ...this.before]);
    // The watcher alone would let the process end.
    const keepAlive = setInterval(() => {}, 1 << 30);
    for (;;) {
      const { stamps, folders } = survey(this.places);
      this.watcher.follow([...folders]);
      if (stamps.size !== before.size || [...stamps].some(([path, now]) => before.get(path) !== now)) break;
      await new Promise<void>((wake) => (this.wake = wake));
    }
    clearInterval(keepAlive);
  }

  close(): void {
    this.watcher.close();
  }
}
