// Pictures from the real engine, for the stories and the tests.
import { HexGrid, NO_CELL } from '../../engine/board/grid';
import type { BoardDocument } from '../../engine/board/document';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import type { BoardInput } from '../../engine/board/protocol';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { DEFAULT_CAMERA } from '../camera';
import type { TablePicture } from '../table-view';

export const picks = (...names: string[]): BoardInput[] => names.map((name) => ({ type: 'pick', name }));

/** A board after some inputs. It is one of marbles unless `parts` says otherwise. */
export async function pictureOf(
  parts: Partial<BoardDocument>,
  inputs: BoardInput[] = [],
): Promise<TablePicture> {
  const runtime = createBoardRuntime(builtInRulesets, async () => {});
  let update = await runtime.open({ kind: 'board', version: 1, id: 'sample', ruleset: 'marbles', ...parts });
  const scene = update.scene!;
  for (const input of inputs) update = await runtime.input(input);
  const grid = new HexGrid(scene.grid);
  return {
    scene,
    snapshot: update.snapshot,
    hints: update.hints.flatMap(({ name, ...hint }) =>
      grid.cellNamed(name) === NO_CELL ? [] : { ...grid.hexOf(grid.cellNamed(name)), ...hint },
    ),
    glides: false,
    camera: DEFAULT_CAMERA,
    showsCoordinates: true,
    showsMarks: true,
    gutter: 'exit',
    readOnly: update.lock,
  };
}
