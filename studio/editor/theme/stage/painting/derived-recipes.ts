// Recipes that show one aspect of another.
import type { Color } from '../../../../engine/maths/color';
import type { Recipe, RecipeLayer } from '../../../../engine/theme/recipe';

/** Whether two layers are one, as the day and the night have it, or the two sides. */
const isSameLayer = (one: RecipeLayer, other: RecipeLayer): boolean =>
  one.id === other.id &&
  (one.id !== undefined || (one.seed === other.seed && one.pointers[0] === other.pointers[0]));

/** One layer on the bare surface. The others stay, hidden, since it may need one as its mask. */
export function withOnly<Of extends Recipe>(recipe: Of, solo: RecipeLayer | undefined): Of {
  if (!solo) return recipe;
  const index = recipe.layers.includes(solo)
    ? recipe.layers.indexOf(solo)
    : recipe.layers.findIndex((layer) => isSameLayer(layer, solo));
  return { ...recipe, layers: recipe.layers.map((layer, at) => ({ ...layer, hidden: at !== index })) };
}

const TINT: Color = [255, 45, 110, 1];

/** Its last layer is a flat tint, wherever the mask of `masked` lets nothing through. */
export function withMaskTint(recipe: Recipe, masked: RecipeLayer): Recipe | undefined {
  if (!masked.mask) return undefined;
  const tint: RecipeLayer = {
    ...masked,
    type: 'gradient',
    params: { colors: [TINT], shape: 'radial', from: [0, 0], to: [1, 1] },
    soften: 0,
    mask: { ...masked.mask, invert: !masked.mask.invert },
  };
  return { ...recipe, layers: [...recipe.layers, tint] };
}
