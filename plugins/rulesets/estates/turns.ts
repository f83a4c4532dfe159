// From one turn to the next, and so through rounds and phases.
import { countPlaced, type Table } from './estate';
import { added, replaced, sorted } from './lists';
import { finalPoints } from './scoring';
import {
  bridgeOrder,
  moverOf,
  phaseOf,
  ROUNDS,
  ROUNDS_IN_PHASE,
  type Delivery,
  type EstatesState,
  type Player,
} from './state';
import { TILES, type Tile } from './tiles';

export function startTurn({ chance }: Table, state: EstatesState): EstatesState {
  const seat = moverOf(state);
  const [dice = chance.rolls[seat][state.round], ...rolls] = state.players[seat].rolls;
  const players = replaced(state.players, seat, { ...state.players[seat], rolls });
  return { ...state, players, dice: sorted(dice), spent: [], hasBought: false };
}

export const delivered = (cargo: EstatesState['cargo'], { depot, goods }: Delivery): EstatesState['cargo'] =>
  replaced(cargo, depot, added(cargo[depot], goods));

/** Each lore tile is the only one of its number, so one that a position has handed out is not dealt again. */
export function dealFor({ chance }: Table, players: readonly Player[], round: number): Tile[][] {
  const held = players.flatMap(({ placed, store }) => [...Object.values(placed), ...store]);
  return chance.deals[phaseOf(round)].map((tiles) =>
    tiles.filter((tile) => TILES[tile].kind !== 'lore' || !held.includes(tile)),
  );
}

function paidByMines(player: Player): Player {
  const mines = countPlaced(player.placed, 'mine');
  const workers = player.workers + mines * player.abilities.workersPerMine;
  return { ...player, silver: player.silver + mines, workers };
}

export function endTurn(table: Table, state: EstatesState): EstatesState {
  if (state.turn + 1 < state.order.length) return startTurn(table, { ...state, turn: state.turn + 1 });
  const round = state.round + 1;
  const isNewPhase = round % ROUNDS_IN_PHASE === 0;
  const players = isNewPhase ? state.players.map(paidByMines) : state.players;
  const next = { ...state, round, players, order: bridgeOrder(players), turn: 0, hasBought: false };
  if (round === ROUNDS)
    return {
      ...next,
      players: players.map((player) => ({ ...player, score: player.score + finalPoints(player) })),
    };
  const [delivery = table.chance.deliveries[round], ...deliveries] = state.deliveries;
  return startTurn(table, {
    ...next,
    deliveries,
    cargo: delivered(state.cargo, delivery),
    offers: isNewPhase ? dealFor(table, players, round) : state.offers,
  });
}
