// Turns the shapes of a look into geometry, as each one's `form` says. The block hangs from the origin.
import { Box2, Vector2, type BufferGeometry } from 'three';
import type { Size } from '../../../engine/maths/geometry';
import type { Shape } from '../../../engine/registry/look';
import { DEPTH } from '../projection';
import { ballOf, coneOf, gemOf, prismOf } from './bodies';
import { circle, fillOf, haloOf, pointsOf, roundedRect, strokeOf } from './flat';
import type { Finish, Piece } from './model';

export interface Host extends Size {
  /** Whether there is a body for faces to lie on. */
  hasBody: boolean;
}

/** Each shape stands this far proud of the one before it, so that the two never fight for a pixel. */
const PROUD = 0.012;
const SKIN = 0.2;
/** A solid shape with no body round it, such as a blade, is a slab this deep at most. */
const SLAB_DEPTH = 24;
const MOST_CONE_ROWS = 3;

function outlineOf(shape: Shape): Vector2[] {
  if (shape.type === 'rect')
    return shape.w > 0 && shape.h > 0 ? roundedRect(shape.x, shape.y, shape.w, shape.h, shape.radius) : [];
  if (shape.type === 'disc') return shape.r > 0 ? circle(shape.x, shape.y, shape.r) : [];
  const points = pointsOf(shape.points);
  const repeatsStart = shape.type === 'polygon' && points.length > 1 && points[0].equals(points.at(-1)!);
  return repeatsStart ? points.slice(1) : points;
}

interface Drawn {
  shape: Shape;
  outline: Vector2[];
  centre: Vector2;
  size: Vector2;
}

function measure(shape: Shape): Drawn[] {
  const outline = outlineOf(shape);
  if (outline.length < (shape.type === 'line' ? 2 : 3)) return [];
  const bounds = new Box2().setFromPoints(outline);
  const [centre, size] = [bounds.getCenter(new Vector2()), bounds.getSize(new Vector2())];
  return Number.isFinite(size.x + size.y) ? [{ shape, outline, centre, size }] : [];
}

const hasFill = (shape: Shape): boolean => shape.fill !== undefined && shape.type !== 'line';

/** A round body touches the play plane, where the player can judge it. Cones repeat behind, as a bed of them. */
function roundBodies({ shape, outline, centre, size }: Drawn): {
  geometries: BufferGeometry[];
  radius: number;
} {
  if (shape.type === 'polygon' && outline.length === 3) {
    const { geometry, radius } = coneOf(outline);
    const rows = Math.max(1, Math.min(MOST_CONE_ROWS, Math.floor(DEPTH.block / (radius * 2))));
    const row = (index: number): BufferGeometry =>
      geometry.clone().translate(0, 0, -radius * (1 + index * 2));
    return { geometries: Array.from({ length: rows }, (_, index) => row(rows - 1 - index)), radius };
  }
  const radius = Math.min(size.x, size.y, DEPTH.block) / 2;
  if (shape.type === 'rect') return { geometries: [prismOf(outline, radius * 2, radius * 0.6)], radius };
  const geometry =
    shape.type === 'disc'
      ? ballOf(size.x / 2, size.y / 2, radius).translate(centre.x, centre.y, 0)
      : gemOf(outline, radius);
  return { geometries: [geometry.translate(0, 0, -radius)], radius };
}

function solidBody({ shape, outline, centre, size }: Drawn, depth: number, proud: number): BufferGeometry {
  const corner = shape.type === 'rect' ? (shape.radius ?? 0) : shape.type === 'disc' ? shape.r : 0;
  return prismOf(outline, depth, Math.min(1.5, corner * 0.8, size.x / 3, size.y / 3))
    .translate(-centre.x, -centre.y, 0)
    .scale(1 + (proud * 2) / (size.x || 1), 1 + (proud * 2) / (size.y || 1), 1)
    .translate(centre.x, centre.y, proud);
}

/** The top is most of what the eye sees of a step, so lines that run down from it, and belts, carry on across it. */
function acrossTop({ shape, outline, centre, size }: Drawn, host: Host, proud: number): BufferGeometry[] {
  const runsAlong = shape.animation?.type === 'scroll' && shape.animation.axis === 'x';
  const [top, bottom] = [-centre.y - size.y / 2, -centre.y + size.y / 2];
  const crossesFront = top <= 1 && bottom >= Math.min(host.h * 0.6, 9);
  const isWithin = top >= 0 && bottom <= host.h && (runsAlong || (centre.x >= 0 && centre.x <= host.w));
  if (!host.hasBody || hasFill(shape) || !isWithin || !(runsAlong || crossesFront)) return [];
  const stretch = (DEPTH.block - 3) / (runsAlong ? top + bottom || 1 : Math.max(bottom, 14));
  const laid = outline.map(({ x, y }) => new Vector2(x, 1.5 - y * stretch));
  const geometry = strokeOf(laid, (shape.strokeWidth ?? 1) * 1.25, shape.type !== 'line');
  return [geometry.rotateX(-Math.PI / 2).translate(0, Math.min(proud, 0.9), 0)];
}

function haloFor({ shape, centre, size }: Drawn, finish: Finish, z: number): Piece[] {
  const { glow = 0, opacity = 1 } = shape;
  if (glow <= 0) return [];
  const geometry = haloOf(centre.x - size.x / 2, -centre.y - size.y / 2, size.x, size.y, 8 + glow * 18);
  const strength = opacity * glow * (hasFill(shape) ? 0.55 : 0.3);
  return [{ ...finish, geometry: geometry.translate(0, 0, z), opacity: strength, emission: 1, lift: 0 }];
}

export function shapePieces(shapes: readonly Shape[], host: Host): Piece[] {
  // With no body to lie on, a face is drawn on the round shape before it.
  let draping = 0;
  return shapes.flatMap(measure).flatMap((drawn, order): Piece[] => {
    const { shape, outline, centre } = drawn;
    const { fill, stroke, strokeWidth = 1, opacity, glow = 0, animation, form = 'face' } = shape;
    const paint = hasFill(shape) ? fill : stroke;
    if (paint === undefined) return [];
    const proud = SKIN + Math.min(order, 400) * PROUD;
    const clip = animation?.type === 'scroll' ? host : undefined;
    const finish: Finish = {
      paint,
      opacity,
      animation,
      clip,
      pivot: centre,
      emission: glow * 0.6,
      roughness: 0.45,
    };
    const edge = (z: number, lift = 0): Piece[] => {
      if (stroke === undefined) return [];
      const geometry = strokeOf(outline, strokeWidth, shape.type !== 'line').translate(0, 0, z + PROUD / 2);
      return [{ ...finish, paint: stroke, geometry, lift, emission: glow, roughness: 1 }];
    };
    if (form === 'round' && hasFill(shape)) {
      const { geometries, radius } = roundBodies(drawn);
      if (!host.hasBody) draping = radius;
      const bodies = geometries.map((geometry) => ({ ...finish, geometry }));
      return [...haloFor(drawn, finish, -radius - 1), ...bodies, ...edge(-radius)];
    }
    if (form === 'solid' && hasFill(shape)) {
      const depth = host.hasBody || host.w > host.h ? DEPTH.block : Math.min(SLAB_DEPTH, host.w * 0.6);
      const body = { ...finish, geometry: solidBody(drawn, depth, proud) };
      return [...haloFor(drawn, finish, -1), body, ...edge(proud)];
    }
    // A sign above a block stands at its back, or the block's top would be behind it in the picture.
    const isAbove = host.hasBody && centre.y - drawn.size.y / 2 > 0;
    const [z, lift] = [proud - (isAbove ? DEPTH.block * 0.8 : draping), draping];
    const film = { ...finish, emission: glow, roughness: 1 };
    return [
      ...haloFor(drawn, finish, z - PROUD / 2),
      ...(hasFill(shape) ? [{ ...film, geometry: fillOf(outline).translate(0, 0, z), lift }] : []),
      ...edge(z, lift),
      ...acrossTop(drawn, host, proud).map((geometry) => ({ ...film, geometry })),
    ];
  });
}
