// Photographs the real 2D table, off the page. Fifty live canvases would hold far more memory than their pictures.
import { mountFlatTable } from '../../../views/board';
import type { Dressing } from '../../../views/board-view';
import { DEFAULT_CAMERA } from '../../../views/camera';
import type { TablePicture } from '../../../views/table-view';

const SIDE_PX = 340;
/** A view that has thrown stays busy for ever. */
const MOST_FRAMES = 240;

export type Setting = Pick<TablePicture, 'scene' | 'snapshot' | 'hints'>;

const ignore = (): void => {};

/** Takes one picture at a time, until `signal` takes it down. */
export function mountTableCamera(
  signal: AbortSignal,
): (setting: Setting, dressing: Dressing) => Promise<HTMLCanvasElement> {
  const host = Object.assign(document.createElement('div'), { inert: true });
  host.style.cssText = `position:fixed;top:0;left:0;width:${SIDE_PX}px;height:${SIDE_PX}px;visibility:hidden`;
  document.body.append(host);
  const view = mountFlatTable(host, { tap: ignore, steer: ignore, look: ignore });
  signal.addEventListener('abort', () => {
    view.dispose();
    host.remove();
  });
  return async (setting, dressing) => {
    view.dress(dressing);
    view.draw({
      ...setting,
      glides: false,
      camera: DEFAULT_CAMERA,
      showsCoordinates: false,
      showsMarks: false,
      gutter: 'exit',
    });
    for (let frames = 0; host.querySelector('[aria-busy=true]'); frames++) {
      if (frames > MOST_FRAMES) throw new Error('The table was not drawn.');
      await new Promise(requestAnimationFrame);
    }
    return host.querySelector('canvas')!;
  };
}
