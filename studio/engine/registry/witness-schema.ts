import { LIMITS } from '../document/limits';
import { LARGEST_WINDOW, LARGEST_WORLD } from '../level/physics';
import { choice, object, schemeChoice, windowSize, type JsonSchema } from './document-schema';

const coordinate = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'integer',
  unit: 'px',
  minimum: 0,
  maximum: LARGEST_WINDOW.w,
});

/** A pane's top left corner. */
export const paneCorner = {
  x: coordinate('X', "From the left of the level to the pane's left side."),
  y: coordinate('Y', "From the top of the level to the pane's top."),
};

const input: JsonSchema = {
  ...object('Input', 'Keys held for some ticks, or one thing done to the window between two ticks.', {
    ticks: {
      title: 'Ticks',
      description: 'How long the keys are held. A second is 120 ticks.',
      type: 'integer',
      minimum: 0,
      maximum: LIMITS.witnessTicks,
    },
    hold: {
      title: 'Keys',
      description: 'The keys held. Jump is pressed on a tick when it is held and was not on the one before.',
      type: 'array',
      items: choice('Key', 'A key.', { left: 'Run left.', right: 'Run right.', jump: 'Jump.' }),
    },
    resize: windowSize('Resize', 'The new size: at most 8 px from the last on each axis.'),
    scheme: schemeChoice('Scheme', 'Switches to this colour scheme.'),
    turn: { title: 'Turn', description: 'Quarter turns to add.', type: 'integer', enum: [1, 3] },
    pane: object(
      'Pane',
      'The new corner of the second pane: at most 8 px from the last on each axis.',
      paneCorner,
      ['x', 'y'],
    ),
  }),
  allOf: [
    { dependencies: { ticks: ['hold'], hold: ['ticks'] } },
    {
      if: { anyOf: [{ required: ['ticks'] }, { required: ['hold'] }] },
      then: { maxProperties: 2 },
      else: { minProperties: 1, maxProperties: 1 },
    },
  ],
};

export const witnessSchema: JsonSchema = object(
  'Witness',
  'A run, as the keys held and what was done to the window. A stored one that wins proves its level.',
  {
    window: windowSize(
      'Window',
      'The window that the run spawns in: 1920 by 1200 at most, or the "reference" of a level that scrolls.',
      LARGEST_WORLD,
    ),
    scheme: schemeChoice(
      'Scheme',
      'The scheme that the run starts in: the level\'s "startScheme" if left out.',
    ),
    by: choice('Played by', 'Who played it. It is replayed and judged alike either way.', {
      author: "The level's author, by hand.",
      solver: 'The solver.',
    }),
    inputs: { title: 'Inputs', description: 'What the player does, in order.', type: 'array', items: input },
  },
  ['window', 'inputs'],
);
