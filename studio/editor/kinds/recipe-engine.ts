import { neededBy } from '../../engine/document/needs';
import { verdictWithout } from '../../engine/document/problem';
import { createRecipeReader, type RecipeReader } from '../../engine/document/read-recipe';
import { openSource } from '../../engine/document/source';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { RecipeDocument, ThemeRuntime } from '../../engine/theme/protocol';
import { useStudio, type StudioDocument } from '../store';
import { analyse } from '../store/analyse';
import { examineRecipes, thresholdsFor, verdictOn } from '../store/examine-recipe';
import { keepLibrary, splitLibrary, type Shelf } from '../store/library';
import { judgePainter, thumbnailPainter } from '../store/painters';
import { lacksOnlyPlugins } from '../store/plugin-parts';
import { quickReader } from '../store/read-folded';
import { resolveRecipe } from '../store/resolve-recipe';
import { jsonIn } from '../store/syntax';
import { following } from '../store/types';
import { paintThumbnail } from '../sidebar/paint-thumbnail';
import { strings } from '../strings';
import { summariseKind, type Summariser } from '../workspace/summaries';

const REST_MS = 300;

/** A layer whose plugin is missing is left to the resolver, which hides it and says so. */
const lenient =
  (read: RecipeReader): RecipeReader =>
  (text) => {
    const reading = read(text);
    if (typeof text !== 'string' || !lacksOnlyPlugins(reading.problems)) return reading;
    return {
      ...reading,
      problems: [],
      salvaged: undefined,
      recipe: jsonIn(text) as RecipeDocument,
      place: openSource(text).place,
    };
  };

/** Without the themes and skins that use other plugins, so that a bad one holds up no verdict but its own. */
const judge: ThemeRuntime['judge'] = ({ document, library, neighbours, thresholds }) => {
  const used = pluginsUsedBy([document, neededBy(document, library)]);
  const isSafe = (other: RecipeDocument): boolean =>
    pluginsUsedBy(other).every((name) => used.includes(name));
  return judgePainter().judge({
    document,
    thresholds,
    library: library.filter(isSafe),
    neighbours: neighbours.filter((other) => isSafe(other.document)),
  });
};

/** The neighbours that can change a verdict: none, unless the pack rejects near-duplicates. */
function rivalsOf(document: StudioDocument, shelf: Shelf): RecipeDocument[] {
  if (!thresholdsFor(document)?.reject?.includes('near-duplicate')) return [];
  const { own } = splitLibrary(useStudio.getState());
  return own.filter((other) => other.kind === document.kind && other !== shelf.recipeOf(document));
}

const recipeSummariser = (read: RecipeReader, shelf: Shelf): Summariser => ({
  inputs(document) {
    const recipe = document.builtIn ? undefined : shelf.recipeOf(document);
    if (!recipe) return [];
    const rivals = rivalsOf(document, shelf);
    return [document.pack?.review, ...neededBy(recipe, shelf.libraryFor(document)), ...rivals];
  },

  async draw(document) {
    const recipe = shelf.recipeOf(document);
    const refusal = shelf.isSound(document) ? undefined : verdictWithout(read(document.text).problems);
    if (!recipe) return { verdict: refusal };
    const { layerTypes } = useStudio.getState();
    const { resolved, findings } = resolveRecipe(recipe, shelf.libraryFor(document), layerTypes, false);
    const { layers } = recipe.kind === 'skin' ? resolved.skin.black : resolved.theme;
    const facts = [strings.sidebar.layerCount(layers.length)];
    if (findings.some(({ code }) => code === 'plugin/missing')) facts.push(strings.sidebar.needsPlugin);
    if ('extends' in recipe && recipe.extends) facts.push(strings.sidebar.derived(recipe.extends));
    // One that cannot be painted has no picture, and the judge says why.
    const painting = await paintThumbnail(thumbnailPainter(), recipe.kind, resolved).catch(() => undefined);
    return { picture: { painting }, ...(refusal ? { verdict: refusal } : { facts }) };
  },

  judge: async (document) =>
    verdictOn(
      await judge({
        document: shelf.recipeOf(document)!,
        library: shelf.libraryFor(document),
        neighbours: rivalsOf(document, shelf).map((other) => ({ document: other })),
        thresholds: thresholdsFor(document),
      }),
    ),
});

export function connectRecipes(): { read: RecipeReader; shelf: Shelf } {
  const read = following('layerTypes', (types) => quickReader(lenient(createRecipeReader(types))));
  const shelf = keepLibrary(useStudio, read);
  const examiner = examineRecipes(useStudio, { read, shelf, judge, restMs: REST_MS });
  for (const kind of ['theme', 'skin'] as const) {
    analyse(useStudio, kind, examiner);
    summariseKind(kind, recipeSummariser(read, shelf));
  }
  return { read, shelf };
}
