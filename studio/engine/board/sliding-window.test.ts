import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY, SlidingWindow } from './sliding-window';

const SETTINGS = { seed: 4, numRuns: 200 };
const side = fc.integer({ min: 1, max: 9 });
const place = fc.integer({ min: -14, max: 20 });

function sourceOf(width, height) {
  const values = Array.from({ length: width * height }, (_, at) => at + 1);
  const isInside = (q, r) => q >= 0 && q < width && r >= 0 && r < height;
  const asked = [];
  const direct = (q, r) => (isInside(q, r) ? values[r * width + q] : EMPTY);
  const read = (q, r) => (asked.push(`${q},${r}`), values[r * width + q]);
  return { width, height, values, asked, isInside, direct, read };
}

const cellsOf = ({ q, r, width, height }) =>
  Array.from({ length: width * height }, (_, at) => [q + (at % width), r + Math.floor(at / width)]);

describe('the sliding window', () => {
  it('agrees with a direct read after any moves, and loads only the cells that are new', () => {
    const moves = fc.array(fc.tuple(place, place), { maxLength: 12 });
    fc.assert(
      fc.property(side, side, side, side, moves, (across, down, width, height, moves) => {
        const source = sourceOf(across, down);
        const window = new SlidingWindow(source, { q: -1, r: -1, width, height });
        for (const [q, r] of moves) {
          const [old, loads] = [new Set(cellsOf(window).map(String)), window.loads];
          source.asked.length = 0;
          window.moveTo(q, r);
          const cells = cellsOf({ q, r, width, height });
          const fresh = cells.filter((cell) => !old.has(String(cell)));
          expect(cells.map(([q, r]) => window.at(q, r))).toEqual(cells.map(([q, r]) => source.direct(q, r)));
          expect(window.loads - loads).toBe(fresh.length);
          expect(source.asked).toEqual(fresh.filter(([q, r]) => source.isInside(q, r)).map(String));
        }
      }),
      SETTINGS,
    );
  });

  it.each([
    [1, 0, 5],
    [-1, 0, 5],
    [0, 1, 7],
    [0, -1, 7],
    [0, 0, 0],
  ])('loads one row or column for a step of %i, %i', (q, r, count) => {
    const source = sourceOf(30, 30);
    const window = new SlidingWindow(source, { q: 10, r: 10, width: 7, height: 5 });
    source.asked.length = 0;
    window.moveTo(10 + q, 10 + r);
    expect(source.asked).toHaveLength(count);
  });

  it('reloads a changed cell, but never over the one that shares its slot', () => {
    const source = sourceOf(8, 1);
    const window = new SlidingWindow(source, { q: 0, r: 0, width: 4, height: 1 });
    source.values.fill(99);
    window.reload({ q: 1, r: 0 });
    window.reload({ q: 6, r: 0 });
    expect([0, 1, 2, 3, 6].map((q) => window.at(q, 0))).toEqual([1, 99, 3, 4, EMPTY]);
  });
});
