import type { Random, Range } from 'playproof/plugin';

export interface Dice {
  /** An even number, so that the document reads as if it were placed on a grid. */
  roll(range: Range): number;
  chance(odds: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

export const createDice = (random: Random): Dice => ({
  roll: (range) => 2 * Math.round(random.between(range) / 2) + 0,
  chance: (odds) => random.next() < odds,
  pick: (items) => items[Math.floor(random.next() * items.length)],
});
