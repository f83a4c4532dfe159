// Silhouettes, within about 28 px of the middle. Each can be told from the others by its outline alone.
import { cos, sin, TAU, type Shape } from 'playproof/plugin';
import { range } from './lists';
import type { Building, Species } from './tiles';

/** Drawn in `ink`, with details cut out in `ground`. */
export type Emblem = (ink: string, ground: string) => Shape[];

const numbers = (text: string): number[] => text.split(/[ ,]/).map(Number);

export const polygon = (fill: string, points: string): Shape => ({
  type: 'polygon',
  fill,
  points: numbers(points),
});
export const disc = (fill: string, x: number, y: number, r: number): Shape => ({
  type: 'disc',
  fill,
  x,
  y,
  r,
});
const box = (fill: string, x: number, y: number, w: number, h: number, radius = 0): Shape => ({
  type: 'rect',
  fill,
  x,
  y,
  w,
  h,
  radius,
});
const line = (stroke: string, strokeWidth: number, points: string): Shape => ({
  type: 'line',
  stroke,
  strokeWidth,
  points: numbers(points),
});

export const star = (fill: string, tips: number, outer: number, inner: number): Shape => ({
  type: 'polygon',
  fill,
  points: range(2 * tips).flatMap((at) => {
    const [radius, angle] = [at % 2 === 0 ? outer : inner, (at * TAU) / (2 * tips)];
    return [radius * sin(angle), -radius * cos(angle)];
  }),
});

export function moved(shapes: readonly Shape[], scale: number, x: number, y: number): Shape[] {
  return shapes.map((shape): Shape => {
    const style = shape.strokeWidth ? { strokeWidth: shape.strokeWidth * scale } : {};
    if ('points' in shape)
      return {
        ...shape,
        ...style,
        points: shape.points.map((value, at) => value * scale + (at % 2 ? y : x)),
      };
    const place = { ...style, x: shape.x * scale + x, y: shape.y * scale + y };
    return shape.type === 'disc'
      ? { ...shape, ...place, r: shape.r * scale }
      : { ...shape, ...place, w: shape.w * scale, h: shape.h * scale, radius: (shape.radius ?? 0) * scale };
  });
}

const door = (ground: string, x: number, top: number, bottom: number, width = 10): Shape[] => [
  disc(ground, x, top + width / 2, width / 2),
  box(ground, x - width / 2, top + width / 2, width, bottom - top - width / 2 + 0.5),
];

export const castle: Emblem = (ink, ground) => [
  polygon(
    ink,
    '-26,23 -26,-12 -21,-12 -21,-7 -17,-7 -17,-12 -12,-12 -12,2 -8,2 -8,-14 0,-24 8,-14 8,2 12,2 12,-12 17,-12 17,-7 21,-7 21,-12 26,-12 26,23',
  ),
  line(ink, 2, '0,-22 0,-35'),
  polygon(ink, '0,-36 12,-32 0,-28'),
  ...door(ground, 0, 7, 23, 12),
  ...[-20.5, 17.5].map((x) => box(ground, x, 1, 3, 9, 1.5)),
  box(ground, -1.5, -11, 3, 8, 1.5),
];

export const mine: Emblem = (ink, ground) => [
  polygon(ink, '-31,21 -9,-27 3,-6 11,-16 31,21'),
  polygon(ground, '-11,21.5 -11,6 -6,0 6,0 11,6 11,21.5'),
  polygon(ink, '0,6 5,12 0,18 -5,12'),
  line(ground, 2, '-16,-10 -11,-7 -7,-12 -2,-9'),
];

export const ship: Emblem = (ink) => [
  polygon(ink, '-28,9 28,9 18,22 -19,22'),
  polygon(ink, '0,-32 11,-21 19,-8 22,5 0,5'),
  polygon(ink, '-4,-24 -4,5 -22,5'),
  line(ink, 2.5, '-18,29 -12,27 -6,29 0,27 6,29 12,27 18,29'),
];

export const book: Emblem = (ink, ground) => [
  ...[-1, 1].flatMap((side) => [
    polygon(
      ink,
      `${1.5 * side},-13 ${12 * side},-19 ${28 * side},-18 ${28 * side},16 ${12 * side},15 ${1.5 * side},21`,
    ),
    ...[-9, -1, 7].map((y) =>
      line(ground, 2.5, `${7 * side},${y + 1} ${13 * side},${y - 1} ${23 * side},${y - 1}`),
    ),
  ]),
];

export const house: Emblem = (ink, ground) => [
  polygon(ink, '-27,0 0,-25 27,0 19,0 19,23 -19,23 -19,0'),
  ...door(ground, 0, 5, 23, 12),
];

export const grass: Emblem = (ink) => [polygon(ink, '-13,22 -29,-12 -8,6 0,-27 8,6 29,-12 13,22')];

export const ANIMAL_EMBLEMS: Record<Species, Emblem> = {
  oxen: (ink, ground) => [
    ...[-1, 1].flatMap((side) => [
      polygon(
        ink,
        `${10 * side},-8 ${22 * side},-11 ${28 * side},-19 ${25 * side},-29 ${22 * side},-20 ${8 * side},-16`,
      ),
      polygon(ink, `${12 * side},-6 ${26 * side},-5 ${21 * side},1 ${11 * side},1`),
    ]),
    polygon(ink, '-13,-16 13,-16 14,0 9,14 -9,14 -14,0'),
    box(ink, -12, 9, 24, 15, 7),
    ...[-1, 1].flatMap((side) => [disc(ground, 6.5 * side, -4, 2.3), disc(ground, 5 * side, 17, 2)]),
  ],
  sheep: (ink, ground) => [
    ...[
      [-18, -2],
      [-12, -11],
      [-1, -13],
      [8, -7],
      [8, 4],
      [-2, 6],
      [-12, 6],
      [-5, -3],
    ].map(([x, y]) => disc(ink, x, y, 9.5)),
    ...[-14, 5].map((x) => box(ink, x, 10, 4, 14, 1.5)),
    disc(ground, 19, -10, 10.5),
    polygon(ink, '9,-18 22,-18 30,-6 27,-2 16,-4 14,-13'),
    disc(ground, 22, -11, 1.7),
  ],
  pigs: (ink, ground) => [
    box(ink, -23, -15, 45, 30, 15),
    box(ink, 18, -5, 11, 11, 2),
    polygon(ink, '7,-13 15,-24 18,-9'),
    ...[-16, 7].map((x) => box(ink, x, 9, 7, 14, 2)),
    line(ink, 2.5, '-22,-4 -28,-7 -29,-12 -25,-14'),
    disc(ground, 14, -4, 2.1),
  ],
  ducks: (ink, ground) => [
    polygon(ink, '-28,-6 -16,0 4,0 5,-12 16,-10 15,-1 21,7 19,17 10,22 -12,22 -23,13'),
    disc(ink, 10, -16, 10),
    polygon(ink, '18,-19 30,-15 18,-11'),
    disc(ground, 12, -18, 2),
    line(ground, 2.5, '-13,8 -7,14 3,14 8,9'),
  ],
};

export const BUILDING_EMBLEMS: Record<Building, Emblem> = {
  granary: (ink, ground) => [
    polygon(ink, '-25,23 -25,-2 -17,-18 0,-27 17,-18 25,-2 25,23'),
    box(ground, -11, 1, 22, 22.5),
    line(ink, 3, '-11,1 11,22'),
    line(ink, 3, '11,1 -11,22'),
    disc(ground, 0, -11, 4),
  ],
  beacon: (ink, ground) => [
    polygon(ink, '-12,28 -8,-2 -14,-6 -14,-11 14,-11 14,-6 8,-2 12,28'),
    polygon(ink, '-6,-14 -9,-21 -4,-28 -2,-24 2,-36 9,-22 6,-14'),
    ...[-1, 1].flatMap((side) => [
      line(ink, 3, `${15 * side},-18 ${26 * side},-17`),
      line(ink, 3, `${14 * side},-25 ${21 * side},-29`),
    ]),
    ...door(ground, 0, 15, 28, 8),
    box(ground, -1.5, 0, 3, 8, 1.5),
  ],
  sawmill: (ink, ground) => [
    star(ink, 14, 29, 22),
    disc(ground, 0, 0, 12),
    disc(ink, 0, 0, 9),
    disc(ground, 0, 0, 3.5),
  ],
  chapel: (ink, ground) => [
    polygon(ink, '-23,24 -23,-7 -14,-32 -5,-7 -5,-1 17,-1 26,10 26,24'),
    ...door(ground, -14, 11, 24, 8),
    disc(ground, -14, -2, 3.5),
    ...[3, 15].flatMap((x) => door(ground, x, 9, 18, 5)),
  ],
  fair: (ink, ground) => [
    polygon(ink, '-29,-1 0,-23 29,-1'),
    polygon(ink, '-22,2 22,2 25,23 -25,23'),
    polygon(ground, '0,3 9,23.5 -9,23.5'),
    line(ink, 2, '0,-22 0,-34'),
    polygon(ink, '0,-35 12,-31 0,-27'),
    ...[-11, 11].map((x) => line(ground, 2, `${x / 5},-18 ${x},0`)),
  ],
  inn: (ink, ground) => [
    box(ink, 4, -7, 22, 24, 8),
    box(ground, 11, -2, 10, 14, 4),
    box(ink, -20, -11, 32, 36, 4),
    ...[-15, -4, 7].map((x) => disc(ink, x, x === -4 ? -22 : -19, 7)),
    line(ground, 2, '-22,-12 14,-12'),
    ...[-13, -5.5, 2].map((x) => box(ground, x, -4, 3, 22, 1.5)),
  ],
  mint: (ink, ground) => [
    ...[-22, -12, -2, 8, 18].map((y, at) => box(ink, at % 2 ? -23 : -26, y, 28, 7.5, 3.5)),
    disc(ground, 11, 9, 19.5),
    disc(ink, 11, 9, 17),
    ...moved([star(ground, 4, 11, 4)], 1, 11, 9),
  ],
  guildhall: (ink) => [
    polygon(ink, '-28,-10 0,-28 28,-10'),
    ...[-22, -9.5, 3, 15.5].map((x) => box(ink, x, -7, 6.5, 22)),
    box(ink, -27, 17, 54, 6, 1),
  ],
};

/** From goods 1: salt, honey, wine, timber, cloth and spice. */
export const GOODS_EMBLEMS: readonly Emblem[] = [
  (ink) => [
    polygon(ink, '0,-26 22,-13 0,-1 -22,-13'),
    polygon(ink, '-23,-9 -2,3 -2,27 -23,14'),
    polygon(ink, '23,-9 2,3 2,27 23,14'),
  ],
  (ink) => [disc(ink, 0, 9, 18), polygon(ink, '0,-28 15.5,0 -15.5,0')],
  (ink) => [polygon(ink, '-18,-25 18,-25 16,-7 3,4 3,19 14,22 14,26 -14,26 -14,22 -3,19 -3,4 -16,-7')],
  (ink) => [polygon(ink, '0,-28 15,-7 8,-7 23,16 4,16 4,27 -4,27 -4,16 -23,16 -8,-7 -15,-7')],
  (ink) => [polygon(ink, '-8,-23 0,-17 8,-23 28,-11 21,1 14,-3 14,24 -14,24 -14,-3 -21,1 -28,-11')],
  (ink, ground) => [star(ink, 7, 28, 11), disc(ground, 0, 0, 4)],
];

export function pips(fill: string, face: number, spacing: number, r: number): Shape[] {
  const pairs = [
    [1, -1],
    [1, 1],
    [1, 0],
  ].slice(0, Math.floor(face / 2));
  const places = [
    ...pairs.flatMap(([x, y]) => [
      [x, y],
      [-x, -y],
    ]),
    ...(face % 2 ? [[0, 0]] : []),
  ];
  return places.map(([x, y]) => disc(fill, x * spacing, y * spacing, r));
}

export const purse: Emblem = (ink, ground) => [
  polygon(ink, '-12,-26 12,-26 6,-15 -6,-15'),
  polygon(ink, '-6,-12 6,-12 19,0 23,13 17,22 -17,22 -23,13 -19,0'),
  ...moved([star(ground, 4, 10, 3.5)], 1, 0, 7),
];

export const crown: Emblem = (ink) => [
  polygon(ink, '-21,12 -26,-14 -11,-2 0,-21 11,-2 26,-14 21,12'),
  box(ink, -21, 15, 42, 6, 2),
  ...[
    [-26, -15],
    [0, -22],
    [26, -15],
  ].map(([x, y]) => disc(ink, x, y, 3.5)),
];
