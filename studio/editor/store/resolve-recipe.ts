import type { Finding } from '../../engine/finding';
import type { LayerInfo } from '../../engine/registry/layer';
import {
  createLibrary,
  DEFAULT_SKIN,
  type SkinDocument,
  type ThemeDocument,
} from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../../engine/theme/resolve';
import { explainFlaw, withoutRepeats } from '../../engine/theme/verdict/explain-flaw';
import type { Resolved } from './state';

/** Neither dark nor light, so that both sides of any skin show on it. */
const PLAIN_BOARD = 'wood';
const BARE_THEME: ThemeDocument = { kind: 'theme', version: 1, id: 'bare' };
const BARE_SKIN: SkinDocument = {
  ...{ kind: 'skin', version: 1, id: 'bare' },
  black: { stops: ['#666666', '#222222', '#000000'] },
  white: { stops: ['#ffffff', '#eeeeee', '#aaaaaa'] },
};

/** A theme with its marbles, or marbles on a theme; and what is wrong with the document, by day or by night. */
export function resolveRecipe(
  recipe: RecipeDocument,
  documents: readonly RecipeDocument[],
  types: readonly LayerInfo[],
  night: boolean,
): { resolved: Resolved; findings: Finding[] } {
  const library = createLibrary(documents);
  if (recipe.kind === 'skin') {
    const { skin, flaws } = resolveSkin(recipe, types);
    const board = library.themes(PLAIN_BOARD).at(-1) ?? BARE_THEME;
    const { theme } = resolveTheme(board, library, types, { night });
    return { resolved: { theme, skin }, findings: withoutRepeats(flaws.map(explainFlaw)) };
  }
  const forms = [false, true].map((night) => resolveTheme(recipe, library, types, { night }));
  const { theme } = forms[Number(night)];
  const { skin } = resolveSkin(library.skin(theme.skin) ?? library.skin(DEFAULT_SKIN) ?? BARE_SKIN, types);
  const findings = withoutRepeats(forms.flatMap(({ flaws }) => flaws.map(explainFlaw)));
  return { resolved: { theme, skin }, findings };
}
