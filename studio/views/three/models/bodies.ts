// Geometry with depth, with y pointing up.
import {
  Box2,
  BufferGeometry,
  ConeGeometry,
  ExtrudeGeometry,
  Shape,
  ShapeUtils,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';

/** An outline drawn out from z = 0 back to -depth. The bevel is cut into it, so it is no larger than the outline. */
export function prismOf(outline: Vector2[], depth: number, bevel = 0): BufferGeometry {
  if (outline.length < 3) return new BufferGeometry();
  return new ExtrudeGeometry(new Shape(outline), {
    depth: depth - bevel * 2,
    bevelEnabled: bevel > 0,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelOffset: -bevel,
    bevelSegments: 2,
  }).translate(0, 0, bevel - depth);
}

export const ballOf = (rx: number, ry = rx, rz = rx): BufferGeometry => {
  const around = Math.max(rx, ry) > 4 ? 18 : 8;
  return new SphereGeometry(1, around, around / 2 + 1).scale(rx, ry, rz);
};

/** Turns a triangle about the line from the middle of its base to its tip: the corner with the most even sides. */
export function coneOf(triangle: Vector2[]): { geometry: BufferGeometry; radius: number } {
  const [[tip, left, right]] = [0, 1, 2]
    .map((first) => [0, 1, 2].map((corner) => triangle[(first + corner) % 3]))
    .sort(([a, b, c], [d, e, f]) => unevenness(a, b, c) - unevenness(d, e, f));
  const base = left.clone().lerp(right, 0.5);
  const axis = tip.clone().sub(base);
  const radius = left.distanceTo(right) / 2;
  const geometry = new ConeGeometry(radius, axis.length(), 8, 1, true)
    .translate(0, axis.length() / 2, 0)
    .rotateZ(axis.angle() - Math.PI / 2)
    .translate(base.x, base.y, 0);
  return { geometry, radius };
}

const unevenness = (tip: Vector2, a: Vector2, b: Vector2): number =>
  Math.abs(tip.distanceTo(a) - tip.distanceTo(b));

/** Facets that rise from an outline to a point `radius` in front of its middle, and to another behind. */
export function gemOf(outline: Vector2[], radius: number): BufferGeometry {
  const ring = ShapeUtils.isClockWise(outline) ? outline.toReversed() : outline;
  const middle = new Box2().setFromPoints(ring).getCenter(new Vector2());
  const corners = ring.flatMap((point, i) => {
    const [from, to] = [ring.at(i - 1)!, point].map(({ x, y }) => new Vector3(x, y, 0));
    const [front, back] = [radius, -radius].map((z) => new Vector3(middle.x, middle.y, z));
    return [from, to, front, to, from, back];
  });
  const geometry = new BufferGeometry().setFromPoints(corners);
  geometry.computeVertexNormals();
  return geometry;
}
