// What a board may write under `settings`, `position` and `goal`.
import { PHASES, PLAYER_NAMES, ROUNDS, ROUNDS_IN_PHASE } from './state';
import { KINDS, LORE_TILES, TILE_NAMES, type Kind } from './tiles';

const whole = (minimum: number, maximum: number, description: string) =>
  ({ type: 'integer', minimum, maximum, description }) as const;

const usually = (value: number, minimum: number, maximum: number, description: string) =>
  ({ ...whole(minimum, maximum, description), default: value }) as const;

const list = <const Items>(items: Items, maxItems: number, description: string) =>
  ({ type: 'array', items, maxItems, description }) as const;

const FACE = whole(1, 6, 'A number on a die.');
const GOODS = whole(1, 6, 'Goods, by the die that sells them: salt, honey, wine, timber, cloth, spice.');
const PLAYER = whole(1, PLAYER_NAMES.length, 'A player, counted from 1.');
const TILE = { type: 'string', enum: TILE_NAMES, description: 'A tile.' } as const;
const MOST = 9999;

export interface Settings {
  players: number;
  storeSize: number;
  goodsKinds: number;
  depots?: readonly (readonly Kind[])[];
  blackDepot?: number;
  supply?: Partial<Record<Kind, number>>;
}

export const SETTINGS = {
  type: 'object',
  properties: {
    players: usually(2, 1, PLAYER_NAMES.length, 'How many play. Each has an estate of this layout.'),
    storeSize: usually(3, 1, 6, 'The tiles that a store holds.'),
    goodsKinds: usually(3, 1, 6, 'The kinds of goods that a player may hold at once.'),
    depots: {
      ...list(
        list({ type: 'string', enum: KINDS, description: 'A kind of tile.' }, 8, 'One for each tile.'),
        6,
        'The kinds that depots 1 to 6 offer in each phase. Left out, each has a tile for each player, and at least two.',
      ),
      minItems: 6,
    },
    blackDepot: whole(
      0,
      16,
      'The tiles in the black depot in each phase. Left out, two for each player, and at least four.',
    ),
    supply: {
      type: 'object',
      description: 'How many tiles of each kind there are to deal, shared evenly among its types.',
      properties: {
        animal: usually(36, 0, 500, 'Animal tiles.'),
        building: usually(56, 0, 500, 'Buildings.'),
        castle: usually(14, 0, 500, 'Castles.'),
        lore: usually(LORE_TILES, 0, LORE_TILES, 'Lore tiles, from number 1 up.'),
        mine: usually(12, 0, 500, 'Mines.'),
        ship: usually(26, 0, 500, 'Ships.'),
      },
    },
  },
} as const;

export interface PlayerPosition {
  store?: readonly string[];
  goods?: readonly number[];
  sold?: readonly number[];
  workers?: number;
  silver?: number;
  score?: number;
  bonuses?: number;
  bridge?: number;
  arrival?: number;
  rolls?: readonly (readonly number[])[];
}

export interface Position {
  placed?: readonly { cell: string; tile: string; player?: number }[];
  players?: readonly PlayerPosition[];
  phase: (typeof PHASES)[number];
  round: number;
  order?: readonly number[];
  turn?: number;
  dice?: readonly number[];
  bought: boolean;
  depots?: readonly { tiles?: readonly string[]; goods?: readonly number[] }[];
  black?: readonly string[];
  deliveries?: readonly { depot: number; goods: number }[];
  over: boolean;
}

export const POSITION = {
  type: 'object',
  properties: {
    placed: list(
      {
        type: 'object',
        required: ['cell', 'tile'],
        properties: {
          cell: { type: 'string', format: 'cell', maxLength: 20, description: 'Where it stands.' },
          tile: TILE,
          player: { ...PLAYER, description: "Whose estate it is on. Left out, everyone's." },
        },
      },
      4000,
      'The tiles on the estates. Left out, a castle stands on the crag nearest the middle.',
    ),
    players: list(
      {
        type: 'object',
        properties: {
          store: list(TILE, 6, 'Tiles that wait to be placed.'),
          goods: list(GOODS, 200, 'One number for each goods tile. Left out, three are drawn.'),
          sold: list(GOODS, 400, 'The goods tiles sold so far.'),
          workers: whole(0, MOST, "Left out, the player's own number."),
          silver: whole(0, MOST, 'Left out, 1.'),
          score: whole(0, 999_999, 'Points so far.'),
          bonuses: whole(0, KINDS.length, 'Colour bonuses won so far.'),
          bridge: whole(0, MOST, 'Steps along the bridge.'),
          arrival: whole(0, MOST, 'Of two players on one step of the bridge, the higher number goes first.'),
          rolls: list(
            { ...list(FACE, 2, 'Two dice.'), minItems: 2 },
            ROUNDS,
            'The dice of turns that have not started. The seed rolls the rest.',
          ),
        },
      },
      PLAYER_NAMES.length,
      'What each player holds.',
    ),
    phase: { type: 'string', enum: PHASES, default: 'A', description: 'The phase.' },
    round: usually(1, 1, ROUNDS_IN_PHASE, 'The round of the phase.'),
    order: list(PLAYER, PLAYER_NAMES.length, "This round's order of play. Left out, that of the bridge."),
    turn: { ...PLAYER, description: 'The player to move. Left out, the first in order.' },
    dice: list(
      whole(0, 6, "A die, or 0 for a castle's free action."),
      3,
      'The dice left in a turn that has started. Left out, the turn starts with a roll.',
    ),
    bought: { type: 'boolean', default: false, description: "Whether this turn's purchase is made." },
    depots: list(
      {
        type: 'object',
        properties: {
          tiles: list(TILE, 8, 'The tiles on offer.'),
          goods: list(GOODS, 200, 'The goods that wait for a ship.'),
        },
      },
      6,
      'What is in depots 1 to 6. Left out, the seed deals them.',
    ),
    black: list(
      TILE,
      16,
      'What is in the black depot. Left out, it is empty if "depots" is given, and else dealt.',
    ),
    deliveries: list(
      { type: 'object', required: ['depot', 'goods'], properties: { depot: FACE, goods: GOODS } },
      ROUNDS,
      'What the white die sends where in coming rounds. The seed rolls the rest.',
    ),
    over: {
      type: 'boolean',
      default: false,
      description: 'Whether the game is over, with its final points in the scores.',
    },
  },
} as const;

export interface Goal {
  type: 'score';
  points: number;
  within: number;
}

export const SCORE_GOAL = {
  type: 'object',
  title: 'Score',
  description: 'The player to move gains this many more points, with all coming dice and offers in sight.',
  properties: {
    points: usually(10, 1, 999, 'How many.'),
    // Declared, so that the rules are told how far ahead a puzzle must show.
    within: usually(1, 1, ROUNDS, "The solver's turns, this one included."),
  },
} as const;
