// "Score N within K turns", and what makes its search short.
import type { Pursuit } from 'playproof/plugin';
import { tilesInRegion, type Table } from './estate';
import { BEACON_POINTS } from './placing';
import type { Goal } from './schema';
import { colourPoints, pointsPerGoods, regionPoints } from './scoring';
import { isOver, moverOf, phaseOf, PLAYER_NAMES, ROUNDS, type EstatesState } from './state';
import { KIND_ON, KINDS, TILES, type Kind } from './tiles';
import { counted } from './words';

const turnsEnded = ({ round, order, turn }: EstatesState, seat: number): number =>
  round + (order.indexOf(seat) < turn ? 1 : 0);

const LARGEST_BOUNDED = 200;

/**
 * No more than this can be gained in `turns`, if every die fell right and every tile in sight could be had.
 * Infinite where a new deal or the final scoring is in reach.
 */
function mostToGain(table: Table, state: EstatesState, seat: number, turns: number): number {
  const { grid } = table;
  const lastRound = turnsEnded(state, seat) + turns - 1;
  if (phaseOf(lastRound) !== phaseOf(state.round) || lastRound >= ROUNDS - 1) return Infinity;
  if (grid.regions.length > LARGEST_BOUNDED) return Infinity;

  const { store, placed, goods } = state.players[seat];
  const pool = [...store, ...state.offers.flat()].map((tile) => TILES[tile]);
  const inPool = (kind: Kind): number => pool.filter((type) => type.kind === kind).length;
  const named = (name: string): number => pool.filter((type) => type.name === name).length;
  const dice = moverOf(state) === seat ? state.dice.length + 2 * (turns - 1) : 2 * turns;
  // A castle gives its die back, and a guildhall places a tile without one.
  const placements = dice + inPool('castle') + named('guildhall');

  const deliveries = lastRound - state.round;
  const shipped = inPool('ship') > 0 ? state.cargo.flat().length + deliveries : 0;
  let most = (goods.length + shipped) * pointsPerGoods(table) + named('beacon') * BEACON_POINTS;

  const herds = [...Object.values(placed).map((tile) => TILES[tile]), ...pool].filter(
    (type) => type.kind === 'animal',
  );
  for (const type of pool)
    if (type.kind === 'animal')
      for (const { species, count } of herds) if (species === type.species) most += count + 1;

  const missing = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
  const isFillable = (kind: Kind, empty: number): boolean =>
    empty > 0 && empty <= Math.min(placements, inPool(kind));
  for (const { terrain, cells } of grid.regions) {
    const empty = cells.length - tilesInRegion(grid, placed, cells[0]).length;
    missing[KIND_ON[terrain]] += empty;
    if (isFillable(KIND_ON[terrain], empty)) most += regionPoints(cells.length, state.round);
  }
  return most + KINDS.filter((kind) => isFillable(kind, missing[kind])).length * colourPoints(table, 0);
}

export function pursuitOf(table: Table, { points }: Goal, from: EstatesState): Pursuit<EstatesState> {
  const seat = moverOf(from);
  const target = from.players[seat].score + points;
  return {
    title: `${PLAYER_NAMES[seat]} scores ${counted(points, 'point')}`,
    standing(state, turnsLeft) {
      const needed = target - state.players[seat].score;
      if (needed <= 0) return 'met';
      return isOver(state) || turnsLeft <= 0 || mostToGain(table, state, seat, turnsLeft) < needed
        ? 'lost'
        : 'open';
    },
    turnsTaken: (state) => turnsEnded(state, seat) - from.round,
  };
}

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
