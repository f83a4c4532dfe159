// What a player has finished in a pack's file or site. Where storage fails, it lasts as long as the page.
import { isObject } from '../../engine/document/pointer';

/** By address. A board has no time. */
export type Wins = ReadonlyMap<string, { seconds?: number }>;

export interface Progress {
  /** Asks storage each time, as another tab may have the same file open. */
  wins(): Wins;
  /** Keeps the best time. */
  win(address: string, seconds?: number): void;
  replace(wins: Wins): void;
  /** False once storage has failed. */
  readonly isKept: boolean;
}

function winsIn(stored: string | null): Wins {
  try {
    const json: unknown = JSON.parse(stored ?? '{}');
    return new Map(
      Object.entries(isObject(json) ? json : {}).map(([address, win]) => [
        address,
        isObject(win) && typeof win.seconds === 'number' ? { seconds: win.seconds } : {},
      ]),
    );
  } catch {
    return new Map();
  }
}

export function openProgress(packId: string, place: 'pack-file' | 'site' = 'pack-file'): Progress {
  const key = `playproof:1:${place}:${packId}`;
  let known: Wins = new Map();
  let isKept = true;
  function withStorage(action: (storage: Storage) => void): void {
    try {
      if (isKept) action(localStorage);
    } catch {
      isKept = false;
    }
  }
  function wins(): Wins {
    withStorage((storage) => (known = winsIn(storage.getItem(key))));
    return known;
  }
  function replace(next: Wins): void {
    known = next;
    withStorage((storage) => storage.setItem(key, JSON.stringify(Object.fromEntries(next))));
  }
  return {
    wins,
    replace,
    win(address, seconds) {
      const best = wins().get(address)?.seconds ?? Infinity;
      replace(new Map(known).set(address, seconds === undefined ? {} : { seconds: Math.min(best, seconds) }));
    },
    get isKept() {
      return isKept;
    },
  };
}
