// Placing a tile, and what each kind then does.
import { sitesFor, tilesInRegion, type Table } from './estate';
import { added, distinct, withoutOne } from './lists';
import { abilitiesOf } from './lore';
import { scoreFilling } from './scoring';
import { FACES, FREE_DIE, type Draft } from './state';
import { ITEM, optional, type Choice, type Step } from './steps';
import { theTile, TILES, type Building, type Kind, type Tile, type TileType } from './tiles';
import { loading, sellStep, takeStep } from './trade';

export const BEACON_POINTS = 4;

type Effect<Type = unknown> = (table: Table, draft: Draft, type: Type, cell: number) => Choice | void;

const fetching =
  (prompt: string, kinds: readonly Kind[]): Effect =>
  (table, { state }) =>
    optional(
      prompt,
      FACES.flatMap((depot) =>
        distinct(state.offers[depot])
          .filter((tile) => kinds.includes(TILES[tile].kind))
          .map((tile) => takeStep(table, depot, tile)),
      ),
      'Take nothing',
    );

const BUILDING_EFFECTS: Record<Building, Effect> = {
  granary: (table, { me }) =>
    optional(
      'Which goods does the granary sell?',
      distinct(me.goods).map((goods) => sellStep(table, me, goods)),
      'Sell nothing',
    ),
  sawmill: fetching('Which building does the sawmill take?', ['building']),
  chapel: fetching('Which mine, lore or castle does the chapel take?', ['mine', 'lore', 'castle']),
  fair: fetching('Which ship or animals does the fair take?', ['ship', 'animal']),
  inn: (_, { me }) => void (me.workers += 4),
  mint: (_, { me }) => void (me.silver += 2),
  beacon: (_, { me }) => void (me.score += BEACON_POINTS),
  guildhall: (table, { me }) =>
    optional(
      'Which stored tile does the guildhall place, and where?',
      distinct(me.store).flatMap((tile) =>
        sitesFor(table.grid, me, tile).map((cell) => placeStep(table, tile, cell)),
      ),
      'Place nothing',
    ),
};

const EFFECTS: { [Of in Kind]: Effect<TileType & { kind: Of }> } = {
  castle: (_, { state }) => void (state.dice = added(state.dice, FREE_DIE)),
  // It pays when a phase ends.
  mine() {},
  ship(table, draft) {
    draft.me.bridge++;
    draft.me.arrival = 1 + Math.max(...draft.state.players.map(({ arrival }) => arrival));
    return loading(table, draft);
  },
  animal({ grid }, { me }, { species }, cell) {
    for (const herd of tilesInRegion(grid, me.placed, cell).map((tile) => TILES[tile]))
      if (herd.kind === 'animal' && herd.species === species)
        me.score += herd.count + me.abilities.pointsPerHerd;
  },
  building: (table, draft, type, cell) => BUILDING_EFFECTS[type.building](table, draft, type, cell),
  lore: (_, { me }) => void (me.abilities = abilitiesOf(me.placed)),
};

export function placeStep(table: Table, tile: Tile, cell: number): Step {
  const [type, name] = [TILES[tile], table.grid.nameOf(cell)];
  return {
    offer: {
      action: `place ${type.name} on ${name}`,
      label: `Place ${theTile(tile)} on ${name}`,
      select: [ITEM.stored(tile)],
      target: name,
    },
    run(draft) {
      const { state, me } = draft;
      me.store = withoutOne(me.store, tile);
      me.placed = { ...me.placed, [cell]: tile };
      state.last = { ...state.last, cells: [...state.last.cells, cell] };
      scoreFilling(table, draft, cell);
      return (EFFECTS[type.kind] as Effect<TileType>)(table, draft, type, cell);
    },
  };
}
