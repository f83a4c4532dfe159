import { connect } from '../../engine/runtime/port';
import { portTo } from '../../hosts/browser/worker-port';

/** A link's theme may be made to take for ever. This allows for a slow line as well. */
const PATIENCE_MS = 30_000;

export type Patient<Served> = Served & { dispose(): void };

/** A painter for one job. Its calls reject if it stops, if it is too slow, or once `signal` aborts. */
export function patientWorker<Served>(
  worker: Worker,
  methods: (keyof Served & string)[],
  signal: AbortSignal,
): Patient<Served> {
  const abandoned = new Promise<never>((_resolve, reject) => {
    const stop = (worker.onerror = () => reject(new Error('Its painter stopped.')));
    signal.addEventListener('abort', stop);
    setTimeout(() => reject(new Error('It takes too long to paint.')), PATIENCE_MS);
  });
  const served = connect<Served>(portTo(worker), methods) as Record<string, (...args: unknown[]) => unknown>;
  const calls = methods.map((name) => [
    name,
    (...args: unknown[]) => Promise.race([served[name](...args), abandoned]),
  ]);
  return { ...Object.fromEntries(calls), dispose: () => worker.terminate() };
}
