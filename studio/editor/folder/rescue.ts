// Work that is not saved yet is also in localStorage, so that it outlives the tab.
import { itemStorage } from '../../hosts/browser/drafts';

export interface Rescued {
  /** Of its file, or of the plugin. Unset for a new document. */
  path?: string;
  text: string;
  /** That of the file which the changes were made to. */
  version?: string;
  /** A text that was on its way to the disk. */
  sent?: string;
  isDeleted?: boolean;
}

export interface Rescue {
  /** What earlier tabs left. Each is then this tab's, under its key. */
  claim(): [key: string, work: Rescued][];
  /** Keeps these in place of this tab's last ones. Returns whether it could. */
  keep(work: ReadonlyMap<string, Rescued>): boolean;
}

function parse(item: string | undefined): Rescued | undefined {
  try {
    const work = JSON.parse(item ?? '') as Rescued;
    return typeof work.text === 'string' ? work : undefined;
  } catch {
    return undefined;
  }
}

export function rescueFor(homeId: string, what: 'document' | 'plugin' | 'pack' | 'draft'): Rescue {
  const items = itemStorage(`playproof:1:unsaved-${what}:${homeId}:`);
  const own = new Set<string>();
  return {
    claim: () =>
      items.keys().flatMap((key) => {
        const work = own.has(key) ? undefined : parse(items.read(key));
        own.add(key);
        return work ? [[key, work]] : [];
      }),

    keep(work) {
      try {
        // The old ones go last, so that a failure loses nothing.
        for (const [key, each] of work) {
          items.write(key, JSON.stringify(each));
          own.add(key);
        }
        for (const key of own) if (!work.has(key) && own.delete(key)) items.write(key, undefined);
        return true;
      } catch {
        return false;
      }
    },
  };
}
