import { defineRuleset } from 'playproof/plugin';
import { ART } from './art';
import { KIND_NAMES, KINDS, TERRAINS } from './land';
import { WanderRules } from './rules';
import { startOf } from './set-up';

const CELL = { type: 'string', format: 'cell', maxLength: 20 } as const;

const cells = <const Text extends string>(description: Text) =>
  ({ type: 'array', description, maxItems: 2000, items: CELL }) as const;

const ISLAND = [
  '. . . . . w w w w w w',
  ' . . . . w l l l l l w',
  '  . . . w l s s f f l w',
  '   . . w l s g f f h l w',
  '    . w l s g g g h m l w',
  '     w l s p p p g h h l w',
  '      w l s g c p e g l w',
  '       w l s g e p s l w',
  '        w l s s s s l w',
  '         w l l l l l w',
  '          w w w w w w',
];

export const wander = defineRuleset({
  name: 'wander',
  title: 'Wander',
  description: 'A shepherd walks a world of any size, among wandering pawns, and gathers stray sheep.',
  hint: 'Pick a neighbouring cell to walk there, or your own to wait. Step onto a sheep to gather it. Water, mountains and cottages bar the way.',
  turnNoun: 'move',
  grid: ISLAND,
  terrains: TERRAINS,
  cells: 'tiles',
  art: ART,
  brushes: [
    { art: 'hero', pointer: '/position/hero' },
    ...KIND_NAMES.map((kind) => ({ art: KINDS[kind], pointer: `/position/${kind}` })),
  ],
  position: {
    type: 'object',
    properties: {
      hero: { ...CELL, description: "The shepherd's cell. Left out, the free ground nearest to the middle." },
      sheep: cells('The cells of the sheep, which the shepherd gathers.'),
      deer: cells('The cells of the deer, which shy away.'),
      villagers: cells('The cells of the villagers.'),
      boats: cells('The cells of the boats, on water.'),
      gathered: {
        type: 'integer',
        minimum: 0,
        maximum: 2000,
        default: 0,
        description: 'The sheep that are already gathered.',
      },
      steps: {
        type: 'integer',
        minimum: 0,
        maximum: 1_000_000_000,
        default: 0,
        description: 'The steps already taken. With the seed, it decides where the pawns go next.',
      },
    },
  },
  settings: {
    type: 'object',
    properties: {
      gather: {
        type: 'integer',
        minimum: 1,
        maximum: 2000,
        description: 'The sheep that end the game. All of them, if left out.',
      },
      window: {
        type: 'integer',
        minimum: 1,
        maximum: 201,
        default: 41,
        unit: 'cells',
        description: 'The side of the window round the shepherd. Only the pawns inside it move.',
      },
    },
  },
  goals: {
    gather: {
      type: 'object',
      title: 'Gather',
      description: 'The shepherd gathers this many more sheep.',
      properties: {
        count: { type: 'integer', minimum: 1, maximum: 99, default: 1, description: 'How many.' },
      },
    },
  },
  setUp({ grid, position, settings: { gather, window }, seed, report }) {
    const { start, flock } = startOf(grid, position, gather, report);
    return new WanderRules({ grid, seed, window, flock }, start);
  },
});
