// Changes to a layer's keys, written on the layer itself or on an override of it.
import type { LayerDocument } from '../../../engine/theme/document';
import type { Change } from './change';
import { Draft } from './draft';
import { ensureId } from './layer-ids';
import { merge, pointerIn, stackOf, type Scope, type StackLayer, type Subject, type Variant } from './stack';

/** A layer, by its index in a variant's stack, and the part of the document that takes the change. */
export interface Target {
  variant: Variant;
  index: number;
  scope: Scope;
}

/** Only its `id` lets an override find a layer, and one cannot be given to a layer that is written elsewhere. */
export const canChange = ({ home, value }: StackLayer): boolean =>
  home !== undefined || value.id !== undefined;

/** What the layer has wherever `scope` says nothing. */
export function keysBeneath(subject: Subject, { variant, index, scope }: Target): Partial<LayerDocument> {
  const { type } = stackOf(subject, variant)[index].value;
  const beneath: LayerDocument | undefined = merge(subject, variant, scope).layers[index]?.value;
  return beneath?.type === type ? beneath : {};
}

/** Returns the written layer that is left to select, if any. */
export function setKeysIn(draft: Draft, target: Target, keys: Partial<LayerDocument>): LayerDocument | null {
  const layer = stackOf(draft, target.variant)[target.index];
  const home = layer.home === undefined ? undefined : draft.layerAt(layer.home);
  const pointer = pointerIn(layer, target.scope);
  if (!pointer && (!canChange(layer) || Object.values(keys).every((value) => value === undefined)))
    return home ?? null;
  const isPlainOverride = keysBeneath(draft, target).type !== undefined;
  const written = pointer
    ? draft.layerAt(pointer)
    : draft.insert(target.scope, { type: layer.value.type, id: layer.value.id ?? ensureId(draft, home!) });
  for (const [key, value] of Object.entries(keys)) draft.setKey(written, key, value);
  if (home && 'seed' in keys) draft.releaseSeed(home, target.scope === '' ? undefined : target.variant);
  if (!isPlainOverride || Object.keys(written).length > 2) return home ?? written;
  draft.remove(written);
  return home ?? null;
}

/** `undefined` unsets a key. An override is added when it is needed, and removed once it changes nothing. */
export function setKeys(subject: Subject, target: Target, keys: Partial<LayerDocument>): Change {
  const draft = new Draft(subject);
  return draft.finish(setKeysIn(draft, target, keys));
}

export function setHidden(subject: Subject, target: Target, hidden: boolean): Change {
  const isHiddenBeneath = keysBeneath(subject, target).hidden === true;
  return setKeys(subject, target, { hidden: hidden === isHiddenBeneath ? undefined : hidden });
}

/** Drops the override in the target's scope. */
export function revertLayer(subject: Subject, target: Target): Change {
  const draft = new Draft(subject);
  const layer = stackOf(draft, target.variant)[target.index];
  const home = layer.home === undefined ? null : draft.layerAt(layer.home);
  if (home) draft.releaseSeed(home);
  draft.remove(draft.layerAt(pointerIn(layer, target.scope)!));
  return draft.finish(home);
}

/** Six digits, like those that the engine derives. */
export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);
