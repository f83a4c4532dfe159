// Items in localStorage, and the drafts that earlier releases kept there.

/** The number is the version of the format. Items of any other version are left alone. */
const PREFIX = 'playproof:1:draft:';

export interface StoredDraft {
  /** As typed, broken or not. */
  text: string;
  created: number;
}

export interface DraftStorage {
  keys(): string[];
  read(key: string): StoredDraft | undefined;
  remove(key: string): void;
}

function parseDraft(item: string): StoredDraft {
  try {
    const { text, created } = JSON.parse(item) as StoredDraft;
    if (typeof text === 'string' && typeof created === 'number') return { text, created };
  } catch {
    // Handled below.
  }
  // A damaged item may still hold someone's work, so it is shown as it is.
  return { text: item, created: Number.MAX_SAFE_INTEGER };
}

export interface ItemStorage {
  keys(): string[];
  read(key: string): string | undefined;
  /** Throws when storage is full or forbidden. Writing nothing removes the item. */
  write(key: string, item: string | undefined): void;
}

/** The items under one prefix. Takes a function, since merely naming `localStorage` throws where it is forbidden. */
export function itemStorage(prefix: string, storage: () => Storage = () => localStorage): ItemStorage {
  const readable = (): Storage | undefined => {
    try {
      return storage();
    } catch {
      return undefined;
    }
  };
  return {
    keys() {
      const items = readable();
      return Array.from({ length: items?.length ?? 0 }, (_, index) => items?.key(index) ?? '')
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length));
    },
    read: (key) => readable()?.getItem(prefix + key) ?? undefined,
    write(key, item) {
      if (item === undefined) storage().removeItem(prefix + key);
      else storage().setItem(prefix + key, item);
    },
  };
}

export function draftStorage(storage?: () => Storage): DraftStorage {
  const items = itemStorage(PREFIX, storage);
  return {
    keys: items.keys,
    read(key) {
      const item = items.read(key);
      return item === undefined ? undefined : parseDraft(item);
    },
    remove: (key) => items.write(key, undefined),
  };
}
