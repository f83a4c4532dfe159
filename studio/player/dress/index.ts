// Fetched only for a level that has a theme.
import { dressingOf } from '../../views/dress';
import type { Dressing } from '../../views/palette';
import { themesFolder } from './built-in-theme';
import type { Dresser } from './dresser.worker';
import DresserWorker from './dresser.worker?worker';
import { patientWorker } from './patience';

/** Rejects when the theme is missing, bad or too slow to paint, or once `signal` aborts. */
export async function paintDressing(id: string, library: unknown[], signal: AbortSignal): Promise<Dressing> {
  signal.throwIfAborted();
  const dresser = patientWorker<Dresser>(new DresserWorker(), ['paint'], signal);
  try {
    return dressingOf(await dresser.paint(id, library, themesFolder()));
  } finally {
    dresser.dispose();
  }
}
