// Fetched only for a level that has a theme.
import { dressingOf } from '../../views/dress';
import type { Dressing } from '../../views/palette';
import { themesFolder } from './built-in-theme';
import type { Dresser } from './dresser.worker';
import DresserWorker from './dresser.worker?worker';
import { patientWorker } from './patience';

/** Rejects when the theme is missing, bad or too slow to paint, or once `signal` aborts. */
export async function paintDressing(id: string, library: unknown[], signal: AbortSignal): Promise<Dressing> {
  // A link's own theme needs the resolver and every layer type, which the board's worker has.
  const Painter =
    library.length > 0 ? (await import('../board/dresser.worker?worker')).default : DresserWorker;
  signal.throwIfAborted();
  const dresser = patientWorker<Dresser>(new Painter(), ['swatches'], signal);
  try {
    return dressingOf(await dresser.swatches(id, themesFolder(), library));
  } finally {
    dresser.dispose();
  }
}
