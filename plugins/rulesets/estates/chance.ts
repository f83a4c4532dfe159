// Dice and deals. Each is a function of the seed and the round alone, so no choice, and no taking back, changes
// what comes, and a position needs only its round to carry on as the game would have.
import { createRandom, type Random } from 'playproof/plugin';
import { range, sorted } from './lists';
import type { Settings } from './schema';
import { PHASES, ROUNDS, type Delivery } from './state';
import { KINDS, TILES, type Kind, type Tile } from './tiles';

/** As many from each as there are players, and at least two. */
const USUAL_DEPOTS: readonly (readonly Kind[])[] = [
  ['animal', 'building', 'ship', 'lore'],
  ['ship', 'castle', 'building', 'animal'],
  ['building', 'lore', 'mine', 'ship'],
  ['mine', 'building', 'animal', 'castle'],
  ['lore', 'animal', 'building', 'building'],
  ['building', 'ship', 'lore', 'building'],
];

const STARTING_GOODS = 3;

/** A game for one is sized as a game for two. */
export const tableSize = ({ players }: Settings): number => Math.max(2, players);

export const depotKinds = (settings: Settings): readonly (readonly Kind[])[] =>
  settings.depots ?? USUAL_DEPOTS.map((kinds) => kinds.slice(0, tableSize(settings)));

export const blackDepotSize = (settings: Settings): number => settings.blackDepot ?? 2 * tableSize(settings);

export function supplyOf({ supply }: Settings, kind: Kind): Tile[] {
  const types = range(TILES.length).filter((tile) => TILES[tile].kind === kind);
  return range(supply?.[kind] ?? 0).map((at) => types[at % types.length]);
}

const roll = (random: Random): number => 1 + Math.floor(random.next() * 6);

const drawn = (bag: Tile[], random: Random): Tile[] => bag.splice(Math.floor(random.next() * bag.length), 1);

/** The numbered depots draw first, for all phases, and the black depot draws from what they leave. */
function deal(settings: Settings, random: Random): Tile[][][] {
  const bags = KINDS.map((kind) => supplyOf(settings, kind));
  const numbered = PHASES.map(() =>
    depotKinds(settings).map((kinds) => kinds.flatMap((kind) => drawn(bags[KINDS.indexOf(kind)], random))),
  );
  const rest = bags.flat();
  return numbered.map((depots) =>
    [range(blackDepotSize(settings)).flatMap(() => drawn(rest, random)), ...depots].map(sorted),
  );
}

export interface Chance {
  /** By phase, and then by depot. */
  deals: readonly (readonly (readonly Tile[])[])[];
  /** By round. */
  deliveries: readonly Delivery[];
  /** By seat, and then by round. */
  rolls: readonly (readonly (readonly number[])[])[];
  /** By seat. */
  goods: readonly (readonly number[])[];
}

export function chanceOf(settings: Settings, seed: number): Chance {
  const random = createRandom(seed);
  const [tiles, white] = [random.fork(), random.fork()];
  const seats = range(settings.players).map(() => random.fork());
  return {
    deals: deal(settings, tiles),
    deliveries: range(ROUNDS).map(() => ({ depot: roll(white), goods: roll(white) })),
    goods: seats.map((own) => range(STARTING_GOODS).map(() => roll(own))),
    rolls: seats.map((own) => range(ROUNDS).map(() => [roll(own), roll(own)])),
  };
}
