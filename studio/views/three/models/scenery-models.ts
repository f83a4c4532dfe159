// The cut-paper set behind the play plane. It stands on y = 0, and is drawn for a window about 560 px high.
import { PlaneGeometry, Vector2 } from 'three';
import type { Paint } from '../../../engine/registry/look';
import type { Recipe } from '../model-pool';
import { DEPTH } from '../projection';
import { prismOf } from './bodies';
import { blend, paintOf } from './colour';
import { circle, fillOf, haloOf, pointsOf } from './flat';
import type { Piece } from './model';
import { noise } from './noise';

export const SET_WIDTH = 2600;
export const SET_HEIGHT = 560;
const CARD = 4;

export const backdrop = (key: string, pieces: () => Piece[], castsShadow = false): Recipe => ({
  key,
  rank: 'backdrop',
  castsShadow,
  pieces,
});

const card = (outline: Vector2[], z: number, paint: Paint, more?: Partial<Piece>): Piece => ({
  geometry: prismOf(outline, CARD).translate(0, 0, z),
  paint,
  layer: 'scenery',
  ...more,
});

const zigzag = (x: number): number => 1 - Math.abs(Math.sin(x)) ** 0.92 * 2;

/** From the furthest to the nearest, as the palette's ridges are. */
const RANGES = [
  {
    z: -146,
    trees: 0,
    height: (x: number) => 150 + 46 * zigzag(x / 105 + 1) + 30 * zigzag(x / 173 + 2.2) + 7 * zigzag(x / 31),
  },
  {
    z: -118,
    trees: 0,
    height: (x: number) => 104 + 26 * zigzag(x / 140 + 2.6) + 20 * Math.sin(x / 190 + 1) + 5 * zigzag(x / 43),
  },
  { z: -90, trees: 26, height: (x: number) => 60 + 17 * Math.sin(x / 120 + 4) + 9 * Math.sin(x / 53) },
  { z: -62, trees: 40, height: (x: number) => 22 + 11 * Math.sin(x / 150 + 0.6) + 5 * Math.sin(x / 47 + 2) },
];

function pine(x: number, y: number, height: number): Vector2[] {
  const side = [0.05, 0, 0.05, 0.2, 0.3, 0.18, 0.13, 0.46, 0.22, 0.45, 0.08, 0.72, 0.14, 0.71];
  const right = pointsOf(side).map((point) => new Vector2(point.x, -point.y));
  const left = right.map((point) => new Vector2(-point.x, point.y)).reverse();
  return [...right, new Vector2(0, 1), ...left].map((point) => point.multiplyScalar(height).add({ x, y }));
}

export const HILLS = backdrop(
  'hills',
  () =>
    RANGES.flatMap(({ z, trees, height }, range) => {
      const paint = paintOf(({ ridges }) => ridges[range]);
      const xs = Array.from({ length: SET_WIDTH / 8 + 1 }, (_, i) => i * 8 - SET_WIDTH / 2);
      const skyline = xs.map((x) => new Vector2(x, height(x)));
      const outline = [new Vector2(SET_WIDTH / 2, -4), new Vector2(-SET_WIDTH / 2, -4), ...skyline];
      const grove = xs.filter(
        (x, i) => trees && i % 2 && Math.sin(x / 83 + range * 2) > 0.5 && noise(x + range) > 0.4,
      );
      const pines = grove.map((x, i) =>
        card(pine(x, height(x) - 5, trees * (0.7 + noise(x) * 0.7)), z - 2 - (i % 2) * 3, paint),
      );
      return [card(outline, z, paint), ...pines];
    }).reverse(),
  true,
);

/** A flat at the side of the stage, one for each range of hills. `side` is the way that its cut edge faces. */
const wingsOf = (side: 1 | -1): Recipe =>
  backdrop(
    `wings ${side}`,
    () =>
      RANGES.map(({ z }, range) => {
        const edge = Array.from({ length: 101 }, (_, i) => {
          const y = i * 6;
          const arch = 60 * (y / SET_HEIGHT) ** 5;
          return new Vector2(
            side * (9 + arch + 7 * Math.sin(y / 37 + range * 1.9 + side) + (3 - range) * 2),
            y - 4,
          );
        });
        const outline = [new Vector2(-side * 4, -4), ...edge, new Vector2(-side * 4, 596)];
        return card(
          outline,
          z + CARD + 1,
          paintOf(({ ridges }) => ridges[range]),
        );
      }).reverse(),
    true,
  );

/** On the left, and on the right. */
export const WINGS = [wingsOf(1), wingsOf(-1)];

function thread(from: number): Piece {
  const geometry = new PlaneGeometry(0.9, 1600).translate(0, from + 800, -1);
  return { geometry, paint: paintOf(({ line }) => line), opacity: 0.2, emission: 1 };
}

export const CLOUD = backdrop(
  'cloud',
  () => {
    const puffs = [
      [-38, 0, 14],
      [-16, 6, 21],
      [12, 10, 25],
      [38, 0, 16],
    ];
    const crest = Array.from({ length: 54 }, (_, i) => {
      const x = -52 + i * 2;
      const heights = puffs.map(([at, y, r]) =>
        Math.abs(x - at) <= r ? y + Math.sqrt(r * r - (x - at) ** 2) : 0,
      );
      return new Vector2(x, Math.max(...heights));
    });
    const outline = [
      new Vector2(51, -4),
      new Vector2(46, -6),
      new Vector2(-44, -6),
      new Vector2(-49, -4),
      ...crest,
    ];
    const paint = paintOf(({ cloud, sky }) => blend(cloud, sky[1], 0.35));
    return [card(outline, 0, paint, { emission: 0.3 }), thread(20)];
  },
  true,
);

const SUN = paintOf(({ sun }) => sun);
const aureole = (r: number, opacity: number): Piece => ({
  geometry: haloOf(-r, -r, r * 2, r * 2, 110).translate(0, 0, -CARD),
  paint: SUN,
  emission: 1,
  opacity,
});

export const SUN_DISC = backdrop('sun', () => {
  const rays = Array.from({ length: 40 }, (_, i) =>
    new Vector2(i % 2 ? 42 : 52, 0).rotateAround(new Vector2(), (i * Math.PI) / 20),
  );
  const animation = { type: 'spin', speed: 0.01 } as const;
  return [
    aureole(34, 0.55),
    thread(30),
    card(circle(0, 0, 35), 3, SUN, { emission: 0.8 }),
    card(
      rays,
      0,
      paintOf(({ sun, sky }) => blend(sun, sky[3], 0.55)),
      { emission: 0.8, animation },
    ),
  ];
});

export const MOON = backdrop('moon', () => {
  const craters = [
    [-10, -9, 7],
    [12, 6, 5],
    [-4, 15, 4],
    [10, -16, 3],
  ];
  const paint = paintOf(({ sun, cloud }) => blend(sun, cloud, 0.3));
  return [
    aureole(26, 0.26),
    thread(26),
    card(circle(0, 0, 31), 3, SUN, { emission: 0.85 }),
    ...craters.map(([x, y, r]) => card(circle(x, y, r), 3.3, paint, { emission: 0.85 })),
  ];
});

/** Hangs from y = 0, the top of the window. */
export const STARS = backdrop('stars', () =>
  Array.from({ length: 240 }, (_, i): Piece => {
    const [x, y] = [(noise(i) - 0.5) * SET_WIDTH, noise(i + 0.5) ** 1.4 * 400];
    const r = 0.7 + noise(i + 0.25) ** 6 * 4.5;
    const waist = Math.max(0.6, r * 0.24);
    const points = [r, 0, waist, waist, 0, r, -waist, waist, -r, 0, -waist, -waist, 0, -r, waist, -waist];
    return {
      geometry: fillOf(pointsOf(points)).translate(x, -y, 1 - DEPTH.box),
      paint: SUN,
      emission: 1,
      opacity: 0.9 - y / 600,
      animation: { type: 'pulse', low: 0.4, period: 2.5 + noise(i + 0.7) * 3, phase: noise(i + 0.9) },
    };
  }),
);
