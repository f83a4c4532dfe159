// The tasks of a page's own thread, from Chromium's trace. A PerformanceObserver would see none under 50 ms.
import type { Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** These three are in microseconds. `tdur` leaves out the time for which the thread was kept waiting. */
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface Task {
  startMs: number;
  ms: number;
  cpuMs: number;
}

const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

export interface Trace {
  /** Every task that the page's thread ran, in order. */
  tasks: Task[];
  /** When the page made each `performance.mark` of this name. */
  marks(name: string): number[];
}

export async function traceOf(page: Page, work: () => Promise<unknown>): Promise<Trace> {
  const browser = page.context().browser()!;
  const mark = (name: string): Promise<void> => page.evaluate((name) => void performance.mark(name), name);
  await browser.startTracing(page, { categories: CATEGORIES });
  await mark('work starts');
  await work();
  await mark('work ends');
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const [start, end] = ['work starts', 'work ends'].map((mark) => events.find(({ name }) => name === mark));
  if (!start || !end) throw new Error('The trace does not cover the work.');
  const own = events
    .filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts >= start.ts && ts <= end.ts)
    .sort((one, other) => one.ts - other.ts);
  const named = (wanted: string): TraceEvent[] => own.filter(({ name }) => name === wanted);
  return {
    tasks: named('RunTask').map(({ ts, dur = 0, tdur = 0 }) => ({
      startMs: ts / 1000,
      ms: dur / 1000,
      cpuMs: tdur / 1000,
    })),
    marks: (name) => named(name).map(({ ts }) => ts / 1000),
  };
}

/** Every task that the page's thread ran during `work`, the longest first. */
export const tasksDuring = async (page: Page, work: () => Promise<unknown>): Promise<Task[]> =>
  (await traceOf(page, work)).tasks.sort((one, other) => other.ms - one.ms);
