import type { BoardDocument } from '../../engine/board/document';
import { neededBy } from '../../engine/document/needs';
import { DEFAULT_BOARD_THEME } from '../../engine/board/document';
import { createLibrary, DEFAULT_SKIN } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { resolveSkin } from '../../engine/theme/resolve';
import { formsOf } from '../../views/dress/forms';
import { packDressing, type PackedDressing } from '../../views/table/packed-dressing';
import { paintForView } from '../../views/table/painting';
import { useStudio } from '../store';
import { splitLibrary } from '../store/library';
import { stagePainter } from '../store/painters';

/** A board's theme and skin in a playable file: painted, to play on, and as the author's own recipes, for Remix. */
export interface CarriedDressing {
  dressing?: PackedDressing;
  library?: RecipeDocument[];
}

export async function dressingToCarry(board: BoardDocument): Promise<CarriedDressing> {
  const state = useStudio.getState();
  const { library, layerTypes } = state;
  const { own, builtIns } = splitLibrary(state);
  const theme = (
    formsOf(board.theme, library, layerTypes) ?? formsOf(DEFAULT_BOARD_THEME, builtIns, layerTypes)!
  ).light;
  const skins = createLibrary(library);
  const { skin } = resolveSkin(skins.skin(board.skin ?? theme.skin) ?? skins.skin(DEFAULT_SKIN)!, layerTypes);
  const dressing = packDressing(await paintForView(stagePainter(), { theme, skin }, '2d'));
  return { dressing, library: neededBy(board, own, builtIns) };
}
