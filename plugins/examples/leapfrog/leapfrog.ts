// Peg solitaire on a pond of hexes: a whole ruleset, with art, brushes and a goal for puzzles.
import { definePlugin, defineRuleset, DIRECTIONS, NO_CELL } from 'playproof/plugin';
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
        code: 'leapfrog/no-seat',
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

export default definePlugin({ name: 'leapfrog', apiVersion: 1, rulesets: [pond] });
