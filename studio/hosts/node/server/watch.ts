import { statSync, watch, type FSWatcher } from 'node:fs';

/** Long enough for an editor's truncate and write to be seen as one. */
const SETTLE_MS = 20;
/** For disks that send no events, such as a network's or a container's. */
const POLL_MS = 2000;
/** The coarsest clock that a file system keeps. */
const COARSEST_TICK_MS = 2000;

/** Stays the same while a file does. One that has only just changed has none, as it may again in the same tick. */
export function stampOf(place: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(place);
    return Math.abs(Date.now() - ctimeMs) < COARSEST_TICK_MS
      ? undefined
      : [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}

/** Says when something may have changed. It watches folders, since editors replace a file to save it. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly poll: NodeJS.Timeout;
  private settling: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly onChange: () => void) {
    this.poll = setInterval(onChange, POLL_MS).unref();
  }

  follow(folders: readonly string[]): void {
    const wanted = new Set(this.isClosed ? [] : folders);
    for (const folder of this.watchers.keys()) if (!wanted.has(folder)) this.drop(folder);
    for (const folder of wanted) if (!this.watchers.has(folder)) this.add(folder);
  }

  soon(ms = SETTLE_MS): void {
    if (this.isClosed) return;
    this.settling ??= setTimeout(() => {
      this.settling = undefined;
      this.onChange();
    }, ms);
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.poll);
    clearTimeout(this.settling);
    this.follow([]);
  }

  private add(folder: string): void {
    try {
      const watcher = watch(folder, { persistent: false }, () => this.soon());
      this.watchers.set(
        folder,
        watcher.on('error', () => this.drop(folder)),
      );
    } catch {
      // Polling covers it.
    }
  }

  private drop(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
  }
}
