import { create } from 'zustand';
import type { BrowserKeeper, StorageTrouble } from '../workspace/keep-drafts';

export interface StorageState {
  /** The open pack's, when it lives in this browser. */
  packId: string | undefined;
  keeper: BrowserKeeper | undefined;
  /** What the open pack's version history is kept under, wherever the pack lives. */
  historyId: string;
  trouble: StorageTrouble | undefined;
}

export const useStorage = create<StorageState>(() => ({
  packId: undefined,
  keeper: undefined,
  historyId: '',
  trouble: undefined,
}));
