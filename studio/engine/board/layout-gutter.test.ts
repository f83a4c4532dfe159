import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexagonOf, hexAt, hexKey } from './hex';
import { BoardLayout, loopsRound, restsInGutter } from './layout';
import { GUTTER_MIDDLE } from './profile';

const RUNS = { seed: 1, numRuns: 60 };
const hexes = (reach) =>
  fc.record({ q: fc.integer({ min: -reach, max: reach }), r: fc.integer({ min: -reach, max: reach }) });
const outlines = fc.uniqueArray(hexes(4), { minLength: 1, maxLength: 40, selector: hexKey, size: 'max' });
const marbles = fc.record({
  art: fc.constantFrom('black', 'white'),
  exit: fc.option(hexes(5), { nil: undefined }),
});
const numbered = (gutter) => gutter.map((marble, id) => ({ id, ...marble }));
const standard = new BoardLayout(hexagonOf(4));
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

describe('the gutter', () => {
  it('holds any number of marbles with no overlap, on any outline and in both modes', () => {
    const gutters = fc.array(marbles, { maxLength: 70, size: 'max' }).map(numbered);
    fc.assert(
      fc.property(
        outlines,
        gutters,
        fc.constantFrom('exit', 'lined'),
        fc.nat(359),
        (cells, gutter, mode, azimuth) => {
          const layout = new BoardLayout(cells);
          const rests = restsInGutter(layout, gutter, mode, {}, azimuth);
          expect(rests.map(({ id }) => id)).toEqual(gutter.map(({ id }) => id));
          for (const rest of rests) {
            const others = rests.filter((other) => other !== rest);
            expect(Math.min(...others.map((other) => distance(rest, other)))).toBeGreaterThan(
              2 * rest.radius,
            );
            expect(layout.edgeAt(rest.x, rest.y).offset).toBeCloseTo(GUTTER_MIDDLE, 0);
          }
        },
      ),
      RUNS,
    );
  });

  it('rests a marble by its exit, and moves none for a newcomer', () => {
    const exit = { q: 2, r: -5 };
    const gutter = numbered(Array(3).fill({ art: 'white', exit }));
    const rests = restsInGutter(standard, gutter, 'exit');
    expect(distance(rests[0], standard.centreOf(exit))).toBeLessThan(0.6 * standard.pitch);
    expect(distance(rests[2], rests[0])).toBeLessThan(standard.pitch);
    expect(restsInGutter(standard, gutter.slice(0, 2), 'exit')).toEqual(rests.slice(0, 2));
  });

  it('lines them up on the side that is lowest, black to the left', () => {
    const gutter = numbered(['white', 'black', 'white'].map((art) => ({ art, exit: { q: 5, r: 0 } })));
    for (const [azimuth, down] of [
      [0, 1],
      [180, -1],
    ]) {
      const rests = restsInGutter(standard, gutter, 'lined', {}, azimuth);
      expect(rests.map(({ x }) => Math.sign((x - 320) * down))).toEqual([1, -1, 1]);
      for (const { y } of rests) expect((y - 320) * down).toBeGreaterThan(230);
    }
    const [turned] = restsInGutter(standard, gutter, 'lined', {}, 60);
    expect([turned.x > 450, turned.y > 360]).toEqual([true, true]);
  });
});

describe('an outline', () => {
  it('has a hole wherever the field has no cell', () => {
    fc.assert(
      fc.property(outlines, (cells) => {
        const layout = new BoardLayout(cells);
        const isOnField = ({ x, y }) => layout.edgeAt(x, y).offset < 0;
        const bare = hexagonOf(9).filter((hex) => !layout.has(hex) && isOnField(layout.centreOf(hex)));
        expect(layout.holes()).toEqual(bare);
      }),
      RUNS,
    );
  });

  it('is bounded by loops that enclose its area, and are inset into it', () => {
    const areaOf = (loop) =>
      loop.reduce((sum, { x, y }, at) => sum + (loop.at(at - 1).x * y - x * loop.at(at - 1).y) / 2, 0);
    fc.assert(
      fc.property(outlines, (cells) => {
        const area = loopsRound(cells).reduce((sum, loop) => sum + areaOf(loop), 0);
        expect(area).toBeCloseTo((cells.length * Math.sqrt(3)) / 2, 6);
        const keys = new Set(cells.map(hexKey));
        const corners = loopsRound(cells, 0.1).flat();
        expect(corners.filter(({ x, y }) => !keys.has(hexKey(hexAt(x, y))))).toEqual([]);
      }),
      RUNS,
    );
  });
});
