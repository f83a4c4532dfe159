// The knowledge tiles. Those that act in play only declare modifiers: the rules ask a player's abilities, and
// never which tiles they have.
import { countOf, distinct } from './lists';
import type { Player } from './state';
import { BUILDINGS, TILES, tileNamed, type Building, type Kind, type Tile } from './tiles';

/** What a die is turned for. */
export type DieUse = Kind | 'take' | 'sell';

export interface Abilities {
  mayRepeatBuildings: boolean;
  mayBuyAnywhere: boolean;
  depotsPerShip: 1 | 2;
  stepsPerWorker: number;
  freeStepFor: readonly DieUse[];
  workersPerMine: number;
  silverPerSale: number;
  workersPerSale: number;
  pointsPerHerd: number;
  silverPerHire: number;
  workersPerHire: number;
}

const UNLEARNED: Abilities = {
  mayRepeatBuildings: false,
  mayBuyAnywhere: false,
  depotsPerShip: 1,
  stepsPerWorker: 1,
  freeStepFor: [],
  workersPerMine: 0,
  silverPerSale: 1,
  workersPerSale: 0,
  pointsPerHerd: 0,
  silverPerHire: 0,
  workersPerHire: 2,
};

export type Lore = { title: string; hint: string } & (
  | { family: 'income' | 'rule'; modifiers: Partial<Abilities> }
  | { family: 'final'; points(player: Player): number }
);

const modifying =
  (family: 'income' | 'rule') =>
  (title: string, hint: string, modifiers: Partial<Abilities>): Lore => ({ family, title, hint, modifiers });
const [income, rule] = [modifying('income'), modifying('rule')];

const final = (title: string, each: number, what: string, count: (player: Player) => number): Lore => ({
  family: 'final',
  title,
  hint: `At the end, ${each} ${each === 1 ? 'point' : 'points'} for each ${what}.`,
  points: (player) => each * count(player),
});

const patronOf = (building: Building): Lore =>
  final(`Patron of the ${building}`, 4, building, ({ placed }) =>
    countOf(Object.values(placed), tileNamed(building)),
  );

const speciesKept = ({ placed }: Player): number =>
  distinct(
    Object.values(placed)
      .map((tile) => TILES[tile])
      .flatMap((type) => (type.kind === 'animal' ? [type.species] : [])),
  ).length;

/** From lore 1. */
export const LORE: readonly Lore[] = [
  rule('Town planning', 'A town may hold several of one building.', { mayRepeatBuildings: true }),
  income('Pit crews', 'Each mine also gives a worker at the end of a phase.', { workersPerMine: 1 }),
  income('Haggling', 'A sale gives 2 silver.', { silverPerSale: 2 }),
  income('Porters', 'A sale also gives a worker.', { workersPerSale: 1 }),
  rule('Deep holds', 'A ship loads from two neighbouring depots.', { depotsPerShip: 2 }),
  rule('Brokerage', 'Silver buys from any depot.', { mayBuyAnywhere: true }),
  income('Husbandry', 'Each animal tile that scores gives 1 more point.', { pointsPerHerd: 1 }),
  rule('Foremen', 'A worker turns a die by up to 2.', { stepsPerWorker: 2 }),
  rule('Masonry', 'A free step of the die to place a building.', { freeStepFor: ['building'] }),
  rule('Ferrying', 'A free step of the die to place a ship or animals.', { freeStepFor: ['ship', 'animal'] }),
  rule('Surveying', 'A free step of the die to place a castle, a mine or lore.', {
    freeStepFor: ['castle', 'mine', 'lore'],
  }),
  rule('Carting', 'A free step of the die to take a tile.', { freeStepFor: ['take'] }),
  income('Tithes', 'Hiring also gives 1 silver.', { silverPerHire: 1 }),
  income('Town criers', 'Hiring gives 4 workers.', { workersPerHire: 4 }),
  final('Far markets', 3, 'kind of goods sold', ({ sold }) => distinct(sold).length),
  ...BUILDINGS.map(patronOf),
  final('Bestiary', 4, 'species on the estate', speciesKept),
  final('Ledgers', 1, 'goods tile sold', ({ sold }) => sold.length),
  final('Heraldry', 2, 'colour bonus won', ({ bonuses }) => bonuses),
];

export const loreOn = (placed: Readonly<Record<number, Tile>>): Lore[] =>
  distinct(Object.values(placed))
    .map((tile) => TILES[tile])
    .flatMap((type) => (type.kind === 'lore' ? [LORE[type.number - 1]] : []));

/** A modifier replaces the usual value, but free steps add up. */
export const abilitiesOf = (placed: Readonly<Record<number, Tile>>): Abilities =>
  loreOn(placed).reduce((abilities, lore) => {
    if (lore.family === 'final') return abilities;
    const freeStepFor = [...abilities.freeStepFor, ...(lore.modifiers.freeStepFor ?? [])];
    return { ...abilities, ...lore.modifiers, freeStepFor };
  }, UNLEARNED);
