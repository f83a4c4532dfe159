import { defineRuleset } from 'playproof/plugin';
import { HEXAGON, LAYOUTS, type Layout } from './layouts';
import { MarblesRules } from './rules';
import { startOf } from './set-up';
import { SIDES } from './state';
import { Squares } from './table';

const cells = <const Text extends string>(description: Text) =>
  ({
    type: 'array',
    description,
    maxItems: 1000,
    items: { type: 'string', format: 'cell', maxLength: 20 },
  }) as const;

const LOSSES = { type: 'integer', minimum: 0, maximum: 99, default: 0 } as const;

export const marbles = defineRuleset({
  name: 'marbles',
  title: 'Marbles',
  description: "Two sides push each other's marbles off the board.",
  hint: 'Move one, two or three marbles in a line by one cell. A longer line pushes a shorter one, and what goes over the edge is lost.',
  turnNoun: 'move',
  grid: HEXAGON,
  terrains: { o: 'cup' },
  cells: 'cups',
  art: {
    cup: { title: 'Cell', glyph: '.', color: '#8a8580', body: 'tile' },
    black: { title: 'Black marble', glyph: 'O', color: '#26262d', body: 'marble', side: 'black' },
    white: { title: 'White marble', glyph: '@', color: '#f1ece0', body: 'marble', side: 'white' },
  },
  brushes: SIDES.map((art) => ({ art, pointer: `/position/${art}` })),
  notations: { 'aba-pro': 'Aba-Pro', nacre: 'Nacre' },
  position: {
    type: 'object',
    properties: {
      layout: {
        type: 'string',
        enum: Object.keys(LAYOUTS) as Layout[],
        description:
          'A named start, in place of "black" and "white". With none of the three, it is the standard one.',
      },
      black: cells("The cells of Black's marbles."),
      white: cells("The cells of White's marbles."),
      turn: { type: 'string', enum: SIDES, default: 'black', description: 'The side to move.' },
      ejected: {
        type: 'object',
        description: 'The marbles that are already off the board.',
        properties: {
          black: { ...LOSSES, description: "Black marbles that are off, which are White's score." },
          white: { ...LOSSES, description: "White marbles that are off, which are Black's score." },
        },
      },
    },
  },
  settings: {
    type: 'object',
    properties: {
      toWin: {
        type: 'integer',
        minimum: 1,
        maximum: 99,
        default: 6,
        description: 'The ejections that win the game.',
      },
    },
  },
  goals: {
    eject: {
      type: 'object',
      title: 'Eject',
      description: 'The side to move ejects this many more marbles, against any defence.',
      properties: {
        count: { type: 'integer', minimum: 1, maximum: 99, default: 1, description: 'How many.' },
      },
    },
    win: {
      type: 'object',
      title: 'Win',
      description: 'The side to move wins, against any defence.',
      properties: {},
    },
  },
  setUp({ grid, position, settings: { toWin }, report }) {
    const squares = new Squares(grid);
    return new MarblesRules(squares, startOf(position, squares, toWin, report), toWin);
  },
});
