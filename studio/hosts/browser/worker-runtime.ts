import { connect } from '../../engine/runtime/port';
import { RUNTIME_METHODS, type Runtime } from '../../engine/runtime/protocol';
import RuntimeWorker from './runtime.worker?worker';
import { portTo } from './worker-port';
import { routeByDocument, type Urgency } from './plugins/route';

export interface WorkerRuntime extends Runtime {
  dispose(): void;
}

/** Starts a runtime in a worker of its own. One holds one open level, and one search. */
export function startRuntime(urgency?: Urgency): WorkerRuntime {
  const worker = new RuntimeWorker();
  const runtime = connect<Runtime>(portTo(worker), RUNTIME_METHODS);
  return routeByDocument(runtime, () => worker.terminate(), {
    ...urgency,
    service: 'level',
    list: ['mechanics', 'mechanics'],
    input: 'act',
    searches: { prove: [{ budget: 0 }], audit: null, repair: null },
  });
}
