// Each gives a path's new points, or nothing if the schema would not allow them.
import simplify from 'simplify-js';
import { placeAt, type Pair } from './grips';

const FEWEST_POINTS = 2;
const MOST_POINTS = 2000;
/** How far, in px, a stroke may stray from the points that stand for it. */
const TOLERANCE = 4;
/** Anything shorter is a slip of the hand. */
const SHORTEST_STROKE = 12;

export const withPoint = (points: readonly Pair[], index: number, place: Pair): Pair[] | undefined =>
  points.length < MOST_POINTS ? points.toSpliced(index, 0, placeAt(place)) : undefined;

export const withoutPoint = (points: readonly Pair[], index: number): Pair[] | undefined =>
  points.length > FEWEST_POINTS ? points.toSpliced(index, 1) : undefined;

/** Halfway from one point to the next, or from the last to the one before it. */
export function withPointBeside(points: readonly Pair[], index: number): Pair[] | undefined {
  const next = Math.min(index + 1, points.length - 1);
  const [one, other] = [points[next - 1], points[next]];
  return withPoint(points, next, [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
}

export function strokePoints(stroke: readonly Pair[]): Pair[] | undefined {
  if (stroke.every(([x, y]) => Math.hypot(x - stroke[0][0], y - stroke[0][1]) < SHORTEST_STROKE))
    return undefined;
  const kept = simplify(
    stroke.map(([x, y]) => ({ x, y })),
    TOLERANCE,
    true,
  );
  return kept.slice(0, MOST_POINTS).map(({ x, y }) => placeAt([x, y]));
}
