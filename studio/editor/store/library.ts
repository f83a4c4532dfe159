// The themes and skins that `theme`, `extends` and `skin` can name.
import { shallow } from 'zustand/shallow';
import type { RecipeReader } from '../../engine/document/read-recipe';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { shared } from './shared';
import type { StudioDocument, StudioState } from './state';
import type { StudioStore } from './studio-store';
import { jsonIn } from './syntax';

export const isRecipe = ({ kind }: { kind?: unknown }): boolean => kind === 'theme' || kind === 'skin';

const builtInRecipes = new Map<string, RecipeDocument>();

/** Taken as it is: the build has checked it. */
function builtInRecipe({ text }: StudioDocument): RecipeDocument {
  if (!builtInRecipes.has(text)) builtInRecipes.set(text, jsonIn(text) as RecipeDocument);
  return builtInRecipes.get(text)!;
}

export const builtInsOf = (documents: readonly StudioDocument[]): RecipeDocument[] =>
  documents.filter((document) => document.builtIn && isRecipe(document)).map(builtInRecipe);

export function splitLibrary({ library, documents }: Pick<StudioState, 'library' | 'documents'>): {
  own: RecipeDocument[];
  builtIns: RecipeDocument[];
} {
  const builtIns = builtInsOf(documents);
  return { own: library.filter((recipe) => !builtIns.includes(recipe)), builtIns };
}

export interface Shelf {
  /** A document as it last passed the schema. */
  recipeOf(document: StudioDocument): RecipeDocument | undefined;
  /** Whether that is what its text says now. */
  isSound(document: StudioDocument): boolean;
  /** What its names refer to. No draft changes the look of a built-in. */
  libraryFor(document: StudioDocument): RecipeDocument[];
}

/** Keeps the store's `library` in step with its documents. */
export function keepLibrary(store: StudioStore, read: RecipeReader): Shelf {
  const drafts = new Map<
    string,
    { text: string; types: object; recipe: RecipeDocument | undefined; isSound: boolean }
  >();

  function recipeOf(document: StudioDocument): RecipeDocument | undefined {
    if (document.builtIn) return builtInRecipe(document);
    const { key, kind, text } = document;
    const last = drafts.get(key);
    const types = store.getState().layerTypes;
    if (last?.text !== text || last.types !== types) {
      const { recipe } = read(text);
      // Half typed, a theme may read as a skin.
      const isSound = recipe?.kind === kind;
      const kept = last?.recipe?.kind === kind ? last.recipe : undefined;
      drafts.set(key, { text, types, isSound, recipe: isSound ? shared(kept, recipe) : kept });
    }
    return drafts.get(key)!.recipe;
  }

  function refresh(): void {
    const { documents, library } = store.getState();
    const own = documents
      .filter((each) => !each.builtIn && isRecipe(each))
      .flatMap((each) => recipeOf(each) ?? []);
    const now = [...own, ...builtInsOf(documents)];
    if (!shallow(now, library)) store.setState({ library: now });
  }

  store.subscribe(
    ({ documents, layerTypes }, before) =>
      (documents !== before.documents || layerTypes !== before.layerTypes) && refresh(),
  );
  refresh();
  return {
    recipeOf,
    isSound: (document) =>
      recipeOf(document) !== undefined &&
      (document.builtIn !== undefined || drafts.get(document.key)!.isSound),
    libraryFor: ({ builtIn }) =>
      builtIn ? builtInsOf(store.getState().documents) : store.getState().library,
  };
}
