// The submissions on the desk. Each is a record of its own in IndexedDB, so that two tabs never overwrite each other's.
import { openDB, type IDBPDatabase } from 'idb';
import { create } from 'zustand';
import { messageOf } from '../../../engine/wording';
import { newDraftKey } from '../../workspace/draft-key';
import type { Parcel, Submission } from './submission';

const DATABASE = 'playproof-review';
const STORE = 'submissions';

interface Queue {
  /** The oldest first. */
  submissions: Submission[];
  isLoaded: boolean;
  /** Why some will not outlast the page. */
  failure?: string;
}

export const useQueue = create<Queue>(() => ({ submissions: [], isLoaded: false }));

/** Changes that storage has yet to take, by key. A removal has no submission. */
const unsaved = new Map<string, Submission | undefined>();
let lastUse = Promise.resolve();

/** One use at a time, so that a read never comes between a change and its write. */
function withDatabase(work: (database: IDBPDatabase) => Promise<void>): Promise<void> {
  return (lastUse = lastUse.then(async () => {
    let database: IDBPDatabase | undefined;
    try {
      database = await openDB(DATABASE, 1, {
        upgrade: (made) => made.createObjectStore(STORE, { keyPath: 'key' }),
      });
      await work(database);
      if (unsaved.size === 0) useQueue.setState({ failure: undefined });
    } catch (failure) {
      useQueue.setState({ failure: messageOf(failure), isLoaded: true });
    }
    database?.close();
  }));
}

function show(known: readonly Submission[]): void {
  const kept = known.filter(({ key }) => !unsaved.has(key));
  const changed = [...unsaved.values()].flatMap((each) => each ?? []);
  useQueue.setState({ submissions: [...kept, ...changed].sort((a, b) => a.received - b.received) });
}

export const saveQueue = (): Promise<void> =>
  withDatabase(async (database) => {
    const changes = [...unsaved];
    const { store, done } = database.transaction(STORE, 'readwrite');
    await Promise.all([
      done,
      ...changes.map(async ([key, each]) => (each ? store.put(each) : store.delete(key))),
    ]);
    for (const [key, each] of changes) if (unsaved.get(key) === each) unsaved.delete(key);
  });

/** Also takes up what another tab has done since. */
export const loadQueue = (): Promise<void> =>
  withDatabase(async (database) => {
    const stored: Submission[] = await database.getAll(STORE);
    const held = new Map(useQueue.getState().submissions.map((each) => [each.key, each]));
    // The same objects where they can be, so that nothing is judged again.
    show(
      stored.map((each) => {
        const { standing, acceptedAs } = each;
        const known = held.get(each.key);
        return known?.standing === standing ? known : { ...(known ?? each), standing, acceptedAs };
      }),
    );
    useQueue.setState({ isLoaded: true });
  });

function change(changes: [key: string, submission: Submission | undefined][]): void {
  for (const [key, submission] of changes) unsaved.set(key, submission);
  show(useQueue.getState().submissions);
  void saveQueue();
}

export const putSubmissions = (submissions: readonly Submission[]): void =>
  change(submissions.map((each) => [each.key, each]));

export const removeSubmissions = (submissions: readonly Submission[]): void =>
  change(submissions.map(({ key }) => [key, undefined]));

const printOf = ({ text, library, run }: Parcel): string => JSON.stringify([text, library, run]);

/** Leaves out any that the desk has seen, so that a whole thread can be pasted again as it grows. */
export function receive(parcels: readonly Parcel[]): Submission[] {
  const { submissions } = useQueue.getState();
  const seen = new Set(submissions.map(printOf));
  const first = Math.max(Date.now(), (submissions.at(-1)?.received ?? 0) + 1);
  const added = parcels
    .filter((parcel) => !seen.has(printOf(parcel)) && seen.add(printOf(parcel)))
    .map((parcel, at): Submission => ({
      ...parcel,
      key: newDraftKey(),
      received: first + at,
      standing: 'waiting',
    }));
  putSubmissions(added);
  return added;
}
