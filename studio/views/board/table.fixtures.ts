// Pictures of real games, for stories and tests.
import type { BoardDocument } from '../../engine/board/document';
import { HexGrid } from '../../engine/board/grid';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import type { BoardInput } from '../../engine/board/protocol';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { DEFAULT_CAMERA } from '../camera';
import type { MountTableView, TablePicture } from '../table-view';

/** Opens a board in a view that `mount` makes, and plays its taps and drags. */
export async function openTable(
  mount: MountTableView,
  container: HTMLElement,
  board: Pick<BoardDocument, 'ruleset'> & Partial<BoardDocument>,
  settings: Partial<TablePicture> = {},
) {
  const runtime = createBoardRuntime(builtInRulesets, async () => {});
  let update = await runtime.open(
    { kind: 'board', version: 1, id: 'sample', ...board },
    { isDefended: false },
  );
  const scene = update.scene!;
  const grid = new HexGrid(scene.grid);
  const shown: Omit<TablePicture, 'scene' | 'snapshot' | 'hints'> = {
    camera: DEFAULT_CAMERA,
    glides: true,
    showsCoordinates: false,
    showsMarks: true,
    gutter: 'exit',
  };
  const table = {
    taps: [] as string[],
    shown,
    hexOf: (name: string) => grid.hexOf(grid.cellNamed(name)),
    show(change: Partial<TablePicture> = {}): void {
      const hints = update.hints.flatMap((hint) =>
        grid.cellNamed(hint.name) < 0 ? [] : { ...hint, ...table.hexOf(hint.name) },
      );
      table.view.draw({ scene, snapshot: update.snapshot, hints, ...Object.assign(shown, change) });
    },
    async send(input: BoardInput) {
      update = await runtime.input(input);
      table.show();
      return update;
    },
    view: mount(container, {
      tap({ q, r }): void {
        table.taps.push(grid.nameOf(grid.cellAt(q, r)));
        void table.send({ type: 'pick', name: table.taps.at(-1)! });
      },
      steer: (camera): void => table.show({ camera }),
      look() {},
    }),
  };
  table.show(settings);
  return table;
}
