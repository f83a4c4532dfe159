// No material is safe everywhere: each is tried on a step, and dropped if it does not fit.
import type { Dice } from './dice';
import { hasOpenSky, widestGap, type Ledge } from './ledge';

interface Spot {
  before: Ledge;
  ledge: Ledge;
  after: Ledge;
  ledges: readonly Ledge[];
}

interface Material {
  key: string;
  firstTier: number;
  fits(spot: Spot): boolean;
  params?(dice: Dice): object;
}

const TRAVEL = 16;

const hasSlack = (from: Ledge, { step }: Ledge, slack: number): boolean =>
  step.gap + slack <= widestGap(from, step.rise);

/** Somewhere to wait for what is timed. */
const isRestful = ({ step }: Ledge): boolean =>
  ['ice', 'conveyor', 'bounce', 'crumble', 'blink'].every((key) => !step[key]);

const MATERIALS: Material[] = [
  { key: 'ice', firstTier: 2, fits: ({ ledge, after }) => ledge.w >= 90 && !after.isCorner },
  {
    key: 'conveyor',
    firstTier: 3,
    fits: ({ ledge }) => ledge.w >= 84,
    params: (dice) => ({ speed: dice.pick([-90, -60, 80, 120]) }),
  },
  {
    key: 'bounce',
    firstTier: 4,
    fits: ({ ledge, after, ledges }) => hasOpenSky(ledge, ledges) && !after.isCorner,
  },
  { key: 'crumble', firstTier: 5, fits: ({ ledge, after }) => ledge.w <= 110 && !after.isCorner },
  {
    key: 'motion',
    firstTier: 6,
    fits: ({ before, ledge, after }) =>
      isRestful(before) &&
      !after.isCorner &&
      hasSlack(before, ledge, TRAVEL) &&
      hasSlack(ledge, after, TRAVEL),
    params: (dice) => ({ dx: TRAVEL, period: dice.pick([2.4, 3, 3.6]) }),
  },
  {
    key: 'blink',
    firstTier: 8,
    fits: ({ before, after }) => isRestful(before) && !after.isCorner,
    params: (dice) => ({ period: dice.pick([2.4, 3]), duty: 0.65 }),
  },
];

const MOST_TRIES = 3;

export function addMaterials(ledges: readonly Ledge[], tier: number, dice: Dice): void {
  const known = MATERIALS.filter(({ firstTier }) => firstTier <= tier);
  const odds = Math.min(0.85, 0.5 + tier * 0.03);
  // A player who can turn can fall along a whole row, unless there is something to fetch from it.
  const orbOdds = ledges.at(-1)!.step.pivot ? 0.5 : 0.12;
  // These go on the first step that fits: the one that the tier brings in, and a spring, for which few have the room.
  let owed = known.filter(({ key, firstTier }) => firstTier === tier || key === 'bounce');
  for (let at = 1; at < ledges.length - 1; at++) {
    const spot = {
      before: ledges[at - 1],
      ledge: ledges[at],
      after: ledges[at + 1],
      ledges,
    };
    const { step, isCorner } = spot.ledge;
    if (!isCorner && known.length > 0 && (owed.some((each) => each.fits(spot)) || dice.chance(odds))) {
      const tried = Array.from({ length: MOST_TRIES }, () => dice.pick(known));
      const material = [...owed, ...tried].find((each) => each.fits(spot) && !spot.before.step[each.key]);
      if (material) step[material.key] = material.params?.(dice) ?? true;
      owed = owed.filter((each) => each !== material);
    }
    // At the far end of a row, where no short cut passes. An orb stays put, so none goes on what moves.
    if (spot.after.step.turn || (!step.motion && dice.chance(orbOdds))) step.orb = true;
  }
}
