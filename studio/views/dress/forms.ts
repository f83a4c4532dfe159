import type { LayerInfo } from '../../engine/registry/layer';
import { createLibrary } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { resolveTheme } from '../../engine/theme/resolve';
import type { ThemeForms } from './swatch';

/** The theme that a level names. One that is missing or flawed gives nothing, and the level stays undressed. */
export function formsOf(
  id: string | undefined,
  documents: readonly RecipeDocument[],
  types: readonly LayerInfo[],
): ThemeForms | undefined {
  const library = createLibrary(documents);
  const written = id === undefined ? undefined : library.themes(id)[0];
  if (!written) return undefined;
  const [light, dark] = [false, true].map((night) => resolveTheme(written, library, types, { night }));
  // A level has no marbles.
  const isSound = [...light.flaws, ...dark.flaws].every(({ type }) => type === 'unknown-skin');
  return isSound ? { light: light.theme, dark: dark.theme.isNight ? dark.theme : light.theme } : undefined;
}
