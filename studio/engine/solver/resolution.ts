/** How finely a search plays, and how finely it tells states apart. */
export interface Resolution {
  /** Keys are held for this many ticks at a time, or until the player lands. */
  ticks: number;
  px: number;
  /** In px/s. */
  speed: number;
}

/** A window is searched at each in turn. */
export const RESOLUTIONS: readonly Resolution[] = [
  { ticks: 10, px: 8, speed: 70 },
  { ticks: 5, px: 4, speed: 70 },
  { ticks: 2, px: 1, speed: 35 },
];
