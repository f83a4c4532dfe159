import type { Tier } from '../../engine/level/document';

/** How long a player has been stuck. */
export interface Effort {
  seconds: number;
  deaths: number;
}

const at = (seconds: number, deaths: number): Effort => ({ seconds, deaths });
const HARD = [at(120, 12), at(250, 26), at(420, 45)];
const THRESHOLDS: Record<Tier, Effort[]> = {
  easy: [at(45, 5), at(100, 12), at(180, 22)],
  medium: [at(75, 8), at(160, 18), at(280, 30)],
  hard: HARD,
  impossible: HARD,
};

export const RUNG_COUNT = 3;

/**
 * The rungs earned, and what is left to the next. Time or deaths earn one, whichever comes first. A visit goes on
 * from the threshold of the `remembered` rung.
 */
export function climb(
  tier: Tier = 'medium',
  { seconds, deaths }: Effort,
  remembered = 0,
): { earned: number; left?: Effort } {
  const thresholds = THRESHOLDS[tier];
  const credit = thresholds[remembered - 1] ?? at(0, 0);
  const ahead = thresholds
    .map((each) => at(each.seconds - credit.seconds - seconds, each.deaths - credit.deaths - deaths))
    .filter((left) => left.seconds > 0 && left.deaths > 0);
  return { earned: RUNG_COUNT - ahead.length, left: ahead[0] };
}
