import { neededBy } from '../../engine/document/needs';
import { verdictWithout } from '../../engine/document/problem';
import { createRecipeReader, type RecipeReader } from '../../engine/document/read-recipe';
import type { LayerInfo } from '../../engine/registry/layer';
import { useStudio } from '../store';
import { analyse } from '../store/analyse';
import { examineRecipes, verdictOn } from '../store/examine-recipe';
import { keepLibrary, type Shelf } from '../store/library';
import { judgePainter, thumbnailPainter } from '../store/painters';
import { quickReader } from '../store/read-folded';
import { resolveRecipe } from '../store/resolve-recipe';
import { paintThumbnail } from '../sidebar/paint-thumbnail';
import { strings } from '../strings';
import { summariseKind, type Summariser } from '../workspace/summaries';

const REST_MS = 300;

const recipeSummariser = (read: RecipeReader, shelf: Shelf, types: LayerInfo[]): Summariser => ({
  inputs(document) {
    const recipe = document.builtIn ? undefined : shelf.recipeOf(document);
    return recipe ? neededBy(recipe, shelf.libraryFor(document)) : [];
  },

  async draw(document) {
    const recipe = shelf.recipeOf(document);
    const refusal = shelf.isSound(document) ? undefined : verdictWithout(read(document.text).problems);
    if (!recipe) return { verdict: refusal };
    const { resolved } = resolveRecipe(recipe, shelf.libraryFor(document), types, false);
    const { layers } = recipe.kind === 'skin' ? resolved.skin.black : resolved.theme;
    const facts = [strings.sidebar.layerCount(layers.length)];
    if ('extends' in recipe && recipe.extends) facts.push(strings.sidebar.derived(recipe.extends));
    // One that cannot be painted has no picture, and the judge says why.
    const painting = await paintThumbnail(thumbnailPainter(), recipe.kind, resolved).catch(() => undefined);
    return { picture: { painting }, ...(refusal ? { verdict: refusal } : { facts }) };
  },

  // Neighbours give only warnings, which change no verdict.
  judge: async (document) =>
    verdictOn(
      await judgePainter().judge({
        document: shelf.recipeOf(document)!,
        library: shelf.libraryFor(document),
        neighbours: [],
      }),
    ),
});

export function connectRecipes(types: LayerInfo[]): { read: RecipeReader; shelf: Shelf } {
  const read = quickReader(createRecipeReader(types));
  const shelf = keepLibrary(useStudio, read);
  const examiner = examineRecipes(useStudio, {
    ...{ read, types, shelf, restMs: REST_MS },
    judge: (trial) => judgePainter().judge(trial),
  });
  for (const kind of ['theme', 'skin'] as const) {
    analyse(useStudio, kind, examiner);
    summariseKind(kind, recipeSummariser(read, shelf, types));
  }
  return { read, shelf };
}
