// The browser's packs in IndexedDB. Each file is a record, so a failed write leaves the last good copy.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import type { PluginFile } from '../plugins/plugin-store';
import type { Kind } from '../store';

/** The pack of a first visit, and of the drafts that were made before there were packs. */
export const FIRST_PACK = 'first';

export interface StoredPack {
  id: string;
  /** Its pack.json. */
  text: string;
  created: number;
}

export interface StoredDocument {
  pack: string;
  key: string;
  /** As typed, broken or not. */
  text: string;
  /** Kept so that no text is parsed when a pack opens. */
  kind: Kind;
  created: number;
  /** New at each write. A write is refused unless it names the one that it replaces. */
  version: string;
  /** Unset for an edited example, which is not one of the pack's files. */
  path?: string;
  /** The file is named after the document's id, and so is renamed with it. */
  followsId?: boolean;
}

export type StoredPlugin = PluginFile & { pack: string };

export interface StoredVersion {
  /** A pack's id, or a served folder's. */
  pack: string;
  /** A document's key in the browser, and its path in a folder. */
  key: string;
  timeMs: number;
  text: string;
  kind: Kind | 'pack';
  /** Set on the last version of a deleted document. */
  deletedMs?: number;
}

interface Schema extends DBSchema {
  packs: { key: string; value: StoredPack };
  documents: { key: [string, string]; value: StoredDocument };
  plugins: { key: [string, string]; value: StoredPlugin };
  versions: { key: [string, string, number]; value: StoredVersion; indexes: { deleted: [string, number] } };
}

type Stores = StoreNames<Schema>[];

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (opening = undefined);
  const opened = await openDB<Schema>('playproof', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('packs', { keyPath: 'id' });
      fresh.createObjectStore('documents', { keyPath: ['pack', 'key'] });
      fresh.createObjectStore('plugins', { keyPath: ['pack', 'key'] });
      fresh
        .createObjectStore('versions', { keyPath: ['pack', 'key', 'timeMs'] })
        .createIndex('deleted', ['pack', 'deletedMs']);
    },
    // A later release in another tab must not wait for this one.
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

/** A browser may leave the request unanswered, and the studio must start all the same. */
const PATIENCE_MS = 8000;

/** Rejects where storage is forbidden, and tries again at the next call. While it is overdue, it rejects at once. */
export function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database does not answer.')), PATIENCE_MS);
    const attempt = open();
    attempt
      .finally(() => clearTimeout(timer))
      .then(
        (opened) => {
          opening = attempt;
          resolve(opened);
        },
        (failure: unknown) => {
          opening = undefined;
          reject(failure);
        },
      );
  }));
}

/** The keys that begin with these parts. An array sorts after any string or number. */
export const within = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

/** All of it is written, or none. Resolves once it is stored. */
export async function writing<Names extends Stores, Result>(
  names: Names,
  work: (transaction: IDBPTransaction<Schema, Names, 'readwrite'>) => Promise<Result>,
  durability: IDBTransactionDurability = 'default',
): Promise<Result> {
  const transaction = (await database()).transaction(names, 'readwrite', { durability });
  const working = work(transaction).catch((failure: unknown) => {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    throw transaction.error ?? failure;
  });
  const [worked, ended] = await Promise.allSettled([working, transaction.done]);
  if (worked.status === 'rejected') throw worked.reason;
  if (ended.status === 'rejected') throw transaction.error ?? ended.reason;
  return worked.value;
}

/** For a request that nothing waits for: its failure ends the transaction, which reports it. */
export const unawaited = (request: Promise<unknown>): void => void request.catch(() => undefined);
