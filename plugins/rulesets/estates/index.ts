import { defineRuleset } from 'playproof/plugin';
import { ART } from './art';
import { chanceOf } from './chance';
import type { Table } from './estate';
import { EstatesRules } from './rules';
import { POSITION, SCORE_GOAL, SETTINGS } from './schema';
import { startOf } from './set-up';
import { KIND_ON, TERRAIN_FOR, TILE_NAMES } from './tiles';
import { unfillableFindings } from './unfillable';

const STANDARD_ESTATE = [
  '.   .   .   M2  M5  K6  K3',
  '  .   .   B4  M1  S3  A2  A5',
  '    .   B6  B3  K4  S6  A1  A4',
  '      C2  B5  B1  C3  S2  B4  A6',
  '        K1  A3  S5  S4  B6  B2',
  '          K5  A6  S1  B3  B5',
  '            C4  S2  B1  C6',
];

export const estates = defineRuleset({
  name: 'estates',
  title: 'Estates',
  description: 'One to four players fill their estates with tiles, as the dice allow.',
  hint: 'Pick a die, then a tile in that depot; or a die, a stored tile, and a matching cell beside your own. A worker turns a die by one. Filled regions score.',
  turnNoun: 'turn',
  grid: STANDARD_ESTATE,
  terrains: Object.fromEntries(Object.entries(KIND_ON).map(([letter, kind]) => [letter, TERRAIN_FOR[kind]])),
  hasDice: true,
  cells: 'tiles',
  art: ART,
  brushes: TILE_NAMES.map((tile) => ({ art: tile, pointer: '/position/placed', entry: { tile } })),
  position: POSITION,
  settings: SETTINGS,
  goals: { score: SCORE_GOAL },
  setUp({ grid, position, settings, seed, report }) {
    const cellsFor = { animal: 0, building: 0, castle: 0, lore: 0, mine: 0, ship: 0 };
    for (const { terrain, cells } of grid.regions)
      if (terrain in KIND_ON) cellsFor[KIND_ON[terrain]] += cells.length;
    const table: Table = { grid, settings, cellsFor, chance: chanceOf(settings, seed) };
    const start = startOf(table, position, report);
    unfillableFindings(table, start, position.depots !== undefined || position.black !== undefined).forEach(
      report,
    );
    return new EstatesRules(table, start);
  },
});
