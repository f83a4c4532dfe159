import { describe, expect, it } from 'vitest';
import { HexGrid } from '../../engine/board/grid';
import { hexCentre, hexKey } from '../../engine/board/hex';
import { readRows } from '../../engine/board/rows';
import { middleOf, stepCursor } from './cursor';

const gridOf = (...rows) => new HexGrid(readRows(rows).cells);
const HEXAGON = gridOf('....o*5', '...o*6', '..o*7', '.o*8', 'o*9', 'o*8', 'o*7', 'o*6', 'o*5');
const TURNS = Array.from({ length: 36 }, (_, step) => step * 10);

describe('the cursor', () => {
  it('goes the way of the arrow, and comes back with the opposite one, at every turn of the board', () => {
    for (const heading of TURNS)
      for (const from of [middleOf(HEXAGON), { q: 4, r: 3 }, { q: 3, r: 4 }]) {
        const to = stepCursor(HEXAGON, from, heading);
        const [start, end, radians] = [hexCentre(from), hexCentre(to), (heading * Math.PI) / 180];
        expect((end.x - start.x) * Math.cos(radians) + (end.y - start.y) * Math.sin(radians)).toBeGreaterThan(
          0.7,
        );
        expect(stepCursor(HEXAGON, to, heading + 180)).toEqual(from);
      }
  });

  it('reaches every cell with four arrows, at every turn', () => {
    for (const turn of TURNS) {
      const reached = new Map([['4,4', { q: 4, r: 4 }]]);
      for (const from of reached.values())
        for (const arrow of [0, 90, 180, 270]) {
          const to = stepCursor(HEXAGON, from, arrow - turn);
          reached.set(hexKey(to), to);
        }
      expect(reached.size).toBe(61);
    }
  });

  it('leaps a hole, and stops at the edge', () => {
    const grid = gridOf('o..o');
    expect(stepCursor(grid, { q: 0, r: 0 }, 0)).toEqual({ q: 3, r: 0 });
    expect(stepCursor(grid, { q: 3, r: 0 }, 0)).toEqual({ q: 3, r: 0 });
  });
});
