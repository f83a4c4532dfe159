// Pictures of real games, for stories and tests.
import { HexGrid } from '../../engine/board/grid';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { DEFAULT_CAMERA } from '../camera';

/** Opens a board in a view that `mount` makes, and plays its taps and drags. */
export async function openTable(mount, container, board, settings = {}) {
  const runtime = createBoardRuntime(builtInRulesets, async () => {});
  let update = await runtime.open(
    { kind: 'board', version: 1, id: 'sample', ...board },
    { isDefended: false },
  );
  const { scene } = update;
  const grid = new HexGrid(scene.grid);
  const shown = {
    camera: DEFAULT_CAMERA,
    glides: true,
    showsCoordinates: false,
    showsMarks: true,
    gutter: 'exit',
  };
  const table = {
    runtime,
    taps: [],
    shown,
    hexOf: (name) => grid.hexOf(grid.cellNamed(name)),
    show(change = {}) {
      const hints = update.hints.flatMap((hint) =>
        grid.cellNamed(hint.name) < 0 ? [] : { ...hint, ...table.hexOf(hint.name) },
      );
      table.view.draw({ scene, snapshot: update.snapshot, hints, ...Object.assign(shown, change) });
    },
    async send(input) {
      update = await runtime.input(input);
      table.show();
      return update;
    },
    view: mount(container, {
      tap({ q, r }) {
        table.taps.push(grid.nameOf(grid.cellAt(q, r)));
        void table.send({ type: 'pick', name: table.taps.at(-1) });
      },
      steer: (camera) => table.show({ camera }),
      look() {},
    }),
  };
  table.show(settings);
  return table;
}
