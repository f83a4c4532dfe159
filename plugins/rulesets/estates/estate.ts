// The land: where a tile may go.
import type { HexGrid } from 'playproof/plugin';
import type { Chance } from './chance';
import { sorted } from './lists';
import type { Settings } from './schema';
import type { Player } from './state';
import { KIND_ON, TERRAIN_FOR, theTile, TILES, type Kind, type Tile } from './tiles';

/** All that stays the same through a game. */
export interface Table {
  grid: HexGrid;
  settings: Settings;
  chance: Chance;
  /** How many cells take each kind. */
  cellsFor: Readonly<Record<Kind, number>>;
}

type Placed = Player['placed'];

export const kindOn = (grid: HexGrid, cell: number): Kind | undefined => KIND_ON[grid.terrainOf(cell)];

export const cellsOf = (placed: Placed): number[] => Object.keys(placed).map(Number);

export const tilesInRegion = (grid: HexGrid, placed: Placed, cell: number): Tile[] =>
  cellsOf(placed)
    .filter((other) => grid.regionOf(other) === grid.regionOf(cell))
    .map((other) => placed[other]);

export const countPlaced = (placed: Placed, kind: Kind): number =>
  Object.values(placed).filter((tile) => TILES[tile].kind === kind).length;

const frontiers = new WeakMap<Placed, readonly number[]>();

/** The empty cells that touch a placed tile. */
function frontierOf(grid: HexGrid, placed: Placed): readonly number[] {
  if (!frontiers.has(placed)) {
    const touched = new Set(cellsOf(placed).flatMap((cell) => grid.neighbours(cell)));
    frontiers.set(placed, sorted([...touched].filter((cell) => !(cell in placed))));
  }
  return frontiers.get(placed)!;
}

const isRepeat = (grid: HexGrid, { placed, abilities }: Player, tile: Tile, cell: number): boolean =>
  TILES[tile].kind === 'building' &&
  !abilities.mayRepeatBuildings &&
  tilesInRegion(grid, placed, cell).includes(tile);

/** Whatever the die. */
export const sitesFor = (grid: HexGrid, player: Player, tile: Tile): number[] =>
  frontierOf(grid, player.placed).filter(
    (cell) => kindOn(grid, cell) === TILES[tile].kind && !isRepeat(grid, player, tile, cell),
  );

export function terrainFault(grid: HexGrid, tile: Tile, cell: number): string | undefined {
  const [here, needed] = [kindOn(grid, cell), TILES[tile].kind];
  if (here === needed) return undefined;
  const found = here ? `a ${TERRAIN_FOR[here]} cell` : 'of no known terrain';
  return `The cell ${grid.nameOf(cell)} is ${found}, and ${theTile(tile)} must go on a ${TERRAIN_FOR[needed]} cell.`;
}

/** Why a cell is not one of a tile's sites. */
export function siteFault(grid: HexGrid, player: Player, tile: Tile, cell: number): string | undefined {
  const [{ placed }, name] = [player, grid.nameOf(cell)];
  if (cell in placed) return `The cell ${name} already holds ${theTile(placed[cell])}.`;
  if (!frontierOf(grid, placed).includes(cell)) return `The cell ${name} touches no placed tile.`;
  if (isRepeat(grid, player, tile, cell)) return `The town at ${name} already has its ${TILES[tile].title}.`;
  return terrainFault(grid, tile, cell);
}
