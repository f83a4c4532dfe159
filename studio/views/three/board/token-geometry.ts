// The bodies of terrain and of pieces, on a cell whose neighbours are 1 away, with their feet at 0.
import { LatheGeometry, SphereGeometry, Vector2, type BufferGeometry } from 'three';
import type { Art } from '../../../engine/board/snapshot';

/** `radius` is to the middle of a side. A marble's `height` is over its middle. */
export const BODIES: Record<Art['body'], { radius: number; height: number }> = {
  marble: { radius: 0.415, height: 0.415 },
  tile: { radius: 0.42, height: 0.16 },
  chip: { radius: 0.32, height: 0.14 },
  pawn: { radius: 0.36, height: 0.46 },
};

const TERRAIN_RADIUS = 0.485;
const BEVEL = 0.03;

/** As shares of its radius and its height: a foot, a waist, and a flat head for its face. */
const PAWN = [
  [0.98, 0],
  [1, 0.1],
  [0.9, 0.19],
  [0.6, 0.3],
  [0.52, 0.46],
  [0.62, 0.63],
  [0.93, 0.76],
  [1, 0.85],
  [0.98, 0.94],
  [0.9, 0.995],
  [0.84, 1],
  [0, 1],
];

function slabOf(sides: 4 | 6, radius: number, height: number): BufferGeometry {
  const toCorner = 1 / Math.cos(Math.PI / sides);
  const profile = [
    [radius, 0],
    [radius, height - BEVEL],
    [radius - BEVEL, height],
    [0, height],
  ].map(([out, up]) => new Vector2(out * toCorner, up));
  const geometry = new LatheGeometry(profile, sides, sides === 4 ? Math.PI / 4 : 0).toNonIndexed();
  geometry.computeVertexNormals();
  return geometry;
}

export const terrainGeometry = (height: number): BufferGeometry => slabOf(6, TERRAIN_RADIUS, height);

export function pieceGeometry(body: Art['body']): BufferGeometry {
  const { radius, height } = BODIES[body];
  if (body === 'marble') return new SphereGeometry(radius, 24, 16);
  if (body !== 'pawn') return slabOf(body === 'tile' ? 6 : 4, radius, height);
  return new LatheGeometry(
    PAWN.map(([out, up]) => new Vector2(out * radius, up * height)),
    24,
  );
}
