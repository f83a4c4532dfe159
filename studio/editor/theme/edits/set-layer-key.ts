import type { JsonEdit } from '../../../engine/document/edit';
import { isObject, toPointer, valueAt } from '../../../engine/document/pointer';
import type { RecipeDocument } from '../../../engine/theme/protocol';

/** Writes one key of the layer at `layerPointer`, or unsets it for `undefined`. Not for `id`, which moves seeds. */
export function setLayerKey(
  document: RecipeDocument,
  layerPointer: string,
  key: string,
  value: unknown,
): JsonEdit[] {
  if (!isObject(valueAt(document, layerPointer))) return [];
  const pointer = layerPointer + toPointer([key]);
  return [value === undefined ? { op: 'remove', pointer } : { op: 'set', pointer, value }];
}
