import { startThemeRuntime } from '../../hosts/browser/theme-runtime';
import { FLAT_MAPS, SOLID_MAPS } from '../../views/board-view';
import { paintDressing } from '../../views/board/paint-dressing';
import { mountProjector, projectorViewOf } from '../../views/table';
import { once } from '../kinds/once';
import { load3d } from './stage/load-3d';

const painter = once(startThemeRuntime);

/** Makes the page a projector. It reads no draft, and writes none. */
export function startProjector(root: HTMLElement): void {
  mountProjector(root, {
    view: projectorViewOf(location.search) ?? '2d',
    load3d,
    paint: (recipes, view) =>
      paintDressing(painter(), recipes, view === '3d' ? SOLID_MAPS : FLAT_MAPS, { theme: 1024, skin: 256 }),
  });
}
