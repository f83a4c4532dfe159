import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { board, gameOf } from '../../../engine/board/boards.fixtures';
import { HexGrid } from '../../../engine/board/grid';
import { hexKey } from '../../../engine/board/hex';
import { formatDocument } from '../../../engine/document/format';
import { builtInRulesetInfos } from '../../../hosts/built-in-rulesets';
import { scoredRegions } from '../regions';
import { toolsOf } from '../stage/tools';
import { rewrittenBoard } from './rewrite';
import { Stroke } from './stroke';
import { SYMMETRIES } from './symmetry';

const infoOf = (ruleset) => builtInRulesetInfos.find(({ key }) => key === ruleset);
const [BLACK] = infoOf('marbles').brushes;
const CUP = { type: 'terrain', letter: 'o' };

function sheetOf(text) {
  const written = parse(text);
  const { grid, rules } = gameOf(written);
  const { pieces } = rules.snapshot(rules.start, {});
  return {
    board: written,
    info: infoOf(written.ruleset),
    grid: grid.data,
    pieces,
    position: rules.position(rules.start),
  };
}

/** The path is in the coordinates of the sheet as it was before. */
function paint(text, paint, path, pen = {}, sheet = sheetOf(text)) {
  const stroke = new Stroke(sheet, { paint, size: 1, symmetry: 'none', swapsSides: false, ...pen });
  for (const [q, r] of path) stroke.moveTo({ q: q - stroke.frame.q, r: r - stroke.frame.r });
  const left = stroke.finish();
  return { stroke, sheet: left ?? sheet, text: left ? rewrittenBoard(text, sheet.board, left.board) : text };
}

const textOf = (parts) => formatDocument(board(parts));
const standing = (pieces) => pieces.map((piece) => `${hexKey(piece)} ${piece.art}`).sort();
const cellsOf = (data) => {
  const grid = new HexGrid(data);
  return [...grid.cells()].map(
    (cell) => `${hexKey(grid.hexOf(cell))} ${grid.terrainOf(cell)}${grid.dieOf(cell)}`,
  );
};
const changedLines = (before, after) =>
  after.split(/\r?\n/).filter((line) => !before.split(/\r?\n/).includes(line));

const SMALL = `{\r
  "kind": "board", "version": 1, "id": "small", "ruleset": "marbles",\r
  "grid": [\r
    "..ooo", // The top.\r
    ".oooo",\r
    "ooooo",\r
    "oooo",\r
    "ooo",\r
  ],\r
  "position": { "black": ["a1", /* ahead */ "b2"], "white": ["e5"] }\r
}\r
`;

test.each(['marbles', 'estates', 'wander'])(
  'after any strokes, the text of a board of %s says what was shown',
  (ruleset) => {
    const paints = toolsOf(infoOf(ruleset)).filter(({ paint }) => paint);
    const place = fc.integer({ min: -3, max: 12 });
    const strokes = fc.record({
      tool: fc.oneof(
        ...['cells', 'pieces'].map((group) =>
          fc.constantFrom(...paints.filter((each) => each.group === group)),
        ),
        fc.constantFrom(...paints),
      ),
      path: fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 3 }),
      pen: fc.record({
        size: fc.integer({ min: 1, max: 2 }),
        symmetry: fc.constantFrom(...SYMMETRIES),
        swapsSides: fc.boolean(),
      }),
    });
    fc.assert(
      fc.property(fc.array(strokes, { minLength: 1, maxLength: 4 }), (all) => {
        let text = textOf({ ruleset });
        for (const { tool, path, pen } of all) {
          const painted = paint(text, tool.paint, path, pen);
          text = painted.text;
          const read = sheetOf(text);
          expect(read.board).toEqual(painted.sheet.board);
          expect(cellsOf(read.grid)).toEqual(cellsOf(painted.sheet.grid));
          // The other rulesets refuse a piece on the wrong ground, and so leave it out.
          if (ruleset === 'marbles') expect(standing(read.pieces)).toEqual(standing(painted.sheet.pieces));
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  },
);

test.each(['marbles', 'estates', 'wander'])(
  'when a board of %s grows, every piece keeps its place',
  (ruleset) => {
    const letter = Object.keys(infoOf(ruleset).terrains)[0];
    const outside = fc.oneof(fc.integer({ min: -30, max: -1 }), fc.integer({ min: 12, max: 40 }));
    const text = textOf({ ruleset });
    fc.assert(
      fc.property(outside, outside, (q, r) => {
        const moved = sheetOf(text).pieces.map((each) => ({
          ...each,
          q: each.q - Math.min(q, 0),
          r: each.r - Math.min(r, 0),
        }));
        expect(moved).not.toEqual([]);
        expect(standing(sheetOf(paint(text, { type: 'terrain', letter }, [[q, r]]).text).pieces)).toEqual(
          standing(moved),
        );
      }),
      { seed: 4, numRuns: 30 },
    );
  },
);

test('a stroke changes only its own rows and names, and keeps comments and line ends', () => {
  expect(paint(SMALL, { type: 'erase' }, [[2, 2]]).text).toBe(SMALL.replace('"ooooo"', '"oo.oo"'));
  expect(paint(SMALL, { type: 'piece', brush: BLACK }, [[4, 0]]).text).toBe(
    SMALL.replace('"b2"', '"b2", "e5"').replace('["e5"] }', '[] }'),
  );
  expect(paint(SMALL, CUP, [[2, 2]]).text).toBe(SMALL);
});

test('growing and then erasing gives the text back, and recorded moves follow both ways', () => {
  const text = SMALL.replace('"position"', '"moves": ["a1b2", "e5e4", "b2c3c2"], "position"');
  const grown = paint(text, CUP, [[-1, 5]]).text;
  expect(parse(grown)).toMatchObject({
    moves: ['b2c3', 'f6f5', 'c3d4d3'],
    position: { black: ['b2', 'c3'], white: ['f6'] },
  });
  expect(gameOf(parse(grown)).findings).toEqual([]);
  expect(paint(grown, { type: 'erase' }, [[0, 5]]).text).toBe(text);
});

test('a named layout is written out at the first change of a piece, with the sides swapped in the mirror', () => {
  const text = textOf({ position: { layout: 'belgian', turn: 'white' } });
  const pen = { symmetry: 'mirror', swapsSides: true };
  const { position } = parse(
    paint(
      text,
      { type: 'piece', brush: BLACK },
      [
        [0, 4],
        [4, 4],
      ],
      pen,
    ).text,
  );
  expect(Object.keys(position).sort()).toEqual(['black', 'turn', 'white']);
  expect(position.black.slice(14)).toEqual(['e1', 'e2', 'e3', 'e4', 'e5']);
  expect(position.white.slice(14)).toEqual(['e9', 'e8', 'e7', 'e6']);
});

test("a board's first grid has a line for each row, before its position", () => {
  const { text } = paint(textOf({ position: { layout: 'belgian' } }), { type: 'erase' }, [[4, 4]]);
  expect(text).toMatch(/"grid": \[\n( {4}".*",?\n){9} {2}\],\n {2}"position": \{ "layout": "belgian" \}/);
});

test('a hero is moved, and never doubled or erased', () => {
  const text = textOf({ ruleset: 'wander' });
  const hero = { type: 'piece', brush: infoOf('wander').brushes[0] };
  const moved = paint(
    text,
    hero,
    [
      [4, 6],
      [5, 5],
    ],
    { size: 3, symmetry: 'sixth' },
  );
  expect(parse(moved.text).position).toEqual({ hero: 'f6' });
  expect(moved.sheet.pieces).toHaveLength(1);
  expect(paint(moved.text, { type: 'erase' }, [[5, 5]]).text).toBe(moved.text);
});

test('on 1,000 × 1,000 a stroke rewrites only the rows that it crosses, and the board grows no further', () => {
  const text = textOf({ ruleset: 'wander', grid: Array(1000).fill('g*1000'), position: { hero: 'a1' } });
  const sheet = sheetOf(text);
  const painted = paint(
    text,
    { type: 'terrain', letter: 'w' },
    [
      [2, 500],
      [-3, 500],
    ],
    {},
    sheet,
  );
  expect(painted.stroke.grid).toBe(sheet.grid);
  expect(painted.stroke.metLimit).toBe(true);
  expect(changedLines(text, painted.text)).toEqual(['    "wwwg*997",']);
});

test('regions score n(n+1)/2 as they are painted', () => {
  const text = textOf({ ruleset: 'estates', grid: ['C1 B2 B3 S4 B5'] });
  const scores = (sheet) => scoredRegions(sheet.grid).map(({ points }) => points);
  expect(scores(sheetOf(text))).toEqual([1, 3, 1, 1]);
  expect(
    scores(
      paint(text, { type: 'terrain', letter: 'B' }, [
        [3, 0],
        [5, 0],
      ]).sheet,
    ),
  ).toEqual([1, 15]);
});
