// What is on offer for the open level, and the taking of it.
import { create, type StoreApi } from 'zustand';
import type { Repair } from '../../engine/repair/repair';
import { useStudio, type StudioState } from '../store';
import { lastWitnesses } from '../store/last-witness';

/** A repair, with the only text that it may be applied to. */
export interface Fix extends Repair {
  openKey: string;
  text: string;
}

export interface RepairState {
  /** Of the search for fixes. Unset while there is nothing to fix, or editing goes on. */
  search: 'looking' | 'done' | undefined;
  fixes: readonly Fix[];
  /** Stores the witness of a level that a fresh search does not win. */
  storing: Fix | undefined;
}

export const NO_OFFERS: RepairState = { search: undefined, fixes: [], storing: undefined };

export const useRepairs = create<RepairState>(() => NO_OFFERS);

export function takeFix(fix: Fix, studio: StoreApi<StudioState> = useStudio): void {
  const { openKey, text, edit } = studio.getState();
  if (fix.openKey !== openKey || fix.text !== text) return;
  // The verdict is then one replay away.
  lastWitnesses(studio).set(openKey, fix.witness);
  edit(fix.edits);
}
