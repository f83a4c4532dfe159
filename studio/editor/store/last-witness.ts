// The last run that won each level. It outlasts any number of edits that break the level.
import type { StoreApi } from 'zustand';
import type { Witness } from '../../engine/level/document';
import { ProofCache } from './proof-cache';
import type { StudioState } from './state';

const kept = new WeakMap<StoreApi<StudioState>, ProofCache<Witness>>();

/** By the documents' keys. */
export function lastWitnesses(store: StoreApi<StudioState>): ProofCache<Witness> {
  if (!kept.has(store)) kept.set(store, new ProofCache());
  return kept.get(store)!;
}
