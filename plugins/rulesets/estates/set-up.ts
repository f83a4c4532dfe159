// From a document's position to the first state, with what is faulty reported and left out.
import { NO_CELL, type Finding, type HexGrid } from 'playproof/plugin';
import { buySteps } from './actions';
import { cellsOf, kindOn, terrainFault, tilesInRegion, type Table } from './estate';
import { distinct, range, sorted } from './lists';
import { abilitiesOf } from './lore';
import type { Position } from './schema';
import {
  bridgeOrder,
  FACES,
  PHASES,
  PLAYER_NAMES,
  ROUNDS,
  ROUNDS_IN_PHASE,
  type EstatesState,
  type Player,
} from './state';
import { theTile, tileNamed, TILES, type Tile } from './tiles';
import { dealFor, delivered, endTurn, startTurn } from './turns';
import { counted } from './words';

type Refuse = (code: string, pointer: string, cause: string, fix: string) => void;
type Placed = Record<number, Tile>;

const tilesNamed = (names: readonly string[] = []): Tile[] => sorted(names.map(tileNamed));

function middlemostCrag(grid: HexGrid): number {
  let [count, sumQ, sumR, best, least] = [0, 0, 0, NO_CELL, Infinity];
  for (const cell of grid.cells()) {
    const { q, r } = grid.hexOf(cell);
    [count, sumQ, sumR] = [count + 1, sumQ + q, sumR + r];
  }
  for (const cell of grid.cells()) {
    if (kindOn(grid, cell) !== 'castle') continue;
    const [q, r] = [grid.hexOf(cell).q - sumQ / count, grid.hexOf(cell).r - sumR / count];
    if (q * q + q * r + r * r < least) [best, least] = [cell, q * q + q * r + r * r];
  }
  return best;
}

function refuseAbsent(
  { settings: { players } }: Table,
  pointer: string,
  player: number,
  refuse: Refuse,
): void {
  const cause = `The game has ${counted(players, 'player')}, so there is no player ${player}.`;
  refuse('board/bad-position', pointer, cause, 'Raise "players" in "settings", or remove this.');
}

function estatesOf(table: Table, { placed: entries }: Position, refuse: Refuse): Placed[] {
  const { grid, settings } = table;
  const crag = entries ? NO_CELL : middlemostCrag(grid);
  const estates = range(settings.players).map((): Placed =>
    crag === NO_CELL ? {} : { [crag]: tileNamed('castle') },
  );
  entries?.forEach(({ cell: name, tile: tileName, player }, index) => {
    const [pointer, cell, tile] = [`/placed/${index}`, grid.cellNamed(name), tileNamed(tileName)];
    if (player && player > settings.players) return refuseAbsent(table, `${pointer}/player`, player, refuse);
    if (cell === NO_CELL)
      return refuse(
        'board/unknown-cell',
        `${pointer}/cell`,
        `The board has no cell ${JSON.stringify(name)}.`,
        'Give the row\'s letter, from "a" at the bottom, and the diagonal\'s number, as in "d4".',
      );
    const owners = player ? [estates[player - 1]] : estates;
    const taken = owners.find((placed) => cell in placed);
    if (taken) {
      const cause = `The cell ${name} already holds ${theTile(taken[cell])}.`;
      return refuse('board/overlap', pointer, cause, 'Remove one of the two, or move it.');
    }
    const misfit = terrainFault(grid, tile, cell);
    if (misfit) return refuse('board/wrong-terrain', pointer, misfit, 'Change the tile or the terrain.');
    for (const placed of owners) placed[cell] = tile;
  });

  const bare = estates.findIndex((placed) => cellsOf(placed).length === 0);
  if (bare >= 0)
    refuse(
      'board/no-start',
      entries ? '/placed' : '',
      `${PLAYER_NAMES[bare]}'s estate has no starting tile, so nothing can ever be placed on it.`,
      'Put a tile in "placed", such as a castle on a crag.',
    );
  return estates;
}

function checkTowns(
  { grid }: Table,
  { placed: entries = [] }: Position,
  players: Player[],
  refuse: Refuse,
): void {
  for (const { placed, abilities } of players) {
    const isRepeated = (cell: number): boolean =>
      TILES[placed[cell]].kind === 'building' &&
      tilesInRegion(grid, placed, cell).filter((tile) => tile === placed[cell]).length > 1;
    const cell = abilities.mayRepeatBuildings ? undefined : cellsOf(placed).reverse().find(isRepeated);
    if (cell === undefined) continue;
    const { name } = TILES[placed[cell]];
    const index = entries.findIndex((entry) => grid.cellNamed(entry.cell) === cell && entry.tile === name);
    const cause = `The town at ${grid.nameOf(cell)} has more than one ${name}.`;
    return refuse(
      'board/bad-position',
      `/placed/${index}`,
      cause,
      'Change one, or place lore 1, which allows it.',
    );
  }
}

function playerOf(
  { settings, chance }: Table,
  position: Position,
  placed: Placed,
  seat: number,
  refuse: Refuse,
): Player {
  const given = position.players?.[seat] ?? {};
  const { storeSize, goodsKinds } = settings;
  const [store, goods] = [given.store ?? [], given.goods ?? chance.goods[seat]];
  const kinds = distinct(goods);
  if (store.length > storeSize)
    refuse(
      'board/bad-position',
      `/players/${seat}/store`,
      `A store holds ${counted(storeSize, 'tile')}, and this one has ${store.length}.`,
      'Remove some, or raise "storeSize" in "settings".',
    );
  if (given.goods && kinds.length > goodsKinds)
    refuse(
      'board/bad-position',
      `/players/${seat}/goods`,
      `A player holds ${counted(goodsKinds, 'kind')} of goods, and this one has ${kinds.length}.`,
      'Remove some, or raise "goodsKinds" in "settings".',
    );
  return {
    placed,
    abilities: abilitiesOf(placed),
    store: tilesNamed(store.slice(0, storeSize)),
    goods: sorted(goods.filter((kind) => kinds.indexOf(kind) < goodsKinds)),
    sold: sorted(given.sold ?? []),
    workers: given.workers ?? seat + 1,
    silver: given.silver ?? 1,
    score: given.score ?? 0,
    bonuses: given.bonuses ?? 0,
    bridge: given.bridge ?? 0,
    arrival: given.arrival ?? settings.players - 1 - seat,
    rolls: given.rolls ?? [],
  };
}

function orderOf({ order: given }: Position, players: readonly Player[], refuse: Refuse): number[] {
  const order = given?.map((player) => player - 1);
  if (order && sorted(order).join() === range(players.length).join()) return order;
  if (order) {
    const cause = `The order must name each player from 1 to ${players.length} once.`;
    refuse('board/bad-position', '/order', cause, 'Correct it, or remove it for the order of the bridge.');
  }
  return bridgeOrder(players);
}

function depotsOf(
  table: Table,
  { depots, black }: Position,
  players: readonly Player[],
  round: number,
): Pick<EstatesState, 'offers' | 'cargo'> {
  const [dealtBlack, ...dealt] = dealFor(table, players, round);
  const cargo = [[], ...FACES.map((depot) => sorted(depots?.[depot - 1]?.goods ?? []))];
  return {
    offers: [
      black || depots ? tilesNamed(black) : dealtBlack,
      ...(depots ? FACES.map((depot) => tilesNamed(depots[depot - 1]?.tiles)) : dealt),
    ],
    cargo: depots ? cargo : delivered(cargo, table.chance.deliveries[round]),
  };
}

export function startOf(table: Table, position: Position, report: (finding: Finding) => void): EstatesState {
  const refuse: Refuse = (code, pointer, cause, fix) =>
    report({ code, severity: 'error', pointer: `/position${pointer}`, cause, fix });
  const players = estatesOf(table, position, refuse).map((placed, seat) =>
    playerOf(table, position, placed, seat, refuse),
  );
  checkTowns(table, position, players, refuse);
  if (position.players && position.players.length > players.length)
    refuseAbsent(table, `/players/${players.length}`, players.length + 1, refuse);
  if (position.turn && position.turn > players.length) refuseAbsent(table, '/turn', position.turn, refuse);

  const round = PHASES.indexOf(position.phase) * ROUNDS_IN_PHASE + position.round - 1;
  const order = orderOf(position, players, refuse);
  const state: EstatesState = {
    round,
    order,
    turn: Math.max(0, order.indexOf((position.turn ?? 0) - 1)),
    dice: sorted(position.dice ?? []),
    hasBought: position.bought,
    players,
    ...depotsOf(table, position, players, round),
    deliveries: position.deliveries ?? [],
    spent: [],
    last: { seat: 0, cells: [] },
  };
  if (position.over) return { ...state, round: ROUNDS, dice: [] };
  if (!position.dice) return { ...startTurn(table, state), hasBought: position.bought };
  return state.dice.length > 0 || buySteps(table, state).length > 0 ? state : endTurn(table, state);
}
