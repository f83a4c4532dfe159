import type { BoardDocument } from '../../../engine/board/document';
import type { Problem } from '../../../engine/document/problem';
import type { LevelDocument, Witness } from '../../../engine/level/document';
import type { Verdict } from '../../../engine/solver/proof';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import type { TesterRun } from '../run/tester-run';

/** How far the checks got. A fault that a later stage finds cannot be called mended until that stage has run. */
export const DEPTH = { unread: 0, read: 1, tried: 2 } as const;

export interface Report {
  verdict: Verdict;
  /** In the order of the text. */
  problems: Problem[];
  depth: (typeof DEPTH)[keyof typeof DEPTH];
  /** One of these three is set when there is enough to draw. A level has its pack's physics in it. */
  level?: LevelDocument;
  board?: BoardDocument;
  recipe?: RecipeDocument;
  /** The run that wins the level, or else the one that came closest. */
  route?: { witness: Witness; wins: boolean };
  /** Set in place of a proof, for a tester's run. */
  run?: TesterRun;
  /** What its names refer to: its own, then the pack's, then the built-ins. */
  library: RecipeDocument[];
}

/** The theme or skin, of the pack's and the built-ins, that it looks most like. */
export interface Nearest {
  recipe: RecipeDocument;
  distance: number;
  isBuiltIn: boolean;
  /** Under the pack's threshold. */
  isTooClose: boolean;
}
