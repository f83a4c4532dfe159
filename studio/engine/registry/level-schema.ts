// The schema of a level: the engine's own keys, and those of whichever mechanics are registered.
import { FAR } from '../level/far';
import { LIMITS } from '../document/limits';
import { START_DEFAULTS, STEP_DEFAULTS } from '../level/document';
import { LARGEST_WINDOW, LARGEST_WORLD, SMALLEST_PANE, SMALLEST_WINDOW } from '../level/physics';
import {
  choice,
  documentSchema,
  fromParams,
  identifier,
  object,
  physicsSchema,
  pixels,
  schemeChoice,
  windowSize,
  type JsonSchema,
} from './document-schema';
import { takesTrue } from './param-schema';
import type { MechanicInfo } from './registry';
import { paneCorner, witnessSchema } from './witness-schema';

export type { JsonSchema };

const flag = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'boolean',
  default: false,
});

const list = (title: string, description: string, items: JsonSchema): JsonSchema => ({
  title,
  description,
  type: 'array',
  items,
  maxItems: LIMITS.blocks,
});

const quarter = (description: string): JsonSchema => ({
  title: 'Designed for',
  description: `${description} The floor is the window's bottom (0), left (1), top (2) or right (3).`,
  type: 'integer',
  enum: [0, 1, 2, 3],
});

const edges = {
  edge: choice(
    'Side',
    'The side of the window that it keeps its distance to, when the window is resized.',
    { left: 'Stays with the left side.', right: 'Moves with the right side.' },
    'left',
  ),
  vedge: choice(
    'Top or bottom',
    'Whether it keeps its distance to the top or the bottom, when the window is resized.',
    { bottom: 'Moves with the bottom.', top: 'Stays with the top.' },
    'bottom',
  ),
};

const travels = flag(
  'In the second pane',
  'It travels with the second pane, and carries a player who stands on it.',
);

function pane(title: string, description: string): JsonSchema {
  const side = (name: string, help: string, axis: 'w' | 'h'): JsonSchema => ({
    ...pixels(name, help, SMALLEST_PANE[axis], LARGEST_WINDOW[axis]),
    type: 'integer',
  });
  const size = { w: side('Width', 'How wide it is.', 'w'), h: side('Height', 'How tall it is.', 'h') };
  return object(title, description, { ...paneCorner, ...size }, ['x', 'y', 'w', 'h']);
}

function anchor(title: string, description: string): JsonSchema {
  const share = (name: string, of: string, what: string): JsonSchema => ({
    title: name,
    description: `The share of the window's ${of} that is added to its ${what}.`,
    type: 'number',
    minimum: -10,
    maximum: 10,
    default: 0,
  });
  const formula = 'In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.';
  return object(title, `${description} ${formula}`, {
    ax: share('X anchor', 'width', 'x: 0 pins it to the left, 1 to the right'),
    ay: share('Y anchor', 'height', 'y: 0 pins it to the top, 1 to the bottom'),
    ox: pixels('X offset', 'From its anchor to its left side.', -FAR, FAR, 0),
    oy: pixels('Y offset', 'From its anchor down to its top.', -FAR, FAR, 0),
    aw: share('Width share', 'width', 'width'),
    ah: share('Height share', 'height', 'height'),
    ow: pixels('Width', 'Its width, beyond its share of the window.', -FAR, FAR, 0),
    oh: pixels('Height', 'Its height, beyond its share of the window.', -FAR, FAR, 0),
  });
}

/** The value of a mechanic's key. */
export function mechanicSchema({ title, description, params }: MechanicInfo): JsonSchema {
  const schema = { ...fromParams(params), title, description };
  return takesTrue(params) ? { ...schema, type: ['boolean', 'object'] } : schema;
}

const keysOf = (mechanics: readonly MechanicInfo[]): Record<string, JsonSchema> =>
  Object.fromEntries(mechanics.map((mechanic) => [mechanic.key, mechanicSchema(mechanic)]));

const stepSchema = (mechanics: readonly MechanicInfo[]): JsonSchema =>
  object('Step', 'A platform, placed from the one before it.', {
    rise: pixels(
      'Rise',
      'How far its top is above the last one. Below 0 is a drop.',
      -FAR,
      FAR,
      STEP_DEFAULTS.rise,
    ),
    gap: pixels(
      'Gap',
      'The clear space from the last one. Below 0 they overlap.',
      -FAR,
      FAR,
      STEP_DEFAULTS.gap,
    ),
    w: pixels('Width', 'How wide it is.', 1, FAR, STEP_DEFAULTS.w),
    turn: flag('Turn back', 'Reverses the direction of travel, from this step on.'),
    pivot: flag('Pivot', 'Makes it the 70 px square on which a segment ends, before a quarter turn.'),
    catch: flag(
      'Catch',
      'Opens a later segment, where the player falls from the pivot. Ignores rise and gap.',
    ),
    assisted: flag('Assisted', 'Something helps this jump, so the builder does not hold it to the reach.'),
    ...edges,
    pane: travels,
    ...keysOf(mechanics.filter((mechanic) => mechanic.onSteps)),
  });

function extraSchema(mechanics: readonly MechanicInfo[]): JsonSchema {
  const blocks = mechanics.filter((mechanic) => mechanic.blockSize);
  const kinds = {
    solid: 'A wall or a platform, which blocks on all four sides.',
    goal: 'Another goal. Touching any goal wins.',
    ...Object.fromEntries(blocks.map(({ key, description }) => [key, description])),
  };
  const onlyWhereTheyGo = Object.keys(kinds).map((kind) => {
    const barred = mechanics.filter(({ onKinds }) => onKinds && !onKinds.includes(kind));
    return {
      if: { properties: { kind: { const: kind } }, required: ['kind'] },
      then: { properties: Object.fromEntries(barred.map(({ key }) => [key, false])) },
    };
  });
  const properties = {
    kind: choice('Kind', 'What the block is.', kinds),
    rect: anchor('Rectangle', 'Where it is, in the world.'),
    pane: travels,
    ...keysOf(mechanics),
  };
  return {
    ...object('Extra', 'A block that is placed freely, off the path.', properties, ['kind', 'rect']),
    allOf: onlyWhereTheyGo,
  };
}

const start = object(
  'Start',
  'Where the player spawns.',
  {
    x: pixels('X', 'From the left of the window to the start.', 0, FAR),
    up: pixels(
      'Height',
      'Of the start platform above the floor. At 0 there is none.',
      0,
      FAR,
      START_DEFAULTS.up,
    ),
    w: pixels('Width', 'How wide the start platform is.', 1, FAR, START_DEFAULTS.w),
    ...edges,
  },
  ['x'],
);

const levers: JsonSchema = {
  title: 'Levers',
  description:
    'What a player may do to the world, and so what the solver may. With none, it is a plain platformer.',
  type: 'array',
  uniqueItems: true,
  default: [],
  items: choice('Lever', 'Something that a player may do to the world.', {
    resize: 'Choose the size of the window before a run.',
    drag: "Resize the window during a run too, at a hand's speed.",
    scheme: 'Switch between light and dark.',
    turn: 'Turn the world by a quarter, anywhere.',
    'turn-standing': 'Turn the world by a quarter, only while standing.',
    panes: "Move the second pane, at a hand's speed.",
  }),
};

const side = (axis: 'w' | 'h'): JsonSchema => ({
  unit: 'px',
  minimum: SMALLEST_WINDOW[axis],
  maximum: LARGEST_WINDOW[axis],
});

const onlyScrollingIsLarger = {
  if: { required: ['scroll'] },
  else: { properties: { reference: { properties: { w: side('w'), h: side('h') } } } },
};

export function levelSchema(mechanics: readonly MechanicInfo[]): JsonSchema {
  const steps = list('Steps', 'The path, from the start to the goal.', stepSchema(mechanics));
  const segment = object(
    'Segment',
    'A stretch of the path between quarter turns.',
    { designedFor: quarter('The quarter that it is laid out in.'), steps },
    ['steps'],
  );
  const properties: Record<string, JsonSchema> = {
    tier: choice('Tier', 'How hard it is meant to be.', {
      easy: 'For a first try.',
      medium: 'Takes a few tries.',
      hard: 'Takes practice.',
      impossible: 'For experts. It must still be proved.',
    }),
    theme: identifier('Theme', "The id of the theme that dresses it: the pack's own, or a built-in."),
    reference: windowSize(
      'Reference size',
      'The window in which the path is laid out and measured. In a level that scrolls, the whole world.',
      LARGEST_WORLD,
    ),
    scroll: windowSize(
      'Scrolling view',
      'Makes the level scroll: the size of what the player sees. Not with a resize lever.',
    ),
    panes: object(
      'Two panes',
      'Shows the level through two windows. The player stays within them, and crosses only where they touch.',
      {
        first: pane('First pane', 'It holds the start, and stays where it is.'),
        second: pane('Second pane', 'Where it starts. The "panes" lever lets the player move it.'),
      },
      ['first', 'second'],
    ),
    window: windowSize('Opening size', 'The window that a level with a resize lever opens in.'),
    startScheme: schemeChoice('Opening scheme', 'The colour scheme that it opens in.', 'dark'),
    floor: choice(
      'Floor',
      'What the bottom of the window does.',
      { solid: 'The player stands on it.', deadly: 'It kills.' },
      'solid',
    ),
    levers,
    physics: physicsSchema("Overrides the default physics, and its pack's."),
    designedFor: { ...quarter('The quarter that the path is laid out in.'), default: 0 },
    start,
    steps,
    segments: list('Segments', 'A path with quarter turns in it. It replaces "steps".', segment),
    goalOn: {
      title: 'Goal on',
      description:
        'The platform that holds the goal: 0 is the start, 1 the first step. The last, if left out.',
      type: 'integer',
      minimum: 0,
      maximum: 2 * LIMITS.blocks,
    },
    goal: anchor(
      'Goal',
      'Places the goal freely, in place of standing it on a step. Give it a size too: one on a step is 26 by 34 px.',
    ),
    extras: list('Extras', 'Walls, hazards and other blocks that are off the path.', extraSchema(mechanics)),
    witness: witnessSchema,
  };
  const required = ['kind', 'version', 'id', 'reference', 'start'];
  const description = 'A platform level: a start, a path of steps, and a goal.';
  return { ...documentSchema('level', description, properties, required), allOf: [onlyScrollingIsLarger] };
}
