import type { Ending } from 'playproof/plugin';
import { tableSize } from './chance';
import { countPlaced, tilesInRegion, type Table } from './estate';
import { loreOn } from './lore';
import { bridgeOrder, phaseOf, PLAYER_NAMES, type Draft, type EstatesState, type Player } from './state';
import { TILES, type Kind } from './tiles';
import { counted } from './words';

export const regionPoints = (size: number, round: number): number =>
  (size * (size + 1)) / 2 + 10 - 2 * phaseOf(round);

export const pointsPerGoods = ({ settings }: Table): number => tableSize(settings);

/** `rank` counts the players who filled the colour earlier. */
export const colourPoints = ({ settings }: Table, rank: number): number =>
  [tableSize(settings) + 3, tableSize(settings)][rank] ?? 0;

/** For the tile that has just gone on `cell`. */
export function scoreFilling(table: Table, { state, me }: Draft, cell: number): void {
  const { grid, cellsFor } = table;
  const size = grid.regions[grid.regionOf(cell)].cells.length;
  if (tilesInRegion(grid, me.placed, cell).length < size) return;
  me.score += regionPoints(size, state.round);

  const kind: Kind = TILES[me.placed[cell]].kind;
  const hasFilled = ({ placed }: Player): boolean => countPlaced(placed, kind) === cellsFor[kind];
  const bonus = hasFilled(me) ? colourPoints(table, state.players.filter(hasFilled).length - 1) : 0;
  me.score += bonus;
  if (bonus > 0) me.bonuses++;
}

export const finalPoints = (player: Player): number =>
  loreOn(player.placed).reduce(
    (sum, lore) => sum + (lore.family === 'final' ? lore.points(player) : 0),
    player.goods.length + player.silver + Math.floor(player.workers / 2),
  );

/** A tie goes to the most empty cells, and then to whoever is further back on the bridge. */
export function endingOf({ players }: EstatesState): Ending {
  const filled = (seat: number): number => Object.keys(players[seat].placed).length;
  const [winner, second] = bridgeOrder(players)
    .reverse()
    .sort((a, b) => players[b].score - players[a].score || filled(a) - filled(b));
  const [name, points] = [PLAYER_NAMES[winner], counted(players[winner].score, 'point')];
  if (second === undefined) return { winners: [winner], summary: `${name} finishes with ${points}.` };
  const tieBreak = filled(winner) < filled(second) ? 'more empty cells' : 'the later place in turn order';
  const tie = players[second].score === players[winner].score ? `, and ${tieBreak}` : '';
  return { winners: [winner], summary: `${name} wins with ${points}${tie}.` };
}
