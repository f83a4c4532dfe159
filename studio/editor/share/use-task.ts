import { useEffect, useState } from 'react';

export interface TaskContext {
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

export type Work<Result> = (context: TaskContext) => Promise<Result>;

export type Task<Result> =
  | { status: 'idle' }
  /** `share` is from 0 to 1, and unset until the work first reports. */
  | { status: 'working'; share?: number }
  | { status: 'done'; result: Result }
  | { status: 'failed'; failure: unknown };

/** Runs each new `work`. Taking it away cancels it, and so does unmounting. */
export function useTask<Result>(work: Work<Result> | undefined): Task<Result> {
  const [latest, setLatest] = useState<{ work: Work<Result>; task: Task<Result> }>();
  useEffect(() => {
    if (!work) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    const report = (task: Task<Result>): void => void (signal.aborted || setLatest({ work, task }));
    work({ signal, onProgress: (done, total) => report({ status: 'working', share: done / total }) }).then(
      (result) => report({ status: 'done', result }),
      (failure: unknown) => report({ status: 'failed', failure }),
    );
    return () => {
      stop.abort();
      setLatest(undefined);
    };
  }, [work]);
  return !work ? { status: 'idle' } : latest?.work === work ? latest.task : { status: 'working' };
}
