// Drafts in localStorage, one item each, so that a failed write harms no other and leaves the last good copy.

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
  /** Throws when storage is full or forbidden. Writing nothing removes the draft. */
  write(key: string, draft: StoredDraft | undefined): void;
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

/** Takes a function, since merely naming `localStorage` throws where a browser forbids it. */
export function draftStorage(storage: () => Storage = () => localStorage): DraftStorage {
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
        .filter((name) => name.startsWith(PREFIX))
        .map((name) => name.slice(PREFIX.length));
    },
    read(key) {
      const item = readable()?.getItem(PREFIX + key);
      return typeof item === 'string' ? parseDraft(item) : undefined;
    },
    write(key, draft) {
      if (draft) storage().setItem(PREFIX + key, JSON.stringify(draft));
      else storage().removeItem(PREFIX + key);
    },
  };
}
