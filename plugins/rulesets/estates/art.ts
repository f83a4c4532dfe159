// The look of every terrain, tile and tray item, by the key that snapshots use.
import type { Art } from 'playproof/plugin';
import * as emblems from './emblems';
import { moved, pips, star, type Emblem } from './emblems';
import { LORE } from './lore';
import { FACES, PLAYER_NAMES } from './state';
import { goodsName, KINDS, TERRAIN_FOR, TILES, type Building, type Kind, type TileType } from './tiles';
import { capitalised } from './words';

const [LIGHT, DARK] = ['#fbf6e9', '#2e2419'];

interface KindLook {
  tile: string;
  ink: string;
  terrain: string;
  terrainInk: string;
  /** Marks the terrain, so that colour is never the only sign of what goes there. */
  emblem: Emblem;
  letter: string;
  height: number;
  takes: string;
}

const LOOKS: Record<Kind, KindLook> = {
  animal: {
    tile: '#3f8a3c',
    ink: LIGHT,
    terrain: '#b3c79c',
    terrainInk: '#4f7340',
    emblem: emblems.grass,
    letter: 'a',
    height: 3,
    takes: 'animals',
  },
  building: {
    tile: '#c2642d',
    ink: LIGHT,
    terrain: '#dab79c',
    terrainInk: '#94593a',
    emblem: emblems.house,
    letter: 'b',
    height: 4,
    takes: 'buildings, no two alike',
  },
  castle: {
    tile: '#6d2a63',
    ink: LIGHT,
    terrain: '#b79db6',
    terrainInk: '#6b4469',
    emblem: emblems.castle,
    letter: 'c',
    height: 7,
    takes: 'castles',
  },
  lore: {
    tile: '#f2c73d',
    ink: DARK,
    terrain: '#e8dca8',
    terrainInk: '#8f7a2a',
    emblem: emblems.book,
    letter: 'k',
    height: 4,
    takes: 'lore',
  },
  mine: {
    tile: '#454c57',
    ink: LIGHT,
    terrain: '#a9adb2',
    terrainInk: '#50565e',
    emblem: emblems.mine,
    letter: 'm',
    height: 8,
    takes: 'mines',
  },
  ship: {
    tile: '#1f6fb5',
    ink: LIGHT,
    terrain: '#a2c3d9',
    terrainInk: '#386a92',
    emblem: emblems.ship,
    letter: 's',
    height: 1,
    takes: 'ships',
  },
};

const BUILDING_TEXTS: Record<Building, [glyph: string, hint: string]> = {
  granary: ['G', 'Sell one kind of goods, with no die.'],
  beacon: ['N', 'Score 4 points.'],
  sawmill: ['W', 'Take a building from a numbered depot.'],
  chapel: ['H', 'Take a mine, lore or a castle from a numbered depot.'],
  fair: ['F', 'Take a ship or animals from a numbered depot.'],
  inn: ['I', 'Gain 4 workers.'],
  mint: ['T', 'Gain 2 silver.'],
  guildhall: ['U', 'Place one more stored tile, with no die.'],
};

const PLAIN_HINTS = {
  castle: 'Take one more action at once, with a die of any number.',
  mine: 'Gives 1 silver at the end of each phase.',
  ship: 'Load the goods of one depot, and move up the bridge for turn order.',
};

const SPECIES_GLYPHS = { oxen: 'O', sheep: 'E', pigs: 'P', ducks: 'D' };

const FAMILY_EMBLEMS: Record<(typeof LORE)[number]['family'], Emblem> = {
  income: emblems.purse,
  rule: emblems.book,
  final: emblems.crown,
};

function tileArt(type: TileType): Art {
  const { tile: color, ink, emblem, letter } = LOOKS[type.kind];
  const base = { title: capitalised(type.title), color, body: 'tile' } as const;
  const overLabel = (drawn: Emblem): Art['shapes'] => moved(drawn(ink, color), 0.85, 0, -9);
  switch (type.kind) {
    case 'animal':
      return {
        ...base,
        glyph: SPECIES_GLYPHS[type.species],
        label: String(type.count),
        shapes: overLabel(emblems.ANIMAL_EMBLEMS[type.species]),
        hint: `Score ${type.count} points, and again for all the ${type.species} already in that pasture.`,
      };
    case 'building': {
      const [glyph, hint] = BUILDING_TEXTS[type.building];
      return { ...base, glyph, hint, shapes: emblems.BUILDING_EMBLEMS[type.building](ink, color) };
    }
    case 'lore': {
      const { title, hint, family } = LORE[type.number - 1];
      const [label, shapes] = [String(type.number), overLabel(FAMILY_EMBLEMS[family])];
      return { ...base, title: `${base.title}: ${title}`, glyph: 'K', label, hint, shapes };
    }
    default:
      return {
        ...base,
        glyph: letter.toUpperCase(),
        hint: PLAIN_HINTS[type.kind],
        shapes: emblem(ink, color),
      };
  }
}

function terrainArt(kind: Kind): Art {
  const { terrain: color, terrainInk, emblem, letter, height, takes } = LOOKS[kind];
  return {
    title: capitalised(TERRAIN_FOR[kind]),
    glyph: letter,
    color,
    body: 'tile',
    height,
    hint: `Takes ${takes}.`,
    shapes: emblem(terrainInk, color),
  };
}

const GOODS_COLORS = ['#5f7f96', '#b9770e', '#9c2848', '#2c6e55', '#5a4fa8', '#b5481f'];

const goodsArt = (goods: number): Art => ({
  title: capitalised(goodsName(goods)),
  glyph: '$',
  label: String(goods),
  color: GOODS_COLORS[goods - 1],
  body: 'chip',
  hint: `Goods: a ${goods} sells them all.`,
  shapes: moved(emblems.GOODS_EMBLEMS[goods - 1](LIGHT, GOODS_COLORS[goods - 1]), 0.78, 0, -5),
});

const dieArt = (face: number): Art => ({
  title: `Die ${face}`,
  glyph: String(face),
  color: LIGHT,
  body: 'chip',
  hint: 'One action. Each worker turns it by one, and 6 is next to 1.',
  shapes: pips(DARK, face, 14, 5.5),
});

const depotArt = (face: number): Art => ({
  title: `Depot ${face}`,
  glyph: '#',
  color: '#7d7466',
  body: 'chip',
  hint: `A ${face} takes a tile from here, and a ship loads its goods.`,
  shapes: pips(LIGHT, face, 12, 4.5),
});

const PLAYER_COLORS = ['#e69f00', '#12908a', '#7b52c7', '#e9e2cf'];

const playerArt = (name: string, seat: number): Art => ({
  title: name,
  glyph: name[0],
  color: PLAYER_COLORS[seat],
  body: 'chip',
  hint: `Player ${seat + 1}.`,
  shapes: [star(seat % 3 === 0 ? DARK : LIGHT, seat + 3, 20, 9)],
});

export const ART: Readonly<Record<string, Art>> = Object.fromEntries<Art>([
  ...KINDS.map((kind) => [TERRAIN_FOR[kind], terrainArt(kind)] as const),
  ...TILES.map((type) => [type.name, tileArt(type)] as const),
  ...FACES.flatMap((face) => [
    [goodsName(face), goodsArt(face)] as const,
    [`die-${face}`, dieArt(face)] as const,
    [`depot-${face}`, depotArt(face)] as const,
  ]),
  [
    'die-free',
    {
      title: 'Free action',
      glyph: '*',
      color: LOOKS.castle.tile,
      body: 'chip',
      hint: "A castle's action: a die of any number, to be used at once.",
      shapes: moved(emblems.castle(LIGHT, LOOKS.castle.tile), 0.8, 0, 3),
    },
  ],
  ...PLAYER_NAMES.map((name, seat) => [`player-${seat + 1}`, playerArt(name, seat)] as const),
]);
