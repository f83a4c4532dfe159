import { create } from 'zustand';
import type { FolderTrouble } from '../../hosts/folder-protocol';

/** Work that is not on disk. */
export interface Unsaved {
  key: string;
  path: string;
  text: string;
  /** What the server said, if it refused. */
  failure?: string;
  conflict?: Conflict;
}

export interface Conflict {
  /** Unset if the file was deleted. */
  theirs: string | undefined;
  keep: Record<'ours' | 'theirs', () => void> & { both?: () => void };
}

export interface FolderStatus {
  /** `locked`: the server answers, and refuses the token. */
  link: 'up' | 'down' | 'locked';
  documents: Unsaved[];
  plugins: Unsaved[];
  /** The pack.json, or nothing. */
  pack: Unsaved[];
  troubles: FolderTrouble[];
}

export const useFolder = create<FolderStatus>(() => ({
  link: 'up',
  documents: [],
  plugins: [],
  pack: [],
  troubles: [],
}));
