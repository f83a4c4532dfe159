import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HexGrid } from '../../../engine/board/grid';
import { hexKey } from '../../../engine/board/hex';
import { readRows } from '../../../engine/board/rows';
import { picks, pictureOf } from '../pictures.fixtures';
import { plainText, textOf } from '../sheet';
import { diagramOf, diagramText } from './diagram';

const PUSH = { position: { black: ['e7', 'e8'], white: ['e9', 'a1'], ejected: { black: 2, white: 0 } } };

/** Each cell's span, with its column and row. */
const cellsOf = ({ lines }) =>
  lines.flatMap((line, row) =>
    line.flatMap(({ text, style }, index) =>
      style?.cell ? { ...style, text, row, column: textOf(line.slice(0, index)).length } : [],
    ),
  );
const placesOf = (diagram) =>
  cellsOf(diagram).map(({ cell, row, column, text }) => [cell, row, column, text.length]);
const having = (picture, effect) =>
  cellsOf(diagramOf(picture))
    .filter(({ effects }) => effects.split(' ').includes(effect))
    .map(({ title }) => title.split(' ')[0]);

const blank = await pictureOf({});
const withGrid = (rows, snapshot = {}) => ({
  ...blank,
  hints: [],
  scene: { ...blank.scene, grid: readRows(rows).cells },
  snapshot: { ...blank.snapshot, pieces: [], ...snapshot },
});

describe('a board as text', () => {
  it('has letters by the rows, and each digit a step past its diagonal', () => {
    expect(diagramText(blank)).toBe(`    i @ @ @ @ @
   h @ @ @ @ @ @
  g . . @ @ @ . .
 f . . . . . . . .
e . . . . . . . . .
 d . . . . . . . . 9
  c . . O O O . . 8
   b O O O O O O 7
    a O O O O O 6
       1 2 3 4 5

Black to move
Ejected  O 0   @ 0
. Cell   O Black marble   @ White marble
`);
  });

  it('is 61 characters without coordinates, in the same places', () => {
    const bare = diagramOf({ ...blank, showsCoordinates: false });
    expect(plainText(bare.lines).replace(/\s/g, '')).toHaveLength(61);
    expect(placesOf(bare)).toEqual(placesOf(diagramOf(blank)));
  });

  it('tells selection, hints, cursor and marks by style alone', async () => {
    const [before, selected] = [await pictureOf(PUSH), await pictureOf(PUSH, picks('e7', 'e8'))];
    const picture = { ...selected, cursor: { q: 4, r: 4 } };
    expect(diagramText(picture)).toBe(diagramText(before));
    expect(['inverse', 'push', 'cursor'].map((effect) => having(picture, effect))).toEqual([
      ['e7', 'e8'],
      ['e9'],
      ['e5'],
    ]);
    expect(having(picture, 'move')).toContain('e6');
  });

  it('marks the last move in a live game only, and counts the ejected', async () => {
    const picture = await pictureOf(PUSH, picks('e7', 'e8', 'e9'));
    expect(having(picture, 'last')).toEqual(['e7', 'e8', 'e9']);
    expect(having({ ...picture, showsMarks: false }, 'last')).toEqual([]);
    expect(diagramText(picture)).toContain('Ejected  O 2   @ 1\n');
  });

  it('gives any outline every cell and every coordinate, with none over another', () => {
    const row = fc.array(fc.constantFrom('o', 'o', '.'), { maxLength: 21, size: 'max' });
    const check = (rows) => {
      const picture = withGrid(rows.map((cells) => cells.join('')));
      const grid = new HexGrid(picture.scene.grid);
      const hexes = [...grid.cells()].map((cell) => grid.hexOf(cell));
      const diagram = diagramOf(picture);
      const cells = cellsOf(diagram);
      expect(cells.map(({ cell }) => cell)).toEqual(hexes.map(hexKey));
      const offsets = cells.map(({ column, row }, at) =>
        [column - 2 * hexes[at].q - hexes[at].r, row - hexes[at].r].join(),
      );
      expect(new Set(offsets).size).toBeLessThanOrEqual(1);
      const text = plainText(diagram.lines);
      const digits = [...new Set(hexes.map(({ q }) => q + 1))].join('');
      expect([...text.replace(/\D/g, '')].sort()).toEqual([...digits].sort());
      expect(text.replace(/[^a-z]/g, '')).toHaveLength(new Set(hexes.map(({ r }) => r)).size);
    };
    fc.assert(fc.property(fc.array(row, { maxLength: 21, size: 'max' }), check), { seed: 1, numRuns: 60 });
  });

  it('shows the terrain and die of an estate, and a tile in the same room', async () => {
    const estate = (placed) =>
      pictureOf({ ruleset: 'estates', grid: ['A2 B5', 'C6 M1'], position: { placed } });
    const [one, other] = [
      await estate([{ cell: 'a1', tile: 'castle' }]),
      await estate([{ cell: 'a2', tile: 'mine' }]),
    ];
    expect(plainText(diagramOf(one).lines)).toBe('b  a:2 b:5\n  a  [C] m:1\n        1   2');
    expect(diagramText(one)).toMatch(/a Pasture.*:1 die number\s+\[C\] Castle\n$/s);
    expect(placesOf(diagramOf(other))).toEqual(placesOf(diagramOf(one)));
  });

  describe('that is large', () => {
    const world = withGrid(Array(1000).fill('o*1000'));
    const around = (focus, cursor?) =>
      diagramOf({
        ...world,
        cursor,
        snapshot: { ...world.snapshot, focus, pieces: [{ ...focus, id: 1, art: 'black' }] },
      });

    it.each([
      [500, 500],
      [501, 499],
      [0, 0],
      [999, 999],
    ])('has its focus at %i, %i in the middle, and a window that holds all it shows', (q, r) => {
      const diagram = around({ q, r });
      const { window, columns, rows, cells } = diagram.page;
      expect([columns, rows]).toEqual([45, 20]);
      expect(cellsOf(diagram).find(({ text }) => text === 'O')).toMatchObject({ column: 22, row: 9 });
      const isInside = ({ q, r }) =>
        q >= window.q && q < window.q + window.width && r >= window.r && r < window.r + window.height;
      expect(cells.filter(isInside)).toHaveLength(cellsOf(diagram).length);
    });

    it('follows a cursor that leaves the part round the focus', () => {
      expect(around({ q: 500, r: 500 }, { q: 503, r: 498 }).page).toEqual(around({ q: 500, r: 500 }).page);
      for (const cursor of [
        { q: 540, r: 500 },
        { q: 470, r: 531 },
        { q: 0, r: 0 },
      ])
        expect(around({ q: 500, r: 500 }, cursor).page.cells).toContainEqual(cursor);
    });
  });
});
