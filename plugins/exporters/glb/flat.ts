// The outlines of shapes, and the convex faces that fill and stroke them.
import { cos, sin, TAU, type Point, type Shape } from 'playproof/plugin';
import { shares } from './mesh';

export type Outline = Point[];

export const pointsOf = (numbers: readonly number[]): Outline =>
  Array.from({ length: numbers.length >> 1 }, (_, at) => ({ x: numbers[2 * at], y: numbers[2 * at + 1] }));

/** Clockwise on the screen, with angles in turns from the east. */
export const arc = (x: number, y: number, radius: number, from: number, to: number, steps: number): Outline =>
  shares(steps).map((share) => {
    const angle = (from + (to - from) * share) * TAU;
    return { x: x + radius * cos(angle), y: y + radius * sin(angle) };
  });

function roundedRect({ x, y, w, h, radius = 0 }: Extract<Shape, { type: 'rect' }>): Outline {
  const r = Math.max(0, Math.min(radius, w / 2, h / 2));
  const corners = pointsOf([x + w - r, y + h - r, x + r, y + h - r, x + r, y + r, x + w - r, y + r]);
  return r > 0 ? corners.flatMap((at, turn) => arc(at.x, at.y, r, turn / 4, (turn + 1) / 4, 4)) : corners;
}

const isApart = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 1e-6;

/** With no point twice running. */
export function outlineOf(shape: Shape): Outline {
  const points =
    shape.type === 'rect'
      ? roundedRect(shape)
      : shape.type === 'disc'
        ? arc(shape.x, shape.y, shape.r, 0, 1, 20)
        : pointsOf(shape.points);
  const closes = shape.type !== 'line';
  return points.filter((point, at) => (at === 0 && !closes) || isApart(point, points.at(at - 1)!));
}

export function boundsOf(points: Outline): { x: number; y: number; w: number; h: number } {
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** Trapezoids between the heights of the points, by the non-zero rule, so hollows and holes need no care. */
export function fillOf(rings: readonly Outline[]): Outline[] {
  const edges = rings.flatMap((ring) => ring.map((to, at) => ({ from: ring.at(at - 1)!, to })));
  const levels = [...new Set(edges.map(({ to }) => to.y))].sort((a, b) => a - b);
  return levels.slice(1).flatMap((bottom, level) => {
    const top = levels[level];
    const crossings = edges
      .filter(({ from, to }) => Math.min(from.y, to.y) <= top && Math.max(from.y, to.y) >= bottom)
      .map(({ from, to }) => ({
        winding: Math.sign(to.y - from.y),
        ends: [top, bottom].map((y) => ({
          x: from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y),
          y,
        })),
      }))
      .sort((a, b) => a.ends[0].x + a.ends[1].x - b.ends[0].x - b.ends[1].x);
    let winding = 0;
    return crossings.flatMap((left, at) =>
      (winding += left.winding) === 0 ? [] : [[...left.ends, ...crossings[at + 1].ends.toReversed()]],
    );
  });
}

/** The unit vector to the left of the way from one point to another, on the screen. */
export function leftOf(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  return { x: dy / length, y: -dx / length };
}

/** Mitred, as far as twice the width. */
export function strokeOf(points: Outline, width: number, closes: boolean): Outline[] {
  const last = points.length - 1;
  const cuts = points.map((point, at) => {
    const before = at > 0 || closes ? leftOf(points.at(at - 1)!, point) : undefined;
    const after = at < last || closes ? leftOf(point, points[(at + 1) % points.length]) : undefined;
    const [a, b] = [before ?? after!, after ?? before!];
    const reach = width / 2 / Math.max(0.5, 1 + a.x * b.x + a.y * b.y);
    return [1, -1].map((side) => ({
      x: point.x + side * reach * (a.x + b.x),
      y: point.y + side * reach * (a.y + b.y),
    }));
  });
  return cuts.flatMap((cut, at) => (at > 0 || closes ? [[...cuts.at(at - 1)!, ...cut.toReversed()]] : []));
}
