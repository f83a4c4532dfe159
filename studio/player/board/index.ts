// Fetched only for a board's link, or for a projector.
import type { BoardRuntime } from '../../engine/board/protocol';
import type { LinkContents } from '../../engine/document/link';
import { DEFAULT_BOARD_THEME } from '../../engine/board/document';
import { messageOf } from '../../engine/wording';
import { startBoardRuntime } from '../../hosts/browser/board-runtime';
import { mountProjector, paintForView, type ProjectorOptions, type Table } from '../../views/table';
import type { MountTableView, TableViewName } from '../../views/table-view';
import { themesFolder } from '../dress/built-in-theme';
import type { Visit } from '../linked';
import { openRoot } from '../mount';
import { startDresser, startLastingDresser } from './dresser';
import type { Outfit } from './linked-recipes';
import { showBoard } from './page';
import { boardStrings } from './strings';

export type StartDresser = typeof startDresser;

const load3d = async (): Promise<MountTableView> => (await import('../../views/three/board')).mountSolidTable;

/** Paints for each view when it is first asked for. A theme that fails gives way to the default. */
function keepDressed(table: Table, wanted: Outfit, start: StartDresser, signal: AbortSignal): void {
  const painted = new Set<TableViewName>(['1d']);
  let outfit = wanted;
  async function dress(view: TableViewName): Promise<void> {
    const [dresser, tried] = [(outfit === wanted ? start : startDresser)(signal), outfit];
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

function startOwnRuntime(signal: AbortSignal): BoardRuntime {
  const runtime = startBoardRuntime();
  signal.addEventListener('abort', runtime.dispose);
  return runtime;
}

/** A link that needs plugins brings a `runtime` or a `dresser` that has them. */
export async function showLinkedBoard(
  { value, library, addresses }: LinkContents,
  visit: Visit,
  {
    runtime = startOwnRuntime(visit.signal),
    dresser = startDresser,
  }: { runtime?: BoardRuntime; dresser?: StartDresser } = {},
): Promise<void> {
  const shown = await showBoard(value, { ...visit, runtime, library, addresses, load3d });
  if (!shown) return;
  const { theme = DEFAULT_BOARD_THEME, skin } = shown.board;
  const isNight = matchMedia('(prefers-color-scheme: dark)').matches;
  keepDressed(shown.table, { theme, skin, library, isNight, folder: themesFolder() }, dresser, visit.signal);
}

export function showProjector(view: TableViewName, signal: AbortSignal): void {
  const root = openRoot({}, '');
  const painter = startLastingDresser(signal);
  const paint: ProjectorOptions['paint'] = (recipes, name) => paintForView(painter, recipes, name);
  signal.addEventListener('abort', mountProjector(root, { view, load3d, paint }).dispose);
}
