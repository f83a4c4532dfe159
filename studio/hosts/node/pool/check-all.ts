// Checks documents in this process until those that are left are worth a pool, whose workers then share one queue.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { isRecipeKind } from '../../../engine/document/header';
import type { Report } from '../check';
import { preparePlugins, type Checker } from '../checker';
import { kindOfEntry, type Entry } from '../gather';
import type { PluginSession } from '../plugins/session';
import { PoolWorker } from './pool-worker';

/** What the first documents pay for compiling schemas and code, which says nothing of the rest. */
const WARM_UP_MS = 250;
/** A worker takes about half as long as this to start and to warm up. */
const WORTH_A_POOL_MS = 2000;
/** Until one has been timed, a document is taken to be a quick one. */
const LEAST_MS_EACH = 2;
/** With less than this to do, one more worker costs more than it saves. */
const LEAST_SHARE_MS = 250;
/** Quick documents go in batches, to save messages. They stay small, as any document may turn out slow. */
const BATCH = { ms: 80, most: 16, leastTurns: 4 };

export interface PoolOptions {
  /** The most documents to work on at once. */
  jobs: number;
  /** In the documents' order. */
  onReport(report: Report, entry: Entry): void;
  onProgress(done: number): void;
}

type CheckAt = (at: number, worker?: PoolWorker) => Promise<void>;

async function checkInPool(
  session: PluginSession,
  entries: readonly Entry[],
  places: number[],
  size: number,
  checkAt: CheckAt,
): Promise<void> {
  // Each theme is compared with all its neighbours, which one worker paints only once.
  const isRecipe = (at: number): boolean => isRecipeKind(kindOfEntry(entries[at]));
  const recipes = places.filter(isRecipe);
  const queue = places.filter((at) => !isRecipe(at)).reverse();
  const mayUsePlugins = (at: number): boolean => session.hasAnyFor(entries[at].folderPack);

  function take(msEach: number): number[] {
    const most = Math.min(BATCH.most, BATCH.ms / msEach, queue.length / size / BATCH.leastTurns);
    const batch = [queue.pop()!];
    // A mixed batch would keep both of a worker's processes busy.
    while (batch.length < most && !mayUsePlugins(batch[0]) && !mayUsePlugins(queue.at(-1)!))
      batch.push(queue.pop()!);
    return batch;
  }

  async function work(worker: PoolWorker): Promise<void> {
    for (const at of recipes.splice(0)) await checkAt(at, worker);
    for (let msEach = Infinity; queue.length > 0;) {
      const [batch, start] = [take(msEach), performance.now()];
      await Promise.all(batch.map((at) => checkAt(at, worker)));
      msEach = (performance.now() - start) / batch.length;
    }
  }

  const workers = Array.from({ length: size }, () => new PoolWorker(session, size < availableParallelism()));
  try {
    await Promise.all(workers.map(work));
  } finally {
    queue.length = 0;
    await Promise.all(workers.map((worker) => worker.dispose()));
  }
}

/** The reports are in order, and but for their CPU time, the same for any number of jobs. */
export async function checkAll(
  session: PluginSession,
  entries: readonly Entry[],
  check: Checker,
  { jobs, onReport, onProgress }: PoolOptions,
): Promise<Report[]> {
  for (const entry of entries) if (session.hasAnyFor(entry.folderPack)) await preparePlugins(session, entry);
  const reports: Report[] = [];
  let [done, told] = [0, 0];
  const checkAt: CheckAt = async (at, worker) => {
    reports[at] = await check(entries[at], worker);
    for (; reports[told]; told++) onReport(reports[told], entries[told]);
    onProgress(++done);
  };

  // A pool is no quicker at themes and skins.
  const isShared = entries.map((entry) => !isRecipeKind(kindOfEntry(entry)));
  let [left, timed, spentMs] = [isShared.filter(Boolean).length, 0, -WARM_UP_MS];
  for (let at = 0; at < entries.length; at++) {
    const msLeft = (timed > 0 ? spentMs / timed : LEAST_MS_EACH) * left;
    const size = Math.min(jobs, left, Math.floor(msLeft / LEAST_SHARE_MS));
    if (size > 1 && msLeft > WORTH_A_POOL_MS) {
      await checkInPool(session, entries, [...entries.keys()].slice(at), size, checkAt);
      break;
    }
    const start = performance.now();
    await checkAt(at);
    if (isShared[at]) [left, timed, spentMs] = [left - 1, timed + 1, spentMs + performance.now() - start];
    // Lets a signal in.
    await setImmediate();
  }
  return reports;
}
