import type { JsonEdit } from '../../../../engine/document/edit';
import { toPointer, valueAt } from '../../../../engine/document/pointer';
import type { RecipeLayer } from '../../../../engine/theme/recipe';
import type { StudioState } from '../../../store';
import { setLayerKey } from '../../edits';

/** Writes a parameter where it takes effect: an override that sets it wins over the layer that is selected. */
export function writeParam(
  { recipe, selection }: Pick<StudioState, 'recipe' | 'selection'>,
  { pointers, type, id }: RecipeLayer,
  key: string,
  value: unknown,
): JsonEdit[] {
  if (!recipe || value === undefined) return [];
  // An inherited mask, which is changed by a layer with its id.
  if (pointers.length === 0)
    return [{ op: 'insert', pointer: '/layers/-', value: { type, id, [key]: value } }];
  const pointer = pointers.findLast(
    (each) => each === selection || valueAt(recipe, each + toPointer([key])) !== undefined,
  );
  return setLayerKey(recipe, pointer ?? pointers[0], key, value);
}
