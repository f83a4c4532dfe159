// The version history in the database.
import { database, unawaited, within, writing, type StoredVersion } from '../database';
import { thinned } from './thin';

export type Version = Omit<StoredVersion, 'pack'>;

const MOST_VERSIONS = 100;
/** For one document, in characters, so that a large board does not fill the storage. */
const ROOM = 10_000_000;

/** One that has the text of the last is not kept twice. Two of one document are given oldest first. */
export const addVersions = (pack: string, versions: readonly Version[]): Promise<void> =>
  writing(['versions'], async (transaction) => {
    const store = transaction.objectStore('versions');
    for (const version of versions) {
      const { key, text, deletedMs } = version;
      const last = (await store.openCursor(within(pack, key), 'prev'))?.value;
      if (last?.text === text) {
        if (deletedMs !== last.deletedMs) await store.put({ ...last, deletedMs });
        continue;
      }
      const timeMs = Math.max(version.timeMs, (last?.timeMs ?? 0) + 1);
      await store.put({ ...version, pack, timeMs });
      const times = (await store.getAllKeys(within(pack, key))).map(([, , time]) => time);
      // A deleted document may have left its path to this one, and is still to be recovered.
      for (const time of thinned(times, timeMs, Math.min(MOST_VERSIONS, ROOM / text.length)))
        if (!(await store.get([pack, key, time]))?.deletedMs) await store.delete([pack, key, time]);
    }
  });

/** A folder's file takes its history along when it is renamed. */
export const moveVersions = (pack: string, key: string, to: string): Promise<void> =>
  writing(['versions'], async (transaction) => {
    const store = transaction.objectStore('versions');
    for (const version of await store.getAll(within(pack, key))) {
      if (version.deletedMs) continue;
      unawaited(store.put({ ...version, key: to }));
      unawaited(store.delete([pack, key, version.timeMs]));
    }
  });

/** Newest first. */
export const versionsOf = async (pack: string, key: string): Promise<Version[]> =>
  (await (await database()).getAll('versions', within(pack, key))).reverse();

/** The last version of each, the latest deleted first. */
export const deletedIn = async (pack: string): Promise<Version[]> =>
  (await (await database()).getAllFromIndex('versions', 'deleted', within(pack))).reverse();

export const markRecovered = async (pack: string, version: Version): Promise<void> =>
  void (await (await database()).put('versions', { ...version, pack, deletedMs: undefined }));

/** With the versions before it. */
export const forgetDeleted = async (pack: string, { key, timeMs }: Version): Promise<void> =>
  (await database()).delete('versions', IDBKeyRange.bound([pack, key], [pack, key, timeMs]));
