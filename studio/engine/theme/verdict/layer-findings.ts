// What is wrong with the layers of a document, over all its recipes: day and night, or the two sides.
import { LIMITS } from '../../document/limits';
import { error, warning, type Finding } from '../../finding';
import { faultIn, PluginError } from '../../plugin/fault';
import { isMarks, TEXTURE_SIZE } from '../../registry/drawing';
import { LayerFailure, type LayerSource } from '../paint/layer-source';
import type { Recipe, RecipeLayer } from '../recipe';
import { explainFlaw } from './explain-flaw';
import { idleLayers, type Idleness } from './idle';
import { SURVEY_SIZE } from './survey';

const WHY: Record<Exclude<Idleness, 'hidden'>, [cause: string, fix: string]> = {
  transparent: ['its opacity is 0', 'Raise its "opacity"'],
  'draws-nothing': [
    'what it draws is transparent, too small or off the texture',
    'Give it a colour, a size and a place that show',
  ],
  'masked-out': ['its mask lets none of it through', 'Change its "mask"'],
  'no-change': ['its colour and blend leave what is beneath as it was', 'Give it another colour or "blend"'],
  covered: ['the layers above cover all of it', 'Move it later in the list'],
};

const nameOf = ({ type, id }: RecipeLayer): string => `${type} layer${id ? ` "${id}"` : ''}`;

/** Shapes are counted on a sample of a layer's items, as growing half a million takes seconds. */
const ITEMS_PER_SAMPLE = 40;

/** The first reason that a recipe cannot be painted at all. */
export async function refusalOf(source: LayerSource, recipe: Recipe): Promise<Finding | undefined> {
  let shapes = 0;
  try {
    for (const [index, layer] of recipe.layers.entries()) {
      const count = Number(layer.params.count) || 1;
      const sampled = Math.ceil(count / ITEMS_PER_SAMPLE);
      const params = count > 1 ? { ...layer.params, count: sampled } : layer.params;
      const drawing = await source.drawing(
        { ...recipe, layers: recipe.layers.with(index, { ...layer, params }) },
        index,
        4,
      );
      await source.imagesOf(drawing, index);
      shapes += isMarks(drawing) ? (drawing.length * count) / sampled : 1;
      if (shapes > LIMITS.shapes) return explainFlaw({ type: 'too-many-shapes', pointer: '/layers' });
    }
    return undefined;
  } catch (failure) {
    if (!(failure instanceof LayerFailure)) throw failure;
    const layer = recipe.layers[failure.layer];
    const pointer = layer.pointers.at(-1) ?? '/extends';
    const fault = faultIn(failure);
    if (fault) throw new PluginError({ ...fault, pointer });
    return error(
      'theme/bad-layer',
      pointer,
      `The ${nameOf(layer)} cannot be painted: ${failure.message}.`,
      'Change that, or remove the layer.',
    );
  }
}

/** A layer is idle when it is so in every recipe that has it. What is only inherited is its own theme's affair. */
export async function idleFindings(source: LayerSource, recipes: readonly Recipe[]): Promise<Finding[]> {
  const suspects = new Map<string, { name: string; why: Idleness }>();
  const cleared = new Set<string>();
  const isDoubtful = (pointer: string): boolean =>
    !cleared.has(pointer) && !['hidden', 'transparent', 'covered'].includes(suspects.get(pointer)?.why ?? '');
  // What is too fine to show in a small picture gets a second look at full size.
  for (const size of [SURVEY_SIZE, TEXTURE_SIZE])
    for (const recipe of recipes) {
      const own = recipe.layers.flatMap(({ pointers }) => pointers);
      if (!own.some((pointer) => (size === SURVEY_SIZE ? !cleared.has(pointer) : isDoubtful(pointer))))
        continue;
      const idle = await idleLayers(source, recipe, size);
      recipe.layers.forEach((layer, index) => {
        const { pointers, overrides } = layer;
        const why = idle.get(index);
        // Switching off a layer that was written elsewhere is how a derived theme, or the night, drops it.
        const isDropped = (why === 'hidden' || why === 'transparent') && overrides;
        for (const pointer of pointers)
          if (why && !isDropped) suspects.set(pointer, { name: nameOf(layer), why });
          else if (!why || pointer === pointers.at(-1)) cleared.add(pointer);
      });
    }
  return [...suspects].flatMap(([pointer, { name, why }]) => {
    if (cleared.has(pointer)) return [];
    if (why === 'hidden')
      return warning(
        'theme/hidden-layer',
        `${pointer}/hidden`,
        `The ${name} is hidden, and masks nothing.`,
        'Show it, or remove it.',
      );
    const [cause, fix] = WHY[why];
    return error(
      'theme/no-effect',
      pointer,
      `The ${name} changes no pixel in any map: ${cause}.`,
      `${fix}, or remove it.`,
    );
  });
}
