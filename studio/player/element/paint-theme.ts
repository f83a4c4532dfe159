// Fetched when a theme is first asked for.
import { refuseHeader } from '../../engine/document/header';
import { LIMITS } from '../../engine/document/limits';
import { connect } from '../../engine/runtime/port';
import type { SurfaceMaterial } from '../../engine/theme/document';
import type { MapName, Maps } from '../../engine/theme/paint/painter';
import { messageOf } from '../../engine/wording';
import { portTo } from '../../hosts/browser/worker-port';
import type { ThemeOptions } from './theme-canvas';
import type { ThemePainter } from './theme.worker';
import ThemeWorker from './theme.worker?worker';

const SMALLEST_PX = 16;

export async function paintTheme<Name extends MapName>(
  theme: string | object,
  { size = 1024, night = false }: ThemeOptions,
  names: readonly Name[],
): Promise<{ size: number; maps: Pick<Maps, Name>; finish: SurfaceMaterial }> {
  if (!Number.isInteger(size) || size < SMALLEST_PX || size > LIMITS.texturePx)
    throw new RangeError(
      `The size must be a whole number from ${SMALLEST_PX} to ${LIMITS.texturePx}, not ${size}.`,
    );
  const isNamed = typeof theme === 'string';
  const wrongHeader = !isNamed && refuseHeader(theme, 'theme');
  if (wrongHeader) throw new TypeError(`${wrongHeader.cause} ${wrongHeader.fix}`);
  const id = isNamed ? theme : (theme as { id: string }).id;
  const worker = new ThemeWorker();
  try {
    // As JSON, since a framework's proxy cannot be sent to a worker.
    const library = isNamed ? [] : [JSON.parse(JSON.stringify(theme))];
    const stopped = new Promise<never>((_resolve, reject) => {
      worker.onerror = () => reject(new Error('Its worker stopped. The page must allow "worker-src blob:".'));
    });
    const painted = connect<ThemePainter>(portTo(worker), ['paint']).paint(
      id,
      library,
      { size, night },
      names,
    );
    return { size, ...(await Promise.race([painted, stopped])) };
  } catch (failure) {
    throw new Error(`The theme "${id}" cannot be painted. ${messageOf(failure)}`, { cause: failure });
  } finally {
    worker.terminate();
  }
}
