// Fetched only for a level that has a theme.
import { connect } from '../../engine/runtime/port';
import { portTo } from '../../hosts/browser/worker-port';
import { dressingOf } from '../../views/dress';
import type { Dressing } from '../../views/palette';
import type { Dresser } from './dresser.worker';
import DresserWorker from './dresser.worker?worker';

/** A link's theme may be made to take for ever. This allows for a slow line as well. */
const PATIENCE_MS = 30_000;

/** Rejects when the theme is missing, bad or too slow to paint, or once `signal` aborts. */
export async function paintDressing(id: string, library: unknown[], signal: AbortSignal): Promise<Dressing> {
  signal.throwIfAborted();
  const worker = new DresserWorker();
  const abandoned = new Promise<never>((_resolve, reject) => {
    worker.onerror = signal.onabort = () => reject(new Error('Its painter stopped.'));
    setTimeout(() => reject(new Error('It takes too long to paint.')), PATIENCE_MS);
  });
  const dresser = connect<Dresser>(portTo(worker), ['paint']);
  try {
    const folder = new URL('themes/', location.href).href;
    return dressingOf(await Promise.race([dresser.paint(id, library, folder), abandoned]));
  } finally {
    worker.terminate();
  }
}
