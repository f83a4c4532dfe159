import { useEffect, useMemo, useState } from 'react';
import type { ExportedFile } from '../../engine/registry/exporter';
import { useTask, type Task, type Work } from '../share/use-task';
import { downloadExport, runExporter, type ExportRequest } from './run-exporter';

export interface Exporting {
  task: Task<ExportedFile[]>;
  /** A download waits for the task. */
  isAwaited: boolean;
  /** The name under which these very files were saved. */
  saved: string | undefined;
  download(): void;
  stop(): void;
}

/** One that paints takes seconds, and waits to be asked. Any other runs at once, so that its notes come first. */
export function useExport(request: ExportRequest | undefined): Exporting {
  const [asked, setAsked] = useState<{ request: ExportRequest; saved?: string }>();
  const [stopped, setStopped] = useState<ExportRequest>();
  const [attempt, setAttempt] = useState(0);
  const mine = request && asked?.request === request ? asked : undefined;
  const runs = mine !== undefined || (request !== stopped && !request?.exporter.usesTheme);
  const job = useMemo(() => (request && runs ? { request, attempt } : undefined), [request, runs, attempt]);
  const work = useMemo<Work<ExportedFile[]> | undefined>(
    () => job && (({ signal }) => runExporter(job.request, signal)),
    [job],
  );
  const task = useTask(work);
  const files = task.status === 'done' ? task.result : undefined;

  useEffect(() => {
    if (files && mine && !mine.saved) setAsked({ ...mine, saved: downloadExport(mine.request, files) });
  }, [files, mine]);

  return {
    task,
    isAwaited: mine !== undefined && task.status === 'working',
    saved: mine?.saved,
    download() {
      if (task.status === 'failed') setAttempt(attempt + 1);
      setAsked(request && { request });
    },
    stop() {
      setAsked(undefined);
      setStopped(request);
    },
  };
}
