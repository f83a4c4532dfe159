import type { Point } from '../maths/geometry';
import { DIRECTIONS } from './grid';
import { hexCentre, hexKey, ROW_HEIGHT, type Hex } from './hex';

const OUTWARD = DIRECTIONS.map(hexCentre);

const stepped = ({ q, r }: Hex, side: number): Hex => ({
  q: q + DIRECTIONS[side].q,
  r: r + DIRECTIONS[side].r,
});

/**
 * The closed lines round a group of cells, `inset` inside their hexagons, in `hexCentre`'s units. Those round the
 * outside run clockwise, and those round a gap the other way.
 */
export function loopsRound(cells: readonly Hex[], inset = 0): Point[][] {
  const keys = new Set(cells.map(hexKey));
  const walked = new Set<string>();
  const loops: Point[][] = [];
  for (const start of cells)
    for (let startSide = 0; startSide < 6; startSide++) {
      if (keys.has(hexKey(stepped(start, startSide)))) continue;
      const loop: Point[] = [];
      for (let [cell, side] = [start, startSide]; !walked.has(`${hexKey(cell)},${side}`);) {
        walked.add(`${hexKey(cell)},${side}`);
        const [centre, next] = [hexCentre(cell), (side + 1) % 6];
        const isConcave = keys.has(hexKey(stepped(cell, next)));
        const onward = isConcave ? (side + 5) % 6 : next;
        const mitre = inset / (2 * ROW_HEIGHT * ROW_HEIGHT);
        const corner = (axis: 'x' | 'y'): number =>
          centre[axis] +
          (OUTWARD[side][axis] + OUTWARD[next][axis]) / 3 -
          (OUTWARD[side][axis] + OUTWARD[onward][axis]) * mitre;
        loop.push({ x: corner('x'), y: corner('y') });
        [cell, side] = [isConcave ? stepped(cell, next) : cell, onward];
      }
      if (loop.length > 0) loops.push(loop);
    }
  return loops;
}
