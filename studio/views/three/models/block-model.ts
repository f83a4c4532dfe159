import { BoxGeometry, PlaneGeometry, type BufferGeometry, type Vector2 } from 'three';
import { frameSize } from '../../../engine/level/frame';
import type { SceneBlock } from '../../../engine/level/snapshot';
import type { Size } from '../../../engine/maths/geometry';
import type { Material } from '../../../engine/registry/look';
import { WEAVES } from '../../palette';
import type { Recipe } from '../model-pool';
import { DEPTH } from '../projection';
import { gemOf, prismOf } from './bodies';
import { paintOf, type Coat } from './colour';
import { circle, pointsOf, roundedRect } from './flat';
import { growth } from './growth';
import type { Piece } from './model';
import { noise } from './noise';
import { shapePieces } from './shape-pieces';

const BEVEL = 1.8;
const MOST_TUFTS = 60;

const bodyOf = ({ w, h }: Size): BufferGeometry =>
  prismOf(roundedRect(0, 0, w, h, 3), DEPTH.block, Math.min(BEVEL, w / 3, h / 3));

/** Stone under turf, whose scalloped edge hangs over the front. */
function plainPieces({ w, h }: Size): Piece[] {
  if (w === h && w >= 48) return pivotPieces(w);
  const thickness = Math.min(4, h / 2);
  const tufts = Math.max(1, Math.min(MOST_TUFTS, Math.round(w / 11)));
  const fringe = Array.from({ length: tufts * 4 + 1 }, (_, i) => {
    const hang = Math.abs(Math.sin((i * Math.PI) / 4)) * (Math.floor(i / 4) % 3 ? 0.4 : 0.75);
    return [1 + ((w - 2) * i) / (tufts * 4), thickness * (1 + hang)];
  });
  const turf = paintOf(({ solid }) => solid.top);
  return [
    {
      geometry: bodyOf({ w, h }),
      paint: paintOf(({ solid }) => solid.body),
      gradient: { to: paintOf(({ solid }) => solid.shade), share: (_x, y) => -y / h },
    },
    {
      geometry: prismOf(
        roundedRect(-0.4, -0.15, w + 0.8, thickness + 0.6, 2),
        DEPTH.block + 1,
        thickness / 3,
      ).translate(0, 0, 0.15),
      paint: turf,
      gradient: {
        to: paintOf(({ solid }) => solid.topLight),
        share: (_x, y, z) => (y > -1 ? 0.25 + z / 160 : 0),
      },
    },
    { geometry: prismOf(pointsOf([1, 2, ...fringe.flat(), w - 1, 2]), 1).translate(0, 0, 0.16), paint: turf },
    ...growth(w),
    ...masonry(
      { w, h },
      paintOf(({ solid }) => solid.shade),
      1,
    ),
  ];
}

/** A slab of the theme's material, with a lip of its accent along the edge that the player lands on. */
function dressedPieces({ w, h }: Size): Piece[] {
  if (w === h && w >= 48) return pivotPieces(w);
  const thickness = Math.min(3.2, h / 2);
  return [
    {
      geometry: bodyOf({ w, h }),
      paint: paintOf(({ solid }) => solid.body),
      // Its top takes the most light, and would fade into the day behind it.
      gradient: { to: paintOf(({ solid }) => solid.shade), share: (_x, _y, z) => -z / 2 },
      weave: { ...WEAVES.solid, shift: noise(w + h) },
    },
    {
      geometry: prismOf(roundedRect(-0.4, -0.3, w + 0.8, thickness, 1.5), 9, thickness / 4).translate(
        0,
        0,
        0.3,
      ),
      paint: paintOf(({ solid }) => solid.top),
      roughness: 0.5,
    },
  ];
}

/** Courses of stone, for a block tall enough to be a wall. They grow on a huge one, so that they stay few. */
function masonry({ w, h }: Size, paint: Coat, opacity: number): Piece[] {
  if (h <= 28) return [];
  const rows = Math.min(30, Math.round(h / 15));
  const [course, brick] = [h / rows, Math.max(26, w / 16)];
  return Array.from({ length: rows }, (_, row): Piece[] => {
    const y = row * course;
    const bed = new BoxGeometry(w + 0.1, 1, DEPTH.block - BEVEL).translate(
      w / 2,
      -y,
      BEVEL / 2 - DEPTH.block / 2 + 0.05,
    );
    const joints: BufferGeometry[] = [];
    for (let x = row % 2 ? brick : brick / 2; x < w - 4; x += brick)
      joints.push(new PlaneGeometry(1, course).translate(x, -y - course / 2, 0.05));
    return [...(row ? [bed] : []), ...joints].map((geometry) => ({ geometry, paint, opacity }));
  }).flat();
}

/** A square block is one that the world may turn about, so it has turf all round and bears a compass rose. */
function pivotPieces(side: number): Piece[] {
  const middle = side / 2;
  const turf = paintOf(({ solid }) => solid.top);
  const rose = [0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1].map(
    (reach) => middle + reach * side * 0.07,
  );
  const face = (outline: Vector2[], z: number): BufferGeometry => prismOf(outline, 2, 0.5).translate(0, 0, z);
  return [
    { geometry: bodyOf({ w: side, h: side }), paint: turf },
    {
      geometry: face(roundedRect(4, 4, side - 8, side - 8, 2), 0.08),
      paint: paintOf(({ solid }) => solid.body),
      weave: WEAVES.solid,
    },
    { geometry: face(circle(middle, middle, side * 0.33), 0.12), paint: paintOf(({ solid }) => solid.shade) },
    {
      geometry: gemOf(pointsOf(rose), 5).translate(0, 0, 0.14),
      paint: paintOf(({ solid }) => solid.topLight),
    },
  ];
}

function materialPieces(size: Size, { color, roughness, metalness, opacity = 1 }: Material): Piece[] {
  const layer = opacity < 1 ? 'glass' : undefined;
  const body: Piece = { geometry: bodyOf(size), paint: color, roughness, metalness, opacity, layer };
  return [body, ...masonry(size, '#140c30', 0.25)];
}

/** The block upright, hanging from the origin. Blocks that look alike have one key, wherever they are. */
export function blockRecipe({ kind, rest, facing, looks }: SceneBlock): Recipe {
  const size = frameSize(rest, facing);
  const hasBody = kind === 'solid';
  return {
    key: `block ${hasBody} ${size.w} ${size.h} ${JSON.stringify(looks)}`,
    rank: 'block',
    castsShadow: true,
    pieces(isDressed) {
      if (!(size.w > 0 && size.h > 0)) return [];
      const material = looks.findLast((look) => look.material)?.material;
      const body = !hasBody
        ? []
        : material
          ? materialPieces(size, material)
          : (isDressed ? dressedPieces : plainPieces)(size);
      const inOrder = looks.toSorted((a, b) => Number(a.onTop ?? false) - Number(b.onTop ?? false));
      const shapes = inOrder.flatMap((look) => look.shapes);
      return [...body, ...shapePieces(shapes, { ...size, hasBody })];
    },
  };
}
