// A ruleset: a game on a grid of hexes.
// The studio gives it an editor, three views, undo and a puzzle solver.
// A board uses this one as { "ruleset": "my-ruleset/line-up" }.
import { definePlugin, defineRuleset, NO_CELL, type HexGrid, type Rules } from 'playproof/plugin';

const SIDES = ['black', 'white'] as const;
const NAMES = ['Black', 'White'];
const CELLS = { type: 'array', items: { type: 'string', format: 'cell' }, default: [] } as const;

/** Plain data, which is never changed: `apply` gives a new one. */
interface State {
  /** The cells of each seat's marbles. */
  marbles: readonly (readonly number[])[];
  /** The seat to move. */
  turn: number;
}

/** Whether `length` of these cells are in a line. Directions 3 to 5 are 0 to 2 backward. */
function hasLine(grid: HexGrid, cells: readonly number[], length: number): boolean {
  const run = (cell: number, direction: number): number =>
    cells.includes(cell) ? 1 + run(grid.neighbour(cell, direction), direction) : 0;
  return cells.some((cell) => [0, 1, 2].some((direction) => run(cell, direction) >= length));
}

const lineUp = defineRuleset({
  name: 'line-up',
  title: 'Line up',
  description: 'Two players put down marbles in turn, and the first to make a line wins.',
  hint: 'Pick an empty cell to put a marble there. Make a straight line before the other side does.',
  turnNoun: 'move',

  // The board: a letter for each cell, and a dot where there is none.
  grid: [
    '. . . o o o o',
    ' . . o o o o o',
    '  . o o o o o o',
    '   o o o o o o o',
    '    o o o o o o',
    '     o o o o o',
    '      o o o o',
  ],
  terrains: { o: 'cup' },
  cells: 'cups',
  art: {
    cup: { title: 'Cup', glyph: '·', color: '#b9a58a', body: 'tile' },
    black: { title: 'Black', glyph: 'X', color: '#26262b', body: 'marble', side: 'black' },
    white: { title: 'White', glyph: 'O', color: '#f4f1ea', body: 'marble', side: 'white' },
  },
  brushes: SIDES.map((side) => ({ art: side, pointer: `/position/${side}` })),

  // What a board may write. The forms, the validation and the types all come from these three.
  position: {
    type: 'object',
    properties: { black: CELLS, white: CELLS, turn: { type: 'string', enum: SIDES, default: 'black' } },
  },
  settings: {
    type: 'object',
    properties: {
      length: { type: 'integer', default: 4, minimum: 2, maximum: 7, description: 'Of a winning line.' },
    },
  },
  goals: { win: { type: 'object', title: 'Win', properties: {} } },

  setUp({ grid, position, settings, report }): Rules<State, { type: 'win' }> {
    const placed = new Set([NO_CELL]);
    const cellsOf = (side: 'black' | 'white'): number[] =>
      position[side].flatMap((name, index) => {
        const cell = grid.cellNamed(name);
        if (!placed.has(cell) && placed.add(cell)) return [cell];
        const [cause, fix] = [`"${name}" is not a free cell of this board.`, 'Move or remove that marble.'];
        report({
          severity: 'error',
          code: 'board/bad-position',
          pointer: `/position/${side}/${index}`,
          cause,
          fix,
        });
        return [];
      });
    const winner = ({ marbles }: State): number =>
      marbles.findIndex((cells) => hasLine(grid, cells, settings.length));
    const freeCells = (state: State): number[] =>
      winner(state) >= 0
        ? []
        : [...grid.cells()].filter((cell) => !state.marbles.some((own) => own.includes(cell)));
    const status = (state: State): string => {
      if (winner(state) >= 0) return `${NAMES[winner(state)]} wins`;
      return freeCells(state).length > 0 ? `${NAMES[state.turn]} to move` : 'A draw';
    };
    const names = (cells: readonly number[]): string[] => cells.map((cell) => grid.nameOf(cell));
    const start: State = { marbles: SIDES.map(cellsOf), turn: SIDES.indexOf(position.turn) };

    return {
      start,
      toMove: ({ turn }) => turn,
      ending: (state) =>
        freeCells(state).length > 0
          ? undefined
          : { winners: winner(state) >= 0 ? [winner(state)] : [], summary: `${status(state)}.` },

      // An action is any string without a comma. The player picks it by its `target`.
      legal: (state) =>
        names(freeCells(state)).map((name) => ({
          action: name,
          label: `Play ${name}`,
          select: [],
          target: name,
        })),
      apply(state, action) {
        const cell = grid.cellNamed(action);
        if (!freeCells(state).includes(cell))
          return { refusal: 'A marble goes on an empty cell, while the game lasts.' };
        const marbles = state.marbles.map((own, seat) => (seat === state.turn ? [...own, cell] : own));
        return { state: { marbles, turn: 1 - state.turn }, action: grid.nameOf(cell), cue: 'move' };
      },

      // The state as a board would write it, and as the views draw it.
      position: ({ marbles: [black, white], turn }) => ({
        black: names(black),
        white: names(white),
        turn: SIDES[turn],
      }),
      snapshot: (state) => ({
        pieces: SIDES.flatMap((art, seat) =>
          state.marbles[seat].map((id) => ({ id, art, ...grid.hexOf(id) })),
        ),
        seats: SIDES.map((art, seat) => ({
          name: NAMES[seat],
          art,
          score: state.marbles[seat].length,
          facts: [],
        })),
        status: status(state),
        gutter: [],
        lastMove: [],
        threats: [],
        trays: [],
      }),

      // What makes a board a puzzle, which the solver proves against every defence.
      pursue: (_goal, { turn: solver, marbles }) => ({
        title: `${NAMES[solver]} makes a line`,
        standing: (state) =>
          winner(state) === solver ? 'met' : freeCells(state).length > 0 ? 'open' : 'lost',
        turnsTaken: (state) => state.marbles[solver].length - marbles[solver].length,
      }),
    };
  },
});

export default definePlugin({ name: 'my-ruleset', apiVersion: 1, rulesets: [lineUp] });
