// What themes and skins have in common. All of it is fetched when first used, so that a level waits for none.
import { lazy } from 'react';
import type { RecipeReader } from '../../engine/document/read-recipe';
import { allWords } from '../../views/language';
import { PaintedThumbnail } from '../sidebar/PaintedThumbnail';
import type { Shelf } from '../store/library';
import { stagePainter } from '../store/painters';
import { setTypes } from '../store/types';
import { summariseRecipe } from '../verdict/recipe-summary';
import type { DocumentKind } from './document-kind';
import { once } from './once';

export const loadLayerTypes = once(async () => {
  const [layerTypes] = await Promise.all([stagePainter().layerTypes(), allWords()]);
  setTypes({ layerTypes });
});

export const startRecipes = once(async (): Promise<{ read: RecipeReader; shelf: Shelf }> => {
  const [, engine] = await Promise.all([loadLayerTypes(), import('./recipe-engine')]);
  return engine.connectRecipes();
});

export const recipeKind = {
  start: async () => void (await startRecipes()),
  verdict: summariseRecipe,
  Thumbnail: PaintedThumbnail,
  Parts: lazy(async () => ({ default: (await import('../theme/panels')).LayerStack })),
  Stage: lazy(async () => ({ default: (await import('../theme/stage')).RecipeStage })),
  Trail: lazy(async () => ({ default: (await import('../shell/RecipeTrail')).RecipeTrail })),
  Inspector: lazy(async () => ({ default: (await import('../theme/panels')).RecipeInspector })),
  Sharing: lazy(async () => ({ default: (await import('../share/RecipeSharing')).RecipeSharing })),
} satisfies Partial<DocumentKind>;
