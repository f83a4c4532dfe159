// No material is safe everywhere: each is tried on a step, and dropped if it does not fit.
import type { Dice } from './dice';
import { widestGap, type Ledge } from './ledge';

interface Spot {
  before: Ledge;
  ledge: Ledge;
  after: Ledge;
  earlier: readonly Ledge[];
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

const throwsUpTo = (below: Ledge, { x, y }: Ledge): boolean =>
  below.step.bounce === true && below.y - y > 70 && below.y - y < 210 && Math.abs(below.x - x) < 320;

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
    // A bounce is cut short by the row above, or by the top of the window.
    fits: ({ ledge, after }) => ledge.y >= 160 && !after.isCorner && after.step.gap <= 84,
  },
  {
    key: 'crumble',
    firstTier: 5,
    // A player who is thrown onto it from the row below would spend it too soon.
    fits: ({ ledge, after, earlier }) =>
      ledge.w <= 110 && !after.isCorner && !earlier.some((below) => throwsUpTo(below, ledge)),
  },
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
  // A tier's first material is the one that it brings in.
  let newest = known.find(({ firstTier }) => firstTier === tier);
  for (let at = 1; at < ledges.length - 1; at++) {
    const spot = {
      before: ledges[at - 1],
      ledge: ledges[at],
      after: ledges[at + 1],
      earlier: ledges.slice(0, at),
    };
    const { step, isCorner } = spot.ledge;
    if (!isCorner && known.length > 0 && (newest || dice.chance(odds))) {
      const tried = Array.from({ length: MOST_TRIES }, () => dice.pick(known));
      const material = [newest, ...tried].find((each) => each?.fits(spot) && !spot.before.step[each.key]);
      if (material) step[material.key] = material.params?.(dice) ?? true;
      if (material === newest) newest = undefined;
    }
    // At the far end of a row, where no short cut passes. An orb stays put, so none goes on what moves.
    if (spot.after.step.turn || (!step.motion && dice.chance(0.12))) step.orb = true;
  }
}
