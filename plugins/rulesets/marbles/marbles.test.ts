import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOf, placed } from '../../../studio/engine/board/boards.fixtures';
import { perft, spaceOf } from '../../../studio/engine/board/search/space';
import { LAYOUTS } from './layouts';

const after = (black, white, move, more = {}) => {
  const { rules, state } = gameOf({ ...placed(black, white), ...more });
  const applied = rules.apply(state, move);
  if (applied.refusal) return applied.refusal;
  const position = rules.position(applied.state);
  return `${position.black.join(' ')} | ${position.white.join(' ')} | ${applied.cue}`;
};

test.each([
  ['c3', 'i5', 'c3d4', 'd4 | i5 | move'],
  ['a1 b2 c3', 'i5', 'a1b2', 'b2 c3 d4 | i5 | move'],
  ['e1 e2 e3 e4', 'i5', 'e2e3', 'e1 e3 e4 e5 | i5 | move'],
  ['c2 c3', 'i5', 'c2c3d3', 'd3 d4 | i5 | move'],
  ['c2 c3', 'i5', ' C3C2D4 ', 'd3 d4 | i5 | move'],
  ['e3 e4', 'e5', 'e3e4', 'e4 e5 | e6 | push'],
  ['e2 e3 e4', 'e5 e6', 'e2e3', 'e3 e4 e5 | e6 e7 | push'],
  ['e5 e6 e7', 'e8 e9', 'e5e6', 'e6 e7 e8 | e9 | eject'],
])('%s against %s, %s', (black, white, move, result) => expect(after(black, white, move)).toBe(result));

test.each([
  ['e1 e2 e3 e4', 'i5', 'e1e2', 'No more than three'],
  ['e3 e4', 'e5 e6', 'e3e4', '2 against 2'],
  ['e4', 'e5', 'e4e5', '1 against 1'],
  ['e3 e4 e6', 'e5', 'e3e4', "blocked by Black's own marble on e6"],
  ['e8 e9', 'i5', 'e8e9', 'own marble off'],
  ['c2 c3', 'd4', 'c2c3d3', 'never pushes, and d4'],
  ['c2 c4', 'i5', 'c2c4d3', 'not the ends of a line'],
  ['c2 c3', 'i5', 'c2c3c3', 'along the line'],
  ['c3', 'i5', 'i5h5', "Black's turn, and i5 holds a white"],
  ['c3', 'i5', 'c3e5', 'does not touch'],
  ['c3', 'i5', 'c3c9', 'no cell c9'],
  ['c3', 'i5', 'resign', 'two cells'],
])('%s against %s refuses %s', (black, white, move, words) =>
  expect(after(black, white, move)).toContain(words),
);

test('a hole in a custom outline is an edge', () =>
  expect(after('b1 b2', 'b3 a1', 'b1b2', { grid: ['ooooo', 'ooo.o', 'ooooo'] })).toBe('b2 b3 | a1 | eject'));

test('the sixth ejection ends the game', () => {
  const { rules, state, findings } = gameOf({
    ...placed('e7 e8', 'e9 a1', { ejected: { white: 5 } }),
    moves: ['e7e8', 'a1a2'],
  });
  expect([rules.ending(state).winners, rules.legal(state)]).toEqual([[0], []]);
  expect(findings).toMatchObject([
    { pointer: '/moves/1', cause: expect.stringContaining('The game is over') },
  ]);
  expect(rules.snapshot(state, {}).gutter.map(({ exit }) => exit)).toEqual([...Array(5), { q: 9, r: 4 }]);
});

test('the standard start has the published move counts', () => {
  const { rules, state } = gameOf();
  expect([1, 2, 3].map((depth) => perft(spaceOf(rules, state), depth))).toEqual([44, 1936, 98912]);
});

test.each([
  ['c3', 'c3d4', 'c3d4'],
  ['a1 b2 c3', 'a1b2', 'a1d4'],
  ['c2 c3', 'c2c3d3', 'c2d4'],
  ['c2 c3', 'c2c3d2', 'c3d2'],
])('%s: %s is %s in Nacre', (black, abaPro, nacre) =>
  expect(gameOf({ ...placed(black, 'i5'), notation: 'nacre', moves: [nacre] }).moves).toEqual([abaPro]),
);

test.each([
  [placed('a1 a1', 'i5'), 'board/overlap /position/black/1'],
  [placed('a1', 'A1 i5'), 'board/overlap /position/white/0'],
  [placed('a1 a9', 'i5'), 'board/unknown-cell /position/black/1'],
  [placed('a1', 'i5', { layout: 'belgian' }), 'board/bad-position /position/layout'],
  [placed('a1', 'i5', { ejected: { white: 7 } }), 'board/bad-position /position/ejected/white'],
  [{ position: { black: ['a1'] } }, 'board/bad-position /position/white'],
  [{ grid: ['ooo', 'ooo'] }, 'board/unknown-cell /position/layout'],
])('a faulty position is named: %#', (parts, place) =>
  expect(gameOf(parts).findings.map(({ code, pointer }) => `${code} ${pointer}`)).toEqual([place]),
);

describe('over random games', () => {
  const positions = (check, numRuns) =>
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(LAYOUTS)),
        fc.array(fc.nat(), { minLength: 20, maxLength: 90, size: 'max' }),
        (layout, picks) => {
          const game = gameOf({ position: { layout } });
          let { state } = game;
          for (const pick of picks) {
            const offers = game.rules.legal(state);
            // Pushes come first, and are favoured, so that marbles fall.
            if (offers.length > 0)
              state = game.rules.apply(state, offers[pick % (pick % 2 ? offers.length : 2)].action).state;
          }
          check(game, state);
        },
      ),
      { seed: 4, numRuns, endOnFailure: true },
    );

  test('every listed action applies, and every other is refused with a reason and changes nothing', () =>
    positions(({ rules, grid }, state) => {
      const before = JSON.stringify(state);
      const legal = new Set(rules.legal(state).map(({ action }) => action));
      const near = (cell, reach) =>
        reach === 0
          ? [cell]
          : [...new Set([cell, ...grid.neighbours(cell)].flatMap((other) => near(other, reach - 1)))];
      const tokens = [...grid.cells()].flatMap((cell) =>
        near(cell, 2).flatMap((second) => [
          [cell, second],
          ...grid.neighbours(cell).map((third) => [cell, second, third]),
        ]),
      );
      const results = tokens.map((cells) =>
        rules.apply(state, cells.map((cell) => grid.nameOf(cell)).join('')),
      );
      expect(new Set(results.flatMap(({ action }) => action ?? []))).toEqual(legal);
      expect(results.filter(({ action, refusal }) => !action && !/^[A-Za-z].*\.$/.test(refusal))).toEqual([]);
      expect(JSON.stringify(state)).toBe(before);
    }, 8));

  test('the search plays and undoes each move as the rules apply it, and each has its own picks and spellings', () =>
    positions(({ rules }, state) => {
      const space = rules.space(state);
      for (const move of space.moves()) {
        const action = space.action(move);
        space.play(move);
        expect(space.key(2)).toBe(rules.space(rules.apply(state, action).state).key(2));
        space.undo(move);
        expect(rules.read(state, rules.spell(state, action, 'nacre'), 'nacre')).toBe(action);
      }
      expect(space.key(2)).toBe(rules.space(state).key(2));
      const picks = rules.legal(state).map(({ select, target }) => `${select.toSorted()} ${target}`);
      expect(new Set(picks).size).toBe(picks.length);
    }, 25));
});
