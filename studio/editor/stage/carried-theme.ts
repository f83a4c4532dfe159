import { neededBy } from '../../engine/document/needs';
import type { LevelDocument } from '../../engine/level/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { formsOf } from '../../views/dress/forms';
import { packSwatches, type PackedSwatches } from '../../views/dress/packed';
import { paintSwatches } from '../../views/dress/swatch';
import { useStudio } from '../store';
import { splitLibrary } from '../store/library';
import { stagePainter } from '../store/painters';

/** A level's theme in a playable file: painted, to play in, and as the author's own recipes, for Remix. */
export interface CarriedTheme {
  swatches?: PackedSwatches;
  library?: RecipeDocument[];
}

export async function themeToCarry(level: LevelDocument): Promise<CarriedTheme> {
  const state = useStudio.getState();
  const { own, builtIns } = splitLibrary(state);
  const forms = formsOf(level.theme, state.library, state.layerTypes);
  // As on the stage, a theme that cannot be painted leaves the level undressed.
  const swatches = forms && (await paintSwatches(stagePainter(), forms).then(packSwatches, () => undefined));
  return { swatches, library: neededBy(level, own, builtIns) };
}
