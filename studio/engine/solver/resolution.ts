/** How finely a search plays, and how finely it tells states apart. */
export interface Resolution {
  /** Keys are held for this many ticks at a time, or until the player lands. */
  ticks: number;
  px: number;
  /** In px/s. */
  speed: number;
  /**
   * Added to a state's estimate for each earlier state in its region, which gets a search out of dead ends. A fine one
   * has more states in a region, and is there to dwell on the hard place.
   */
  crowdingMs: number;
  /** Whether it soon leaves a line of play that has stalled. It is a second opinion on the one before it. */
  isRestless: boolean;
  /** The next starts beside it once it has spent this many steps: cycles can keep it going for ever. */
  patience: number;
}

/** A window is searched at each in turn. */
export const RESOLUTIONS: readonly Resolution[] = [
  { ticks: 10, px: 8, speed: 70, crowdingMs: 100, isRestless: false, patience: 300_000 },
  { ticks: 10, px: 8, speed: 70, crowdingMs: 100, isRestless: true, patience: 100_000 },
  { ticks: 5, px: 4, speed: 70, crowdingMs: 10, isRestless: false, patience: 400_000 },
  { ticks: 2, px: 1, speed: 35, crowdingMs: 1, isRestless: false, patience: Infinity },
];
