import { connectRuntime } from '../../engine/runtime/port';
import type { Runtime } from '../../engine/runtime/protocol';
// Inline, so that the same code runs from a single HTML file.
import RuntimeWorker from './runtime.worker?worker&inline';

export interface WorkerRuntime extends Runtime {
  dispose(): void;
}

/** Starts a runtime in a worker of its own. One holds one open level, and one search. */
export function startRuntime(): WorkerRuntime {
  const worker = new RuntimeWorker();
  const runtime = connectRuntime({
    post: (message) => worker.postMessage(message),
    listen: (receive) => worker.addEventListener('message', (event) => receive(event.data)),
  });
  return { ...runtime, dispose: () => worker.terminate() };
}
