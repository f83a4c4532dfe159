// The tiles that go on an estate, and the goods that pass through it.

export const KINDS = ['animal', 'building', 'castle', 'lore', 'mine', 'ship'] as const;
export type Kind = (typeof KINDS)[number];

/** By the letter that a grid's rows use: the kind of tile that goes there. */
export const KIND_ON: Readonly<Record<string, Kind>> = {
  A: 'animal',
  B: 'building',
  C: 'castle',
  K: 'lore',
  M: 'mine',
  S: 'ship',
};

export const TERRAIN_FOR: Readonly<Record<Kind, string>> = {
  animal: 'pasture',
  building: 'town',
  castle: 'crag',
  lore: 'cloister',
  mine: 'mountain',
  ship: 'river',
};

export const SPECIES = ['oxen', 'sheep', 'pigs', 'ducks'] as const;
export type Species = (typeof SPECIES)[number];

export const BUILDINGS = [
  'granary',
  'beacon',
  'sawmill',
  'chapel',
  'fair',
  'inn',
  'mint',
  'guildhall',
] as const;
export type Building = (typeof BUILDINGS)[number];

export const LORE_TILES = 26;

/** `name` is what documents and actions write. */
export type TileType = { name: string; title: string } & (
  | { kind: 'castle' | 'mine' | 'ship' }
  | { kind: 'animal'; species: Species; count: number }
  | { kind: 'building'; building: Building }
  | { kind: 'lore'; number: number }
);

/** An index in `TILES`. */
export type Tile = number;

export const TILES: readonly TileType[] = [
  ...(['castle', 'mine', 'ship'] as const).map((kind) => ({ kind, name: kind, title: kind })),
  ...[2, 3, 4].flatMap((count) =>
    SPECIES.map((species) => ({
      kind: 'animal' as const,
      species,
      count,
      name: `${species}-${count}`,
      title: `${count} ${species}`,
    })),
  ),
  ...BUILDINGS.map((building) => ({ kind: 'building' as const, building, name: building, title: building })),
  ...Array.from({ length: LORE_TILES }, (_, at) => ({
    kind: 'lore' as const,
    number: at + 1,
    name: `lore-${at + 1}`,
    title: `lore ${at + 1}`,
  })),
];

export const TILE_NAMES = TILES.map(({ name }) => name);

/** -1 if it names none. */
export const tileNamed = (name: string): Tile => TILE_NAMES.indexOf(name);

/** As a sentence names it: "the mint", "lore 8". */
export const theTile = (tile: Tile): string =>
  (TILES[tile].kind === 'lore' ? '' : 'the ') + TILES[tile].title;

/** Goods go by the number of the die that sells them. */
export const goodsName = (goods: number): string =>
  ['salt', 'honey', 'wine', 'timber', 'cloth', 'spice'][goods - 1];
