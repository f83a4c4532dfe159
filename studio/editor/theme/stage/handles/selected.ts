import type { Recipe, RecipeLayer } from '../../../../engine/theme/recipe';
import type { StudioState } from '../../../store';
import { editedRecipe } from '../scene';
import { rigOf } from './grips';

/** The selected layer, and then its mask if it has one. */
export function selectedLayers(recipe: Recipe | undefined, selection: string | undefined): RecipeLayer[] {
  const layer = recipe?.layers.find(({ pointers }) => pointers.includes(selection!));
  return layer ? [layer, ...(layer.mask ? [recipe!.layers[layer.mask.layer]] : [])] : [];
}

/** What there is to take hold of. For `useShallow`. */
export function selectionTraits(
  studio: StudioState,
): Record<'isLayer' | 'hasGrips' | 'hasPath' | 'hasMask', boolean> {
  const layers = studio.stale ? [] : selectedLayers(editedRecipe(studio), studio.selection);
  const rigs = layers.map((layer) => rigOf(layer, studio.layerTypes));
  return {
    isLayer: layers.length > 0,
    hasGrips: rigs.some(({ grips }) => grips.length > 0),
    hasPath: rigs.some(({ paths }) => paths.length > 0),
    hasMask: layers.length > 1,
  };
}
