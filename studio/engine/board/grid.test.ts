import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, placed } from './boards.fixtures';
import { HexGrid, NO_CELL } from './grid';
import { readRows, writeRows } from './rows';

const gridOf = (rows) => new HexGrid(readRows(rows).cells);
const contents = (grid) =>
  [...grid.cells()].map((cell) => [grid.nameOf(cell), grid.terrainOf(cell), grid.dieOf(cell)]);

const run = fc
  .tuple(fc.constantFrom('.', 'o', 'A', 'A3', 'k6'), fc.constantFrom('', '', '*2', '*17', ' '))
  .map((parts) => parts.join(''));
const anyRows = fc.array(
  fc.array(run, { maxLength: 8 }).map((runs) => runs.join('')),
  { maxLength: 30, size: 'max' },
);

test('rows are written as they are read', () =>
  fc.assert(
    fc.property(anyRows, (rows) => {
      const grid = gridOf(rows);
      expect(readRows(rows).faults).toEqual([]);
      expect(contents(gridOf(writeRows(grid.data)))).toEqual(contents(grid));
    }),
    { seed: 1, numRuns: 60 },
  ));

test('names lead back to their cells, neighbours are mutual, and regions part the cells by touching terrain', () =>
  fc.assert(
    fc.property(anyRows, (rows) => {
      const grid = gridOf(rows);
      const isSound = (cell) =>
        grid.cellNamed(grid.nameOf(cell).toUpperCase()) === cell &&
        [0, 1, 2, 3, 4, 5].every((way) => {
          const other = grid.neighbour(cell, way);
          const isJoined = grid.terrainOf(other) === grid.terrainOf(cell);
          return (
            other === NO_CELL ||
            (grid.neighbour(other, (way + 3) % 6) === cell &&
              isJoined === (grid.regionOf(other) === grid.regionOf(cell)))
          );
        });
      expect([...grid.cells()].filter((cell) => !isSound(cell))).toEqual([]);
      expect(grid.regions.flatMap(({ cells }) => [...cells]).sort((a, b) => a - b)).toEqual([
        ...grid.cells(),
      ]);
    }),
    { seed: 2, numRuns: 60 },
  ));

test('the standard board is named from the bottom, and by diagonals', () => {
  const { grid } = gameOf();
  const around = [0, 1, 2, 3, 4, 5].map((way) => grid.nameOf(grid.neighbour(grid.cellNamed('e5'), way)));
  expect(around).toEqual(['e6', 'd5', 'd4', 'e4', 'f5', 'f6']);
  expect([...grid.cells()]).toHaveLength(61);
  expect(['a6', 'i4', 'j5', 'e0', 'e10', '5e', ''].map((name) => grid.cellNamed(name))).toEqual(
    Array(7).fill(NO_CELL),
  );
});

test('an unreadable grid is not also blamed for its marbles', () =>
  expect(gameOf({ grid: ['o?o'], moves: ['a1b2'] }).findings).toMatchObject([{ code: 'board/bad-row' }]));

test.each([
  [['oo', 'o?o'], 'board/bad-row /grid/1', '"?"'],
  [['oo', 'o7'], 'board/bad-row /grid/1', '"7"'],
  [['oo', 'ox'], 'board/bad-cell /grid/1', 'a2 is "x"'],
  [['oo', 'oo3'], 'board/bad-cell /grid/1', 'uses none'],
  [['oo..oo', 'ooo'], 'board/cut-off /grid/0', '2 cells, from b5'],
  [['oo', 'o*1001'], 'limit/board-size /grid/1', '1,000 × 1,000'],
  [['oo', 'o*99999999999999999999'], 'limit/board-size /grid/1', '1,000 × 1,000'],
  [Array(1001).fill('oo'), 'limit/board-size /grid/1000', '1,000 × 1,000'],
  [[], 'board/no-cells /grid', 'no cells'],
])('a faulty grid is named: %#', (grid, place, words) => {
  const [{ code, pointer, cause }] = gameOf({ grid, ...placed('b1', 'b2') }).findings;
  expect([`${code} ${pointer}`, cause]).toEqual([place, expect.stringContaining(words)]);
});
