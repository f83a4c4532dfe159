import { create } from 'zustand';
import type { Verdict } from '../../../engine/solver/proof';
import type { Submission } from '../queue/submission';

export type Filter = 'all' | Verdict | 'runs' | 'done';

interface DeskState {
  filter: Filter;
  /** The key of the submission that is shown in full. */
  opened?: string;
  /** An acceptance that waits for a yes. */
  asking?: { submission: Submission; replaces: boolean; reasons: string[] };
  dialog?: 'paste' | 'thresholds';
}

export const useDesk = create<DeskState>(() => ({ filter: 'all' }));
