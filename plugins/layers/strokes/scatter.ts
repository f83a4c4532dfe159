import { TEXTURE_SIZE, type Random, type Range } from 'playproof/plugin';

export interface Spot {
  x: number;
  y: number;
  /** The item's own, so that a change to one item or to the count moves no other. */
  random: Random;
}

const wrapped = (share: number): number => (share - Math.floor(share)) * TEXTURE_SIZE;

/** Steps by which no two places fall close together: the inverse powers of the plastic number. */
const STEP = [0.7548776662466927, 0.5698402909980532];

/** Irregular, but with no bare patch. `clumping` runs from that to pure chance. */
export function scatter(random: Random, count: number, clumping = 0): Spot[] {
  const start = [random.next(), random.next()];
  return Array.from({ length: count }, (_, index) => {
    const own = random.fork();
    const stray = clumping + 0.6 / Math.sqrt(index + 4);
    const along = (axis: number): number => wrapped(start[axis] + index * STEP[axis] + own.next() * stray);
    return { x: along(0), y: along(1), random: own };
  });
}

/** Many small, and few large. */
export function mostlySmall(random: Random, [low, high]: Range): number {
  const lot = random.next();
  return low + (high - low) * lot * lot * lot;
}

export const either = (random: Random, reach: number): number => (random.next() * 2 - 1) * reach;
