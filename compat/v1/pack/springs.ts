// A plugin with one part of each kind, written against apiVersion 1.
import {
  DIRECTIONS,
  NO_CELL,
  TEXTURE_SIZE,
  colorAt,
  defineAudit,
  defineExporter,
  defineLayer,
  defineMechanic,
  definePlugin,
  defineRuleset,
  fade,
  shade,
  type Disc,
  type Finding,
} from 'playproof/plugin';

const geyser = defineMechanic({
  name: 'geyser',
  title: 'Geyser',
  description: 'Throws a player who waits on it.',
  hint: 'Wait for the geyser, and hold jump as it blows.',
  params: {
    type: 'object',
    properties: {
      speed: { type: 'number', default: 1100, minimum: 200, maximum: 2000, unit: 'px/s' },
      delay: { type: 'number', default: 0.3, minimum: 0.05, maximum: 1, unit: 's' },
    },
  },
  on: ['solid'],
  slots: { pressure: { resolution: 0.1 } },
  hooks: {
    // Called on each tick that the player stands on the block.
    carry(game, { params, slots }) {
      const pressure = game.get(slots.pressure) + game.dt / params.delay;
      game.set(slots.pressure, pressure < 1 ? pressure : 0);
      if (pressure >= 1) game.launch(params.speed);
    },
    strain: (game, { slots }) => game.get(slots.pressure),
  },
  look: ({ w }) => ({
    material: { color: '#2f8f9d', roughness: 0.3 },
    shapes: [1, 2, 3].map((n) => ({
      type: 'disc',
      x: w / 2,
      y: -12 * n,
      r: 7 - n,
      fill: { light: '#0e7490', dark: '#a5f3fc' },
      form: 'round',
      animation: { type: 'warn', low: 0.4 },
    })),
  }),
});

const bubbles = defineLayer({
  name: 'bubbles',
  title: 'Bubbles',
  description: 'Clear discs, each with a glint.',
  params: {
    count: { type: 'integer', default: 40, minimum: 1, maximum: 500 },
    radius: { type: 'range', default: [8, 34], minimum: 1, maximum: 200, unit: 'px' },
    color: { type: 'colors', default: ['#e0fbff', '#5ec4d6'] },
  },
  finish: { height: 1.5, roughness: 0.2 },
  draw({ count, radius, color }, { random }) {
    const discs: Disc[] = [];
    for (let bubble = 0; bubble < count; bubble++) {
      const [x, y] = [random.next() * TEXTURE_SIZE, random.next() * TEXTURE_SIZE];
      const [r, tint] = [random.between(radius), colorAt(color, random.next())];
      discs.push({ type: 'disc', x, y, r, color: fade(tint, 0.35) });
      discs.push({ type: 'disc', x: x - r / 3, y: y - r / 3, r: r / 5, color: shade(tint, 0.8) });
    }
    return discs;
  },
});

const needed = defineAudit({
  name: 'needed',
  title: 'Geysers are needed',
  description: 'Can the level be won without its geysers?',
  async run({ level, solve }) {
    const steps = level.steps?.map((step) => ({ ...step, 'springs/geyser': false }));
    const { verdict } = await solve({ ...level, steps });
    if (verdict !== 'accepted') return { summary: 'No run was found without them.', findings: [] };
    const finding: Finding = {
      code: 'springs/not-needed',
      severity: 'warning',
      pointer: '/steps',
      cause: 'The level can be won without a geyser.',
      fix: 'Raise the step that follows one.',
    };
    return { summary: 'It can be won without them.', findings: [finding] };
  },
});

const csv = defineExporter({
  name: 'csv',
  title: 'Blocks as CSV',
  description: 'One row for each block.',
  kind: 'level',
  write({ layout, stem }) {
    const rows = layout.blocks.map(({ kind, x, y, w, h }) => `${kind},${x},${y},${w},${h}\n`);
    return [{ name: `${stem}.csv`, contents: `kind,x,y,w,h\n${rows.join('')}` }];
  },
});
import type { Art, HexGrid, Offer, Rules, Shape } from 'playproof/plugin';

interface Leap {
  from: number;
  over: number;
  to: number;
}

/** Plain data, which is never changed: so take-back, replay and the search need no code here. */
interface Pond {
  /** Each frog's cell, or `NO_CELL` once it has dived. Its place in the list is its id, for the views. */
  frogs: readonly number[];
  last?: Leap;
}

const disc = (x: number, y: number, r: number, fill: string): Shape => ({ type: 'disc', x, y, r, fill });
const line = (stroke: string, ...points: number[]): Shape => ({
  type: 'line',
  points,
  stroke,
  strokeWidth: 3,
});
const eye = (x: number): Shape[] => [disc(x, -12, 9, '#fffbe8'), disc(x, -12, 4, '#23301c')];

const ART = {
  pad: {
    title: 'Lily pad',
    glyph: 'o',
    color: '#5fb0c4',
    body: 'tile',
    height: 4,
    shapes: [
      disc(0, 0, 39, '#3f8f5a'),
      { type: 'polygon', points: [0, 0, 22, -35, 36, -21], fill: '#5fb0c4' },
    ],
  },
  water: {
    title: 'Open water',
    glyph: '~',
    color: '#4a9bb5',
    body: 'tile',
    hint: 'No frog can land here.',
    shapes: [line('#a5dbe8', -22, 0, -11, 5, 0, 0, 11, 5, 22, 0)],
  },
  frog: {
    title: 'Frog',
    glyph: 'F',
    color: '#c4e04a',
    body: 'pawn',
    hint: 'Leaps over a neighbour, which dives.',
    shapes: [...eye(-12), ...eye(12), line('#23301c', -14, 7, -7, 13, 7, 13, 14, 7)],
  },
} satisfies Record<string, Art>;

const isPad = (grid: HexGrid, cell: number): boolean => cell !== NO_CELL && grid.terrainOf(cell) === 'p';
const seated = ({ frogs }: Pond): number[] => frogs.filter((cell) => cell !== NO_CELL);
const frogsLeft = (count: number): string => `${count} ${count === 1 ? 'frog' : 'frogs'} left`;

function leapsIn(grid: HexGrid, pond: Pond): Leap[] {
  const taken = new Set(seated(pond));
  return [...taken].flatMap((from) =>
    DIRECTIONS.flatMap((_, direction) => {
      const over = grid.neighbour(from, direction);
      const to = taken.has(over) ? grid.neighbour(over, direction) : NO_CELL;
      return isPad(grid, to) && !taken.has(to) ? [{ from, over, to }] : [];
    }),
  );
}

const pond = defineRuleset({
  name: 'pond',
  title: 'Leapfrog',
  description: 'Solitaire for frogs: each leap sends one under, until one is left.',
  hint: 'Pick a frog, then a free pad straight beyond a neighbour. The neighbour dives. Leave one frog to win.',
  turnNoun: 'move',
  grid: [
    '. . . w w w w',
    ' . . w p p p w',
    '  . w p p p p w',
    '   w p p p p p w',
    '    w p p p p w',
    '     w p p p w',
    '      w w w w',
  ],
  terrains: { p: 'pad', w: 'water' },
  cells: 'tiles',
  art: ART,
  brushes: [{ art: 'frog', pointer: '/position/frogs' }],
  position: {
    type: 'object',
    properties: {
      frogs: {
        type: 'array',
        description: 'The pads with a frog on them. All but the first, if left out.',
        maxItems: 200,
        items: { type: 'string', format: 'cell', maxLength: 20 },
      },
    },
  },
  settings: { type: 'object', properties: {} },
  goals: {
    leave: {
      type: 'object',
      title: 'Leave',
      description: 'No more than this many frogs are left.',
      properties: {
        count: { type: 'integer', minimum: 1, maximum: 199, default: 1, description: 'How many.' },
      },
    },
  },

  setUp({ grid, position, report }): Rules<Pond, { count: number }> {
    const pads = [...grid.cells()].filter((cell) => isPad(grid, cell));
    const frogs = position.frogs ? [] : pads.slice(1, 201);
    position.frogs?.forEach((name, index) => {
      const cell = grid.cellNamed(name);
      if (isPad(grid, cell) && !frogs.includes(cell)) return void frogs.push(cell);
      report({
        code: 'springs/no-seat',
        severity: 'error',
        pointer: `/position/frogs/${index}`,
        cause: `There is no free lily pad at "${name}".`,
        fix: 'Move this frog to one, or remove it.',
      });
    });

    const spell = ({ from, to }: Leap): string => `${grid.nameOf(from)}-${grid.nameOf(to)}`;
    const offer = (leap: Leap): Offer => ({
      action: spell(leap),
      label: `Leap over ${grid.nameOf(leap.over)}`,
      select: [grid.nameOf(leap.from)],
      target: grid.nameOf(leap.to),
    });

    return {
      start: { frogs },
      toMove: () => 0,
      legal: (state) => leapsIn(grid, state).map(offer),
      ending(state) {
        if (leapsIn(grid, state).length > 0) return undefined;
        const left = seated(state).length;
        return left === 1
          ? { winners: [0], summary: 'One frog has the pond to itself.' }
          : { winners: [], summary: `No leap can be made, with ${frogsLeft(left)}.` };
      },
      apply(state, action) {
        const leap = leapsIn(grid, state).find((each) => spell(each) === action.trim().toLowerCase());
        if (!leap) return { refusal: 'A frog leaps over a neighbour to the free pad beyond, as in "d2-d4".' };
        const after = state.frogs.map((cell) =>
          cell === leap.from ? leap.to : cell === leap.over ? NO_CELL : cell,
        );
        return { state: { frogs: after, last: leap }, action: spell(leap), cue: 'score' };
      },
      position: (state) => ({ frogs: seated(state).map((cell) => grid.nameOf(cell)) }),
      // Frogs are all alike, so the search need not tell which is where.
      key: (state) => String(seated(state).sort((a, b) => a - b)),
      snapshot: (state) => ({
        pieces: state.frogs.flatMap((cell, id) =>
          cell === NO_CELL ? [] : { id, art: 'frog', ...grid.hexOf(cell) },
        ),
        gutter: [],
        lastMove: state.last ? [{ from: grid.hexOf(state.last.from), to: grid.hexOf(state.last.to) }] : [],
        threats: [],
        seats: [{ name: 'Leaps', art: 'frog', score: frogs.length - seated(state).length, facts: [] }],
        trays: [],
        status: frogsLeft(seated(state).length),
      }),
      pursue: ({ count }, from) => ({
        title: count === 1 ? 'Leave one frog' : `Leave ${count} frogs`,
        standing(state, turnsLeft) {
          const spare = seated(state).length - count;
          return spare <= 0 ? 'met' : spare > turnsLeft ? 'lost' : 'open';
        },
        turnsTaken: (state) => seated(from).length - seated(state).length,
      }),
    };
  },
});

export default definePlugin({
  name: 'springs',
  apiVersion: 1,
  mechanics: [geyser],
  layers: [bubbles],
  rulesets: [pond],
  audits: [needed],
  exporters: [csv],
});
