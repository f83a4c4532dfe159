import type { Finding } from '../finding';
import type { Witness } from '../level/document';
import type { Size } from '../maths/geometry';

export type Verdict = 'accepted' | 'rejected' | 'undecided';

/** Engine steps that a search may spend before it answers `undecided`. */
export const DEFAULT_BUDGET = 20_000_000;

export interface ProofOptions {
  budget?: number;
  /** Holds the solver to one size. */
  window?: Size;
  /** A run that won an earlier form of the level. It is tried first, and mended from where it fails. */
  previous?: Witness;
  /** Searches a level that the builder refuses too, for an attempt to show. The verdict stays `rejected`. */
  attemptRefused?: boolean;
}

/** The run that came closest, in a level that is not accepted. */
export interface Attempt {
  witness: Witness;
  /** The furthest step stood on, or `/start`. */
  reached: string;
  /** What it fails to reach: a step, an extra, or the step that holds the goal. */
  failsAt: string;
  /** Set when the run does finish, and only the builder refuses the level. */
  wins?: true;
}

export interface Proof {
  verdict: Verdict;
  /** The builder's, then the solver's. */
  findings: Finding[];
  /** A run that the engine replayed from the start and won. Set only when accepted. */
  witness: Witness | null;
  attempt: Attempt | null;
  /** Set when the witness came of `previous`, and so a search from the start might find none. */
  isReused?: true;
  /** Every engine tick spent, replays included. */
  steps: number;
}
