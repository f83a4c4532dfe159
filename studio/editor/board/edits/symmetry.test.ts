import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../engine/board/grid';
import { hexagonOf, hexKey } from '../../../engine/board/hex';
import { readRows } from '../../../engine/board/rows';
import { centreOf, imagesUnder, motionOf, ORDERS, SYMMETRIES } from './symmetry';

const RUNS = { seed: 4, numRuns: 300 };
const whole = fc.integer({ min: -40, max: 40 });
const cells = fc.record({ q: whole, r: whole });
const anywhere = fc.integer({ min: -600, max: 600 }).map((twelfths) => twelfths / 12);
const centres = fc.record({ q: anywhere, r: anywhere });
const motions = fc.constantFrom(...Object.keys(ORDERS));
const distance = (a, b) =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

test('six turns, or two mirrors, give the original, about any centre', () => {
  fc.assert(
    fc.property(motions, centres, cells, (name, centre, cell) => {
      const move = motionOf(name, centre);
      expect(Array.from({ length: ORDERS[name] }).reduce(move, cell)).toEqual(cell);
      // Two cells off any axis would do, so three that are not in line cannot all stay.
      const corner = [cell, { q: cell.q + 1, r: cell.r }, { q: cell.q, r: cell.r + 1 }];
      expect(corner.map(move)).not.toEqual(corner);
    }),
    RUNS,
  );
});

test('neighbours stay neighbours, on odd, even and negative rows', () => {
  fc.assert(
    fc.property(motions, centres, cells, (name, centre, cell) => {
      const move = motionOf(name, centre);
      for (const { q, r } of DIRECTIONS)
        expect(distance(move(cell), move({ q: cell.q + q, r: cell.r + r }))).toBe(1);
    }),
    RUNS,
  );
});

test('every image has the same images', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SYMMETRIES), centres, cells, (symmetry, centre, cell) => {
      const imagesOf = imagesUnder(symmetry, centre);
      const orbit = (of) => new Set(imagesOf(of).map(hexKey));
      for (const image of imagesOf(cell)) expect(orbit(image)).toEqual(orbit(cell));
    }),
    RUNS,
  );
});

test.each([
  ['mirror', ['oooo', 'ooo']],
  ['flip', ['.ooo', 'ooo', 'ooo']],
  ['half', ['oooo', 'oooo']],
  ['third', ['ooo', 'oo', 'o']],
  ['sixth', ['.oo', 'ooo', 'oo']],
])('an outline with the symmetry %s is taken to itself, though its centre be no cell', (symmetry, rows) => {
  const own = rows.flatMap((row, r) => [...row].flatMap((letter, q) => (letter === 'o' ? { q, r } : [])));
  const images = own.flatMap(imagesUnder(symmetry, centreOf(readRows(rows).cells)));
  expect(new Set(images.map(hexKey))).toEqual(new Set(own.map(hexKey)));
});

test('sides alternate round a turn, and never under a third of one', () => {
  const sides = (symmetry) =>
    imagesUnder(symmetry, { q: 0, r: 0 })(hexagonOf(2)[1]).map(({ isOpposite }) => +isOpposite);
  expect(['sixth', 'mirrors', 'third'].map(sides)).toEqual([
    [0, 1, 0, 1, 0, 1],
    [0, 1, 1, 0],
    [0, 0, 0],
  ]);
});
