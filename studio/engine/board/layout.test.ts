import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexagonOf, hexAt, hexCentre } from './hex';
import { BoardLayout, layoutFor } from './layout';
import { turnOf, wrapScale } from './marble-wrap';
import { GUTTER_MIDDLE, RIM, RIM_WIDTH } from './profile';

const RUNS = { seed: 1, numRuns: 60 };
const coordinate = fc.integer({ min: -12, max: 12 });
const outlines = fc.array(fc.record({ q: coordinate, r: coordinate }), { maxLength: 20 });
const between = (min, max) => fc.double({ min, max, noNaN: true });
const standard = new BoardLayout(hexagonOf(4));

describe('hexes', () => {
  it('has 61 cells within four steps', () => expect(hexagonOf(4)).toHaveLength(61));

  it('finds the cell whose centre is nearest', () => {
    const cells = hexagonOf(6);
    fc.assert(
      fc.property(between(-3, 3), between(-3, 3), (x, y) => {
        const distance = (cell) => Math.hypot(hexCentre(cell).x - x, hexCentre(cell).y - y);
        expect(distance(hexAt(x, y))).toBeCloseTo(Math.min(...cells.map(distance)), 9);
      }),
      RUNS,
    );
  });
});

describe('the layout', () => {
  it('keeps the board on the texture, its cups on the field and its marbles within the gutter, for any outline', () => {
    expect(RIM.gutter[1] - RIM.gutter[0]).toBe(46);
    fc.assert(
      fc.property(outlines, (cells) => {
        const layout = new BoardLayout(cells);
        const edge = layout.outline(RIM_WIDTH).flatMap(({ x, y }) => [x, y]);
        expect(Math.min(...edge)).toBeGreaterThan(0);
        expect(Math.max(...edge)).toBeLessThan(640);
        expect(2 * layout.marbleRadius).toBeLessThan(Math.min(46, layout.pitch));
        for (const cell of cells) {
          const { x, y } = layout.centreOf(cell);
          expect(layout.cellAt(x, y)).toEqual(cell);
          expect(layout.edgeAt(x, y).offset).toBeLessThan(-layout.cupRadius);
        }
      }),
      RUNS,
    );
  });

  it('measures from the edge the same distance that it drew an outline at', () => {
    fc.assert(
      fc.property(outlines, between(0, RIM_WIDTH), (cells, offset) => {
        const layout = new BoardLayout(cells);
        for (const { x, y } of layout.outline(offset, 3))
          expect(layout.edgeAt(x, y).offset).toBeCloseTo(offset, 3);
      }),
      RUNS,
    );
  });

  it('seats marbles along the gutter, clockwise from the east', () => {
    const [east, south, west] = [0, 0.25, -0.5].map((turn) => standard.seatInGutter(turn));
    expect([east.y, south.x, west.y]).toEqual(Array(3).fill(expect.closeTo(320, 3)));
    expect([east.x > 320, south.y > 320, west.x < 320]).toEqual([true, true, true]);
    for (const { x, y } of [east, south, west])
      expect(standard.edgeAt(x, y).offset).toBeCloseTo(GUTTER_MIDDLE, 1);
  });

  it('rests a marble on the bottom of its cup, and nowhere in it', () => {
    const { x, y, height } = standard.seatOn({ q: 1, r: -2 });
    const gaps = Array.from({ length: 22 }, (_, dx) => Math.hypot(dx, height - standard.heightAt(x + dx, y)));
    expect(Math.min(...gaps)).toBeCloseTo(standard.marbleRadius, 6);
    expect(standard.heightAt(x, y)).toBeLessThan(-5);
    expect(standard.heightAt(x + standard.pitch / 2, y)).toBe(0);
  });

  it('is kept while the cells are the same', () => {
    expect(layoutFor(hexagonOf(4), standard)).toBe(standard);
    expect(layoutFor(hexagonOf(3), standard).cells).toHaveLength(37);
  });
});

describe("a marble's texture", () => {
  it('is neither cut nor pinched anywhere from pole to pole', () => {
    const radius = (angle) => Math.sin(angle) * wrapScale(Math.cos(angle));
    const scales = [];
    for (let degree = 1; degree < 180; degree++) {
      const [from, to] = [degree, degree + 1].map((each) => (each * Math.PI) / 180);
      scales.push(Math.abs(radius(to) - radius(from)) / (to - from), wrapScale(Math.cos(from)));
    }
    expect(Math.max(...scales) / Math.min(...scales)).toBeLessThan(2);
  });

  it('is turned without being stretched or mirrored', () => {
    for (let seed = -5; seed < 5; seed++) {
      const [a, b, c, d, e, f, g, h, i] = turnOf(seed);
      const cross = [b * f - c * e, c * d - a * f, a * e - b * d];
      expect([...cross, Math.hypot(g, h, i)]).toEqual([g, h, i, 1].map((part) => expect.closeTo(part, 6)));
    }
  });
});
