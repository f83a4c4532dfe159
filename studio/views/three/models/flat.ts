// Flat geometry that faces the eye, with y pointing up.
import { BufferGeometry, Float32BufferAttribute, Shape, ShapeGeometry, Vector2 } from 'three';

const QUARTER = Math.PI / 2;

/** From x, y, x, y… with y pointing down, as looks and the world give them. */
export function pointsOf(numbers: readonly number[]): Vector2[] {
  const points: Vector2[] = [];
  for (let i = 0; i + 1 < numbers.length; i += 2) {
    const point = new Vector2(numbers[i], -numbers[i + 1]);
    if (Number.isFinite(point.x + point.y) && !points.at(-1)?.equals(point)) points.push(point);
  }
  return points;
}

function cornersOf(x: number, y: number, w: number, h: number, radius: number, steps: number): Vector2[] {
  const centres = [
    [x + w - radius, -y - radius],
    [x + radius, -y - radius],
    [x + radius, -y - h + radius],
    [x + w - radius, -y - h + radius],
  ];
  return centres.flatMap(([cx, cy], corner) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = (corner + step / steps) * QUARTER;
      return new Vector2(cx + Math.cos(angle) * radius, cy + Math.sin(angle) * radius);
    }),
  );
}

/** The outline of a rectangle given from its top left corner, with y pointing down. */
export function roundedRect(x: number, y: number, w: number, h: number, radius = 0): Vector2[] {
  const fitted = Math.max(0, Math.min(radius, w / 2, h / 2));
  const points = cornersOf(x, y, w, h, fitted, Math.min(12, Math.ceil(Math.sqrt(fitted) * 1.7) || 1));
  return points.filter((point, index) => point.distanceToSquared(points.at(index - 1)!) > 1e-8);
}

export const circle = (x: number, y: number, r: number): Vector2[] =>
  roundedRect(x - r, y - r, r * 2, r * 2, r);

export const fillOf = (outline: Vector2[]): BufferGeometry =>
  outline.length < 3 ? new BufferGeometry() : new ShapeGeometry(new Shape(outline));

/** Every three points are a triangle, in either winding. */
function sheetOf(corners: Vector2[], fades?: number[]): BufferGeometry {
  const indexes: number[] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = [corners[i], corners[i + 1], corners[i + 2]];
    const facesEye = (b.x - a.x) * (c.y - a.y) >= (b.y - a.y) * (c.x - a.x);
    indexes.push(i, facesEye ? i + 1 : i + 2, facesEye ? i + 2 : i + 1);
  }
  const geometry = new BufferGeometry().setIndex(indexes).setFromPoints(corners);
  geometry.setAttribute(
    'normal',
    new Float32BufferAttribute(
      corners.flatMap(() => [0, 0, 1]),
      3,
    ),
  );
  return fades ? geometry.setAttribute('fade', new Float32BufferAttribute(fades, 1)) : geometry;
}

const leftOf = (from: Vector2, to: Vector2): Vector2 => new Vector2(from.y - to.y, to.x - from.x).normalize();

/** A line with mitred joins, so that a see-through one does not overlap itself. Ends and sharp bends are round. */
export function strokeOf(points: Vector2[], width: number, closed = false): BufferGeometry {
  const corners: Vector2[] = [];
  const count = points.length < 2 ? 0 : closed ? points.length : points.length - 1;
  const sides = Array.from({ length: count }, (_, i) => leftOf(points[i], points[(i + 1) % points.length]));
  const end = (at: Vector2, side: Vector2, next: Vector2 | undefined, way: number): Vector2[] => {
    const offset = side.clone();
    if (next && side.dot(next) > -0.2) offset.add(next).divideScalar(1 + side.dot(next));
    else {
      const rim = (step: number): Vector2 =>
        at
          .clone()
          .addScaledVector(side, width / 2)
          .rotateAround(at, (way * step * Math.PI) / 3);
      for (let step = 0; step < 3; step++) corners.push(at, rim(step), rim(step + 1));
    }
    return [1, -1].map((sign) => at.clone().addScaledVector(offset, (sign * width) / 2));
  };
  sides.forEach((side, i) => {
    const [a, b] = end(points[i], side, closed ? sides.at(i - 1) : sides[i - 1], 1);
    const [c, d] = end(points[(i + 1) % points.length], side, sides[closed ? (i + 1) % count : i + 1], -1);
    corners.push(a, b, c, b, d, c);
  });
  return sheetOf(corners);
}

/** Cuts a path into dashes and gaps of about `length` px each, or longer if there would be over `most`. */
export function dashesOf(path: Vector2[], length: number, most = 200): Vector2[][] {
  const total = path.reduce((sum, point, i) => sum + (i ? point.distanceTo(path[i - 1]) : 0), 0);
  if (!(total > 0 && total < Infinity)) return [];
  const stride = total / (2 * Math.max(1, Math.min(most, Math.round(total / length / 2))));
  const runs = [[path[0]]];
  let left = stride;
  for (let i = 1, from = path[0]; i < path.length; from = path[i++]) {
    for (let gap = from.distanceTo(path[i]); gap > left + 1e-6; gap -= left, left = stride) {
      from = from.clone().lerp(path[i], left / gap);
      runs.at(-1)!.push(from);
      runs.push([from]);
    }
    left -= from.distanceTo(path[i]);
    runs.at(-1)!.push(path[i]);
  }
  return runs.filter((_, index) => index % 2 === 0);
}

const HALO_RINGS = [0, 0.15, 0.35, 0.62, 1];

/** A soft light that fills a rounded rectangle, and dies away over `reach` px round it. */
export function haloOf(x: number, y: number, w: number, h: number, reach: number): BufferGeometry {
  const radius = Math.min(w, h) / 2;
  const centre = new Vector2(x + w / 2, -y - h / 2);
  const rings = HALO_RINGS.map((share) => {
    const out = share * reach;
    const points = cornersOf(x - out, y - out, w + out * 2, h + out * 2, radius + out, 6);
    return { points, fade: (1 - share) ** 2.4 };
  });
  rings.unshift({ points: rings[0].points.map(() => centre), fade: 1 });
  const corners: Vector2[] = [];
  const fades: number[] = [];
  rings.slice(1).forEach((outer, ring) => {
    const inner = rings[ring];
    outer.points.forEach((point, i) => {
      const [before, innerBefore] = [outer.points.at(i - 1)!, inner.points.at(i - 1)!];
      corners.push(innerBefore, before, point, innerBefore, point, inner.points[i]);
      fades.push(inner.fade, outer.fade, outer.fade, inner.fade, outer.fade, inner.fade);
    });
  });
  return sheetOf(corners, fades);
}
