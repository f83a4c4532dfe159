// Makes the desk's pictures, in workers of its own, so that no verdict waits for one.
import type { BoardDocument } from '../../../engine/board/document';
import { HexGrid } from '../../../engine/board/grid';
import type { LevelDocument, Witness } from '../../../engine/level/document';
import type { Point } from '../../../engine/maths/geometry';
import type { PlayUpdate } from '../../../engine/runtime/protocol';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { startBoardRuntime } from '../../../hosts/browser/board-runtime';
import { startThemeRuntime } from '../../../hosts/browser/theme-runtime';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { FLAT_MAPS, type Dressing } from '../../../views/board-view';
import { paintDressing } from '../../../views/board/paint-dressing';
import { isLarge } from '../../../views/table-view';
import { paintBoardThumbnail } from '../../board/thumbnail';
import { once } from '../../kinds/once';
import { paintThumbnail } from '../../sidebar/paint-thumbnail';
import type { Resolved } from '../../store';
import { buildAnyway } from '../../store/stand-in';
import { POSITIONS, type Position } from './positions';
import { mountTableCamera, type Setting } from './table-camera';
import { createTurns } from './turns';

const TEXTURE_SIZES = { theme: 512, skin: 128 };
const LARGE_BOARD_SCALE = 6;

export interface LevelPrint {
  spawn: PlayUpdate;
  points: Point[];
}

/** Each but `level` gives the address of an image. The same question gives the same promise. */
export interface Darkroom {
  position(name: keyof typeof POSITIONS, look: Resolved): Promise<string>;
  board(board: BoardDocument, look: Resolved): Promise<string>;
  swatch(kind: RecipeDocument['kind'], look: Resolved): Promise<string>;
  level(level: LevelDocument, witness: Witness | undefined): Promise<LevelPrint>;
}

export function openDarkroom(signal: AbortSignal): Darkroom {
  const lasting = <Worker extends { dispose(): void }>(start: () => Worker): (() => Worker) =>
    once(() => {
      const worker = start();
      if (signal.aborted) worker.dispose();
      signal.addEventListener('abort', () => worker.dispose());
      return worker;
    });
  const [painter, boards, levels] = [
    lasting(startThemeRuntime),
    lasting(startBoardRuntime),
    lasting(startRuntime),
  ];
  const camera = once(() => mountTableCamera(signal));
  const [painted, built] = [createTurns(), createTurns()];

  const setOut = createTurns()(async ({ board, picks }: Position): Promise<Setting> => {
    let update = await boards().open(board);
    const scene = update.scene!;
    for (const name of picks) update = await boards().input({ type: 'pick', name });
    const grid = new HexGrid(scene.grid);
    const shown = update.hints.filter(({ type }) => type !== 'able');
    const hints = shown.map(({ name, ...hint }) => ({ ...grid.hexOf(grid.cellNamed(name)), ...hint }));
    return { scene, snapshot: update.snapshot, hints };
  });

  /** The last one is kept, as a look's positions are asked for together, and the view redoes only what is new. */
  let worn: { look: Resolved; dressing: Dressing } | undefined;

  async function photograph(setting: Setting, look: Resolved): Promise<string> {
    if (worn?.look !== look)
      worn = { look, dressing: await paintDressing(painter(), look, FLAT_MAPS, TEXTURE_SIZES) };
    const canvas = await camera()(setting, worn.dressing);
    const url = URL.createObjectURL((await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!);
    signal.addEventListener('abort', () => URL.revokeObjectURL(url));
    return url;
  }

  return {
    position: painted(async (name, look) => photograph(await setOut(POSITIONS[name]), look)),
    swatch: painted((kind, look) => paintThumbnail(painter(), kind, look)),
    board: painted(async (board, look) => {
      const { scene, snapshot } = await boards().outline(board);
      return isLarge(scene)
        ? paintBoardThumbnail(painter(), { scene, snapshot }, look, LARGE_BOARD_SCALE)
        : photograph({ scene, snapshot, hints: [] }, look);
    }),
    level: built(async (level, witness) => {
      const at = { window: witness?.window ?? level.reference, scheme: witness?.scheme };
      const { built: spawn } = await buildAnyway(level, (each) => levels().open(each, at));
      return { spawn, points: witness ? (await levels().route(level, witness)).points : [] };
    }),
  };
}
