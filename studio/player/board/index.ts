// Fetched only for a board's link, or for a projector.
import { DEFAULT_BOARD_THEME } from '../../engine/registry/board-schema';
import { messageOf } from '../../engine/wording';
import { startBoardRuntime } from '../../hosts/browser/board-runtime';
import { mountProjector, paintForView, type ProjectorOptions, type Table } from '../../views/table';
import type { MountTableView, TableViewName } from '../../views/table-view';
import { startDresser, startLastingDresser } from './dresser';
import type { Outfit } from './dresser.worker';
import { showBoard } from './page';
import { boardStrings } from './strings';

const load3d = async (): Promise<MountTableView> => (await import('../../views/three/board')).mountSolidTable;

/** Paints for each view when it is first asked for. A theme that fails gives way to the default. */
function keepDressed(table: Table, wanted: Outfit, signal: AbortSignal): void {
  const painted = new Set<TableViewName>(['1d']);
  let outfit = wanted;
  async function dress(view: TableViewName): Promise<void> {
    const [dresser, tried] = [startDresser(signal), outfit];
    try {
      table.dress(await paintForView(dresser, await dresser.recipes(tried), view));
    } catch (failure) {
      if (signal.aborted) return;
      table.tell(boardStrings.undressed(messageOf(failure)));
      outfit = { ...wanted, theme: DEFAULT_BOARD_THEME, skin: undefined, library: [] };
      if (tried === wanted) void dress(view);
    } finally {
      dresser.dispose();
    }
  }
  table.subscribe(({ wantedView }) => {
    if (painted.has(wantedView)) return;
    painted.add(wantedView);
    void dress(wantedView);
  });
}

export async function showLinkedBoard(
  value: unknown,
  library: unknown[],
  studioUrl: string,
  signal: AbortSignal,
): Promise<void> {
  const runtime = startBoardRuntime();
  signal.addEventListener('abort', runtime.dispose);
  const shown = await showBoard(value, { runtime, library, studioUrl, signal, load3d });
  if (!shown) return runtime.dispose();
  const { theme = DEFAULT_BOARD_THEME, skin } = shown.board;
  const isNight = matchMedia('(prefers-color-scheme: dark)').matches;
  keepDressed(
    shown.table,
    { theme, skin, library, isNight, folder: new URL('themes/', location.href).href },
    signal,
  );
}

export function showProjector(view: TableViewName, signal: AbortSignal): void {
  document.body.replaceChildren();
  const painter = startLastingDresser(signal);
  const paint: ProjectorOptions['paint'] = (recipes, name) => paintForView(painter, recipes, name);
  signal.addEventListener('abort', mountProjector(document.body, { view, load3d, paint }).dispose);
}
