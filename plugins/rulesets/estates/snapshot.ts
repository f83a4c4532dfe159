// What the views draw.
import type { BoardSnapshot, Seat, Tray, TrayItem } from 'playproof/plugin';
import { PRICE } from './actions';
import { cellsOf, type Table } from './estate';
import { countOf, distinct, range } from './lists';
import { endingOf } from './scoring';
import {
  BLACK_DEPOT,
  bridgeOrder,
  FACES,
  FREE_DIE,
  isOver,
  moverOf,
  phaseOf,
  PHASES,
  PLAYER_NAMES,
  ROUNDS,
  ROUNDS_IN_PHASE,
  type EstatesState,
} from './state';
import { dieWord, ITEM } from './steps';
import { goodsName, TILES, type Tile } from './tiles';
import { dealFor } from './turns';

const tileArt = (tile: Tile): string => TILES[tile].name;
const dieArt = (die: number): string => `die-${dieWord(die)}`;

const stacks = (
  things: readonly number[],
  idOf: (thing: number) => string,
  artOf: (thing: number) => string,
): TrayItem[] =>
  distinct(things).map((thing) => {
    const count = countOf(things, thing);
    return { id: idOf(thing), art: artOf(thing), ...(count > 1 && { count }) };
  });

function moverTrays({ settings }: Table, state: EstatesState): Tray[] {
  const { store, goods, abilities } = state.players[moverOf(state)];
  const spent = state.spent.map((die, at) => ({ id: `spent:${at}`, art: dieArt(die), isSpent: true }));
  const buttons = [
    state.dice.length > 0
      ? { id: ITEM.hire, label: `Hire ${abilities.workersPerHire} workers` }
      : { id: ITEM.end, label: 'End turn' },
    ...(abilities.mayBuyAnywhere
      ? [{ id: ITEM.buy, label: 'Buy from a depot', isSpent: state.hasBought }]
      : []),
  ];
  return [
    {
      title: `${PLAYER_NAMES[moverOf(state)]}'s dice`,
      items: [...stacks(state.dice, ITEM.die, dieArt), ...spent, ...buttons],
    },
    { title: `Store, ${store.length} of ${settings.storeSize}`, items: stacks(store, ITEM.stored, tileArt) },
    { title: 'Goods', items: stacks(goods, ITEM.goods, goodsName) },
  ];
}

const depotTrays = ({ offers, cargo }: EstatesState): Tray[] => {
  const tilesIn = (depot: number): TrayItem[] =>
    stacks(offers[depot], (tile) => ITEM.offered(depot, tile), tileArt);
  const numbered = FACES.map((depot) => ({
    title: `Depot ${depot}`,
    items: [
      { id: ITEM.depot(depot), art: `depot-${depot}` },
      ...tilesIn(depot),
      ...stacks(cargo[depot], (goods) => ITEM.cargo(depot, goods), goodsName),
    ],
  }));
  return [...numbered, { title: `Black depot, ${PRICE} silver`, items: tilesIn(BLACK_DEPOT) }];
};

/** What a waiting player holds, while their estate is the one on show. */
function holdingsTray({ players }: EstatesState, seat: number): Tray {
  const { store, goods } = players[seat];
  return {
    title: `${PLAYER_NAMES[seat]} holds`,
    items: [
      ...stacks(store, (tile) => `held:${tileArt(tile)}`, tileArt),
      ...stacks(goods, (kind) => `held:${goodsName(kind)}`, goodsName),
    ],
  };
}

const roundName = (round: number): string => `${PHASES[phaseOf(round)]}${(round % ROUNDS_IN_PHASE) + 1}`;

/** The dice, deliveries and deals of the rounds up to `horizon`. */
function forecastTrays(table: Table, state: EstatesState, horizon: number): Tray[] {
  const { chance } = table;
  const trays: Tray[] = [];
  const show = (title: string, arts: readonly string[]): void =>
    void trays.push({ title, items: arts.map((art, at) => ({ id: `coming:${trays.length}:${at}`, art })) });
  const rolls = state.players.map((player) => [...player.rolls]);
  for (let round = state.round; round <= Math.min(horizon, ROUNDS - 1); round++) {
    const [isNow, name] = [round === state.round, `Round ${roundName(round)}`];
    for (const seat of isNow ? state.order.slice(state.turn + 1) : range(rolls.length))
      show(
        `${name}: ${rolls.length > 1 ? `${PLAYER_NAMES[seat]}'s ` : ''}dice`,
        (rolls[seat].shift() ?? chance.rolls[seat][round]).map(dieArt),
      );
    if (isNow) continue;
    const { depot, goods } = state.deliveries[round - state.round - 1] ?? chance.deliveries[round];
    show(`${name}: to depot ${depot}`, [goodsName(goods)]);
    if (round % ROUNDS_IN_PHASE === 0)
      dealFor(table, state.players, round).forEach((tiles, at) =>
        show(`${name}: new ${at === BLACK_DEPOT ? 'black depot' : `depot ${at}`}`, tiles.map(tileArt)),
      );
  }
  return trays;
}

function seatsOf({ players }: EstatesState): Seat[] {
  const order = bridgeOrder(players);
  return players.map(({ score, workers, silver, sold, bridge }, seat) => ({
    name: PLAYER_NAMES[seat],
    art: `player-${seat + 1}`,
    score,
    facts: [
      { label: 'Workers', value: workers },
      { label: 'Silver', value: silver },
      { label: 'Sold', value: sold.length },
      ...(players.length > 1
        ? [{ label: 'Bridge', value: `${bridge} (${['1st', '2nd', '3rd', '4th'][order.indexOf(seat)]})` }]
        : []),
    ],
  }));
}

function statusOf(state: EstatesState): string {
  if (isOver(state)) return endingOf(state).summary;
  const { round, dice } = state;
  const task = dice.includes(FREE_DIE)
    ? 'has a free action'
    : dice.length > 0
      ? 'to move'
      : 'may buy, or end the turn';
  return `Phase ${PHASES[phaseOf(round)]}, round ${(round % ROUNDS_IN_PHASE) + 1}: ${PLAYER_NAMES[moverOf(state)]} ${task}`;
}

export function snapshotOf(
  table: Table,
  state: EstatesState,
  asked: number | undefined,
  horizon: number,
): BoardSnapshot {
  const { grid } = table;
  const usual = isOver(state) ? endingOf(state).winners[0] : moverOf(state);
  const seat = asked !== undefined && asked in state.players ? asked : usual;
  const { placed } = state.players[seat];
  const isWaiting = isOver(state) || seat !== moverOf(state);
  return {
    pieces: cellsOf(placed).map((cell) => ({
      id: cell * PLAYER_NAMES.length + seat,
      art: tileArt(placed[cell]),
      ...grid.hexOf(cell),
    })),
    gutter: [],
    lastMove: state.last.seat === seat ? state.last.cells.map((cell) => ({ to: grid.hexOf(cell) })) : [],
    threats: [],
    seats: seatsOf(state),
    shownSeat: seat,
    trays: [
      ...(isOver(state) ? [] : moverTrays(table, state)),
      ...(isWaiting ? [holdingsTray(state, seat)] : []),
      ...forecastTrays(table, state, horizon),
      ...depotTrays(state),
    ],
    status: statusOf(state),
  };
}
