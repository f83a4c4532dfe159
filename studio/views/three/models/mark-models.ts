// Thin lines and signs, drawn where the 2D view draws them.
import type { BufferGeometry, Vector2 } from 'three';
import type { Point, Size } from '../../../engine/maths/geometry';
import { PALETTES } from '../../palette';
import type { Recipe } from '../model-pool';
import { DEPTH } from '../projection';
import { paintOf, type Coat } from './colour';
import { circle, dashesOf, fillOf, pointsOf, roundedRect, strokeOf } from './flat';
import type { Piece } from './model';

const IN_FRONT = 30;
const LINE = paintOf(({ line }) => line);
const SELECTED = paintOf(({ marks }) => marks.selected);
const FAILS = paintOf(({ marks }) => marks.fails);
const WINS = paintOf(({ marks }) => marks.wins);

const ink = (geometry: BufferGeometry, paint: Coat, opacity = 1, lift = IN_FRONT): Piece => ({
  geometry,
  paint,
  opacity,
  lift,
  emission: 1,
  layer: 'veil',
});

const mark = (key: string, pieces: () => Piece[]): Recipe => ({ key, rank: 'mark', pieces });

const around = ({ w, h }: Size, gap: number): Vector2[] =>
  roundedRect(-gap, -gap, w + gap * 2, h + gap * 2, 3 + gap);

/** A way to mark a rectangle that hangs from the origin. */
const outline =
  (name: string, pieces: (size: Size) => Piece[]) =>
  ({ w, h }: Size): Recipe =>
    mark(`${name} ${w} ${h}`, () => (w > 0 && h > 0 ? pieces({ w, h }) : []));

function dashed(size: Size, length: number, opacity: number, z = 0): Piece[] {
  const path = around(size, 0);
  const dashes = dashesOf([...path, path[0]], length);
  return dashes.map((dash) => ink(strokeOf(dash, 1.1).translate(0, 0, z), LINE, opacity, 0.5));
}

const vacancy = (size: Size, length: number, opacity: number): Piece[] => [
  ink(fillOf(around(size, 0)), LINE, 0.08, 0.5),
  ...dashed(size, length, opacity),
  ...dashed(size, length, opacity * 0.3, -DEPTH.block / 2),
];

export const awayOutline = outline('away', (size) => vacancy(size, 3, 0.5));
export const hiddenOutline = outline('hidden', (size) => vacancy(size, 4.5, 0.8));
export const travelOutline = outline('travel', (size) => dashed(size, 2.5, 0.35));

export const selectedOutline = outline('selected', (size) => [
  ink(strokeOf(around(size, 4), 6, true), SELECTED, 0.22),
  ink(strokeOf(around(size, 4), 1.8, true), SELECTED),
]);

export const faultyOutline = outline('faulty', (size) => [
  ink(fillOf(around(size, 2)), FAILS, 0.22),
  ink(strokeOf(around(size, 2), 1.8, true), FAILS),
]);

/** The track that a block runs on, `length` px each way along x. */
export const rail = (length: number): Recipe =>
  mark(`rail ${length}`, () => [
    ink(strokeOf(pointsOf([-length, 0, length, 0]), 1.5), LINE, 0.25, -DEPTH.player),
    ...[-length, length].map((x) => ink(fillOf(circle(x, 0, 2.5)), LINE, 0.55, -DEPTH.player)),
  ]);

const sign = (name: string, paint: Coat, strokes: number[][]): Recipe =>
  mark(`sign ${name}`, () => {
    const letters = { light: '#ffffff', dark: PALETTES.dark.player.ink };
    return [
      ink(fillOf(circle(0, 0, 7.8)), letters),
      ink(fillOf(circle(0, 0, 6.6)), paint),
      ...strokes.map((points) => ink(strokeOf(pointsOf(points), 1.8), letters)),
    ];
  });

export const SIGNS = {
  wins: sign('wins', WINS, [[-3, 0, -1, 2.5, 3, -2.5]]),
  fails: sign(
    'fails',
    FAILS,
    [-2.5, 2.5].map((x) => [x, -2.5, -x, 2.5]),
  ),
  faulty: sign('faulty', FAILS, [
    [0, -3.4, 0, 0.4],
    [0, 3.3, 0, 3.4],
  ]),
};

const MOST_BEADS = 1500;
const routeNumbers = new WeakMap<object, number>();
let routesSeen = 0;

/** A string of beads through the player's centre, in the world. */
export function routeTrail(points: readonly Point[], wins: boolean): Recipe {
  if (!routeNumbers.has(points)) routeNumbers.set(points, routesSeen++);
  const pieces = (): Piece[] => {
    const path = pointsOf(points.flatMap(({ x, y }) => [x, y]));
    return dashesOf(path, wins ? 3.5 : 5, MOST_BEADS).map((dash) => {
      const geometry = wins ? fillOf(circle(dash[0].x, -dash[0].y, 1.4)) : strokeOf(dash, 1.8);
      // Sunk to the player's depth, so that it does not cross the player's face.
      return ink(geometry, wins ? WINS : FAILS, 1, -DEPTH.player);
    });
  };
  return { key: `route ${routeNumbers.get(points)} ${wins}`, rank: 'block', pieces };
}

/** 1 px square, to be stretched over the window. */
export const REWIND_CAST = mark('rewind cast', () => [ink(fillOf(roundedRect(0, 0, 1, 1)), '#3c6ee6', 0.17)]);

export const REWIND_SIGN = mark('rewind sign', () =>
  [-17, 0].map((x) => ink(fillOf(pointsOf([x, 34, x + 17, 23, x + 17, 45])), LINE, 0.87)),
);
