// Notes a version of whatever changes: before its first edit, at each pause, and when it is deleted.
import { useStudio, type StudioDocument } from '../../store';
import { PACK_FILE, usePack } from '../../workspace/pack';
import { useStorage } from '../storage-store';
import { addVersions, moveVersions, type Version } from './versions';

const LOOK_EVERY_MS = 500;
const PAUSE_MS = 3000;
const AT_LEAST_EVERY_MS = 60_000;

type Sight = Omit<Version, 'timeMs' | 'key'> & { key: string | undefined };

/** A folder's documents have new keys at each visit, and no history until they have a file. */
export const historyKeyOf = ({ key, file, builtIn }: StudioDocument): string | undefined =>
  builtIn !== undefined ? undefined : useStorage.getState().packId === undefined ? file : key;

function sightsOf(documents: readonly StudioDocument[], packText: string): Map<string, Sight> {
  const sights = new Map<string, Sight>([[PACK_FILE, { key: PACK_FILE, kind: 'pack', text: packText }]]);
  for (const each of documents)
    if (each.builtIn === undefined)
      sights.set(each.key, { key: historyKeyOf(each), kind: each.kind, text: each.text });
  return sights;
}

/** A pack's list of documents follows them, and is no setting to go back to. */
const settingsIn = (text: string): string => text.replace(/,?\s*"documents"\s*:\s*\[[^\]]*\]|[\s,]/g, '');

let noteAll = (): Promise<void> => Promise.resolve();

/** Notes what is waiting for a pause. Resolves once the history has it. */
export const noteVersions = (): Promise<void> => noteAll();

/** Takes what was there when the pack opened, since this is fetched after. */
export function keepVersions(documents: readonly StudioDocument[], packText: string): void {
  const pack = useStorage.getState().historyId;
  let seen = sightsOf(documents, packText);
  /** When each was first and last changed, since its last version. */
  const waiting = new Map<string, { firstMs: number; lastMs: number }>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();

  /** With storage full or blocked the history goes without, and the saving of the work says why. */
  const enqueue = (write: () => Promise<void>): void =>
    void (queue = queue.then(write).catch(() => undefined));

  function look(isFinal = false): Promise<void> {
    clearTimeout(timer);
    const [before, nowMs] = [seen, Date.now()];
    seen = sightsOf(useStudio.getState().documents, usePack.getState().text);
    const versions: Version[] = [];
    const note = ({ key, ...sight }: Sight, timeMs: number): void =>
      void (key !== undefined && versions.push({ ...sight, key, timeMs }));

    for (const [id, was] of before) {
      if (seen.has(id)) continue;
      note({ ...was, deletedMs: nowMs }, nowMs);
      waiting.delete(id);
    }
    for (const [id, now] of seen) {
      const was = before.get(id);
      if (was?.key && now.key && was.key !== now.key) enqueue(() => moveVersions(pack, was.key!, now.key!));
      const isChanged = was && was.text !== now.text;
      if (isChanged && (id !== PACK_FILE || settingsIn(was.text) !== settingsIn(now.text))) {
        if (!waiting.has(id)) note({ ...was, key: now.key }, nowMs - LOOK_EVERY_MS);
        waiting.set(id, { firstMs: waiting.get(id)?.firstMs ?? nowMs, lastMs: nowMs });
      }
      const { firstMs, lastMs } = waiting.get(id) ?? {};
      if (firstMs === undefined || lastMs === undefined) continue;
      if (!isFinal && nowMs - lastMs < PAUSE_MS && nowMs - firstMs < AT_LEAST_EVERY_MS) continue;
      note(now, lastMs);
      waiting.delete(id);
    }
    if (versions.length > 0) enqueue(() => addVersions(pack, versions));
    timer = waiting.size > 0 ? setTimeout(look, LOOK_EVERY_MS) : undefined;
    return queue;
  }

  const lookSoon = (): void => void (timer ??= setTimeout(look, LOOK_EVERY_MS));

  useStudio.subscribe((state, before) => {
    if (state.documents === before.documents) return;
    if (state.documents.length === before.documents.length) return lookSoon();
    // A deleted one is noted with its very last text.
    if (state.documents.length < before.documents.length) {
      const held = new Set(state.documents.map(({ key }) => key));
      const gone = sightsOf(
        before.documents.filter(({ key }) => !held.has(key)),
        seen.get(PACK_FILE)!.text,
      );
      for (const [id, sight] of gone) seen.set(id, sight);
    }
    void look();
  });
  usePack.subscribe(lookSoon);
  noteAll = () => look(true);
  void look();
}
