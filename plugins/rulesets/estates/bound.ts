// An upper bound on a player's next points, by which the search drops hopeless lines.
import { PRICE } from './actions';
import { cellsOf, countPlaced, type Table } from './estate';
import { countOf } from './lists';
import { BEACON_POINTS } from './placing';
import { colourPoints, pointsPerGoods, regionPoints } from './scoring';
import { moverOf, phaseOf, ROUNDS, turnsEnded, type EstatesState, type Player } from './state';
import { KIND_ON, KINDS, tileNamed, TILES, type Kind, type Tile } from './tiles';

const [BEACON, CASTLE, GUILDHALL, SHIP] = ['beacon', 'castle', 'guildhall', 'ship'].map(tileNamed);

/** A castle gives its die back, and a guildhall places a tile without one. */
const extraPlacements = (tiles: readonly Tile[]): number =>
  countOf(tiles, CASTLE) + countOf(tiles, GUILDHALL);

/** As if each joined all the others of its species, with lore 7. */
function mostFromHerds({ placed }: Player, pool: readonly Tile[]): number {
  let most = 0;
  for (const tile of pool) {
    const type = TILES[tile];
    if (type.kind !== 'animal') continue;
    for (const other of [...Object.values(placed), ...pool]) {
      const herd = TILES[other];
      if (herd.kind === 'animal' && herd.species === type.species) most += herd.count + 1;
    }
  }
  return most;
}

function mostFromFilling(
  table: Table,
  { placed }: Player,
  pool: readonly Tile[],
  placements: number,
  round: number,
): number {
  const { grid, cellsFor } = table;
  const inPool = { animal: 0, building: 0, castle: 0, lore: 0, mine: 0, ship: 0 };
  for (const tile of pool) inPool[TILES[tile].kind]++;
  const canFill = (kind: Kind, empty: number): boolean =>
    empty > 0 && empty <= Math.min(placements, inPool[kind]);
  const filled = cellsOf(placed).map((cell) => grid.regionOf(cell));

  let most = 0;
  grid.regions.forEach(({ terrain, cells }, region) => {
    if (canFill(KIND_ON[terrain], cells.length - countOf(filled, region)))
      most += regionPoints(cells.length, round);
  });
  for (const kind of KINDS)
    if (inPool[kind] > 0 && canFill(kind, cellsFor[kind] - countPlaced(placed, kind)))
      most += colourPoints(table, 0);
  return most;
}

/** As if every die fell right. Infinite where a new deal or the final scoring is in reach. */
export function mostToGain(table: Table, state: EstatesState, seat: number, turns: number): number {
  const lastRound = turnsEnded(state, seat) + turns - 1;
  if (phaseOf(lastRound) !== phaseOf(state.round) || lastRound >= ROUNDS - 1) return Infinity;

  const player = state.players[seat];
  const dice = moverOf(state) === seat ? state.dice.length + 2 * (turns - 1) : 2 * turns;
  // What the last action brings in comes too late to score.
  const isLastAction =
    dice + extraPlacements(player.store) <= 1 && (state.hasBought || player.silver < PRICE);
  const pool = isLastAction ? player.store : player.store.concat(...state.offers);
  const shipped =
    !isLastAction && pool.includes(SHIP)
      ? state.cargo.reduce((sum, { length }) => sum + length, lastRound - state.round)
      : 0;
  return (
    (player.goods.length + shipped) * pointsPerGoods(table) +
    countOf(pool, BEACON) * BEACON_POINTS +
    mostFromHerds(player, pool) +
    mostFromFilling(table, player, pool, dice + extraPlacements(pool), state.round)
  );
}
