import type { DocumentHeader } from '../document/document-header';

export const DEFAULT_BOARD_THEME = 'wood';

/** A board as it is written, once it has passed its schema. */
export interface BoardDocument extends DocumentHeader<'board'> {
  ruleset: string;
  theme?: string;
  skin?: string;
  seed?: number;
  /** See rows.ts. The ruleset's own, if left out. */
  grid?: readonly string[];
  settings?: Record<string, unknown>;
  position?: Record<string, unknown>;
  /** The one that `moves` are written in. */
  notation?: string;
  moves?: readonly string[];
  /** What a recorded game came with: its event, players, date and result. */
  record?: Record<string, string>;
  /** It is set in the position after `moves`. */
  goal?: { type: string; within: number; [parameter: string]: unknown };
}

export interface BoardWitness {
  /** The quickest win, against the longest defence. */
  line: string[];
  /** Every first move that forces the goal, in alphabetical order. */
  firstMoves: string[];
}
