// Cells that no game on this board could ever fill.
import type { Finding } from 'playproof/plugin';
import { blackDepotSize, depotKinds, supplyOf } from './chance';
import type { Table } from './estate';
import { countOf, distinct } from './lists';
import { abilitiesOf } from './lore';
import { PHASES, type EstatesState } from './state';
import { KIND_ON, KINDS, TERRAIN_FOR, TILES, type Kind, type Tile } from './tiles';
import { counted } from './words';

const CODE = 'board/unfillable';
const MOST_TOLD = 20;

/** `hasOffers`: whether the position states the offers, which then come on top of the deals. */
export function unfillableFindings(
  { grid, settings, cellsFor }: Table,
  start: EstatesState,
  hasOffers: boolean,
): Finding[] {
  const fullest = (kind: Kind): Tile[] =>
    start.players
      .map(({ placed, store }) =>
        [...Object.values(placed), ...store].filter((tile) => TILES[tile].kind === kind),
      )
      .sort((a, b) => b.length - a.length)[0]
      .concat(hasOffers ? start.offers.flat().filter((tile) => TILES[tile].kind === kind) : []);
  const dealt = (kind: Kind): number =>
    Math.min(
      supplyOf(settings, kind).length,
      PHASES.length * (countOf(depotKinds(settings).flat(), kind) + blackDepotSize(settings)),
    );
  const typesOf = (kind: Kind): Tile[] =>
    distinct([...fullest(kind), ...(dealt(kind) > 0 ? supplyOf(settings, kind) : [])]);

  const shortages = KINDS.flatMap((kind): Finding[] => {
    const tiles = dealt(kind) + fullest(kind).length;
    if (cellsFor[kind] <= tiles) return [];
    const { cells } = grid.regions.find(({ terrain }) => KIND_ON[terrain] === kind)!;
    const cause = `The estate has ${counted(cellsFor[kind], `${TERRAIN_FOR[kind]} cell`)}, and a game has at most ${counted(tiles, `${kind} tile`)}, so some can never be filled.`;
    const fix = 'Paint fewer, or deal more with "supply" and "depots" in "settings".';
    return [{ code: CODE, severity: 'error', pointer: `/grid/${grid.hexOf(cells[0]).r}`, cause, fix }];
  });

  const buildings = typesOf('building').length;
  const mayRepeat = cellsFor.lore > 0 && abilitiesOf({ ...typesOf('lore') }).mayRepeatBuildings;
  const isExempt = buildings === 0 || start.players.every(({ abilities }) => abilities.mayRepeatBuildings);
  const towns = grid.regions
    .filter(({ terrain, cells }) => !isExempt && KIND_ON[terrain] === 'building' && cells.length > buildings)
    .slice(0, MOST_TOLD)
    .map(({ cells }): Finding => ({
      code: CODE,
      severity: mayRepeat ? 'warning' : 'error',
      pointer: `/grid/${grid.hexOf(cells[0]).r}`,
      cause: `The town at ${grid.nameOf(cells[0])} has ${cells.length} cells for ${counted(buildings, 'kind')} of building, so ${mayRepeat ? 'only the holder of lore 1 can fill it' : 'it can never be filled'}.`,
      fix: `Split it into towns of at most ${counted(buildings, 'cell')}.`,
    }));
  return [...shortages, ...towns];
}
