// A state as a short string, for the search's table.
import type { EstatesState } from './state';

const packed = (list: readonly number[]): string => String.fromCharCode(...list.map((item) => item + 48));

const estateKeys = new WeakMap<object, string>();

/** The given dice and deliveries that are left follow from the round and the turn. */
export function keyOf({ round, order, turn, dice, hasBought, players, offers, cargo }: EstatesState): string {
  const parts = [
    packed([round, turn, Number(hasBought), ...order, ...dice]),
    ...offers.map(packed),
    ...cargo.map(packed),
  ];
  for (const { placed, store, goods, sold, workers, silver, score, bonuses, bridge, arrival } of players) {
    if (!estateKeys.has(placed))
      estateKeys.set(
        placed,
        Object.entries(placed)
          .map(([cell, tile]) => cell + packed([tile + 10]))
          .join(''),
      );
    parts.push(estateKeys.get(placed)!, packed(store), packed(goods), packed(sold));
    parts.push([workers, silver, score, bonuses, bridge, arrival].join());
  }
  return parts.join(' ');
}
