// Adding, copying, moving and deleting layers.
import { toPath } from '../../../engine/document/pointer';
import type { LayerDocument } from '../../../engine/theme/document';
import { ownSeed } from '../../../engine/theme/seed';
import type { Change } from './change';
import { Draft } from './draft';
import { dependantsOf, freshId } from './layer-ids';
import type { Target } from './layer-keys';
import { pointerIn, scopeOf, stackOf, variantsOf, type Scope, type Subject } from './stack';

export const placeOf = (pointer: string): number => Number(toPath(pointer).at(-1));

/** Its rank may give it the very seed that an older layer has had written out, and so the same places. */
export function insertNew(draft: Draft, scope: Scope, layer: LayerDocument, place?: number): LayerDocument {
  const stacks = (): ReturnType<typeof stackOf> =>
    variantsOf(draft.document).flatMap((variant) => stackOf(draft, variant));
  const taken = new Set(stacks().map(({ seed }) => seed));
  const added = draft.insert(scope, layer, place);
  const pointer = draft.pointerOf(added);
  if (layer.seed !== undefined || !stacks().some(({ home, seed }) => home === pointer && taken.has(seed)))
    return added;
  let rank = 0;
  while (taken.has(ownSeed({ type: layer.type }, rank, 'new '))) rank++;
  draft.setKey(added, 'seed', ownSeed({ type: layer.type }, rank, 'new '));
  return added;
}

/** On top of its scope's list, where nothing there can cover it. */
export function addLayer(subject: Subject, scope: Scope, layer: LayerDocument): Change {
  const draft = new Draft(subject);
  return draft.finish(insertNew(draft, scope, layer));
}

/** A true copy, seed and all, right above the layer. That of a layer from another list goes on top of the scope's. */
export function duplicateLayer(subject: Subject, { variant, index, scope }: Target): Change {
  const draft = new Draft(subject);
  const layer = stackOf(draft, variant)[index];
  const isNeighbour = layer.home !== undefined && layer.home === pointerIn(layer, scope);
  const source = isNeighbour ? draft.layerAt(layer.home!) : layer.value;
  const copy = { ...source, ...(source.id !== undefined && { id: freshId(draft, source.id) }) };
  const added = draft.insert(scope, copy, isNeighbour ? placeOf(layer.home!) + 1 : undefined);
  if (copy.seed === undefined) draft.setKey(added, 'seed', layer.seed);
  return draft.finish(added);
}

/** To the place of another layer of the same list, which then lies on the side that it came from. */
export function moveLayer(subject: Subject, home: string, to: string): Change {
  const draft = new Draft(subject);
  const layer = draft.layerAt(home);
  if (scopeOf(home) === scopeOf(to)) draft.move(layer, placeOf(to));
  return draft.finish(layer);
}

/** Its overrides go with it, and the layers that it masked show whole. */
export function deleteLayer(subject: Subject, home: string): Change {
  const draft = new Draft(subject);
  const { overrides, users } = dependantsOf(draft, home);
  const layer = draft.layerAt(home);
  for (const user of users) for (const key of ['mask', 'invertMask']) draft.setKey(user, key, undefined);
  for (const each of [...overrides, layer]) draft.remove(each);
  return draft.finish(null);
}
