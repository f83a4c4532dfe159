// What hangs in the sky, most of it on a thread.
import { PlaneGeometry, Vector2 } from 'three';
import { WEAVES } from '../../palette';
import { DEPTH } from '../projection';
import { blend, paintOf } from './colour';
import { circle, fillOf, haloOf, pointsOf } from './flat';
import type { Piece } from './model';
import { noise } from './noise';
import { backdrop, card, CARD, SET_WIDTH } from './paper';

function thread(from: number): Piece {
  const geometry = new PlaneGeometry(1.2, 1600).translate(0, from + 800, -1);
  return { geometry, paint: paintOf(({ line }) => line), opacity: 0.16, emission: 1 };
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
    const paint = paintOf(({ cloud, sky }) => blend(cloud, sky[1], 0.25));
    return [card(outline, 0, paint, { emission: 0.5 }), thread(20)];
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

/** Boughs that frame a top corner of the stage, which is the origin. `inward` is the way to the middle. */
function boughs(inward: 1 | -1): Piece[] {
  return [3, 2, 1].map((range, layer) => {
    const [across, down] = [56 + layer * 34, 96 + layer * 48];
    const lobes = 4 + layer * 2;
    const edge = Array.from({ length: lobes * 8 + 1 }, (_, i) => {
      const along = i / (lobes * 8);
      const swell =
        Math.abs(Math.sin((i * Math.PI) / 8)) * (8 + noise(Math.floor(i / 8) + layer + inward) * 6);
      return new Vector2(
        inward * ((1 - along) ** 1.5 * across + swell - 3),
        4 - along ** 1.25 * down - swell * 0.7,
      );
    });
    // It goes on above the window, so that its shadow does not stop short.
    const above = [-4, across + 40].map((x) => new Vector2(inward * x, 120));
    return card(
      [...above, ...edge],
      -58 - layer * 14,
      paintOf(({ ridges }) => ridges[range]),
      { weave: WEAVES.ridges[range] },
    );
  });
}

/** On the left, and on the right. */
export const BOUGHS = ([1, -1] as const).map((inward) =>
  backdrop(`boughs ${inward}`, () => boughs(inward), true),
);
