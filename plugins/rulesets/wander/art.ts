import type { Art, Shape } from 'playproof/plugin';

const disc = (x: number, y: number, r: number, fill: string): Shape => ({ type: 'disc', x, y, r, fill });
const area = (fill: string, ...points: number[]): Shape => ({ type: 'polygon', points, fill });
const line = (stroke: string, strokeWidth: number, ...points: number[]): Shape => ({
  type: 'line',
  points,
  stroke,
  strokeWidth,
});
const box = (x: number, y: number, w: number, h: number, radius: number, fill: string): Shape => ({
  type: 'rect',
  x,
  y,
  w,
  h,
  radius,
  fill,
});

const SHADE = '#14301f38';
const INK = '#33302e';

const wave = (color: string): Shape[] => [line(color, 4, -24, 0, -16, 4, -8, 0, 0, 4, 8, 0, 16, 4, 24, 0)];
const fir = (x: number, y: number): Shape[] => [
  box(x - 15, y + 15, 36, 11, 6, SHADE),
  box(x - 3, y + 10, 6, 11, 1, '#5d4530'),
  area('#3b8450', x, y - 34, x - 12, y - 9, x - 7, y - 9, x - 18, y + 14, x, y + 14),
  area('#276441', x, y - 34, x + 12, y - 9, x + 7, y - 9, x + 18, y + 14, x, y + 14),
];
const flower = (x: number, y: number, color: string): Shape[] => [
  line('#6c9f4c', 3, x, y, x, y + 10),
  disc(x, y, 6.5, color),
];

const terrain = (title: string, glyph: string, color: string, height: number, shapes: Shape[]): Art => ({
  title,
  glyph,
  color,
  height,
  shapes,
  body: 'tile',
  isScenery: true,
});
const pawn = (title: string, glyph: string, color: string, hint: string, shapes: Shape[]): Art => ({
  title,
  glyph,
  color,
  hint,
  shapes,
  body: 'pawn',
});

const figure = (cloak: string, hat: string): Shape[] => [
  area(cloak, -7, -4, 7, -4, 14, 22, -14, 22),
  disc(0, -10, 9, '#f3cba5'),
  area(hat, -16, -12, -8, -16, -4, -25, 4, -25, 8, -16, 16, -12),
];

export const ART = {
  sea: terrain('Sea', '~', '#3b7fb0', 0, wave('#5c9bc6')),
  shallows: terrain('Shallows', '-', '#62b1cf', 1, wave('#93cfe2')),
  path: terrain('Path', ':', '#d9bf8c', 2, [disc(-8, 4, 3, '#bfa26e'), disc(7, -5, 2.5, '#bfa26e')]),
  sand: terrain('Sand', ',', '#eedfae', 3, [
    disc(-14, 6, 2.5, '#d6c288'),
    disc(2, -8, 2.5, '#d6c288'),
    disc(13, 9, 2, '#d6c288'),
  ]),
  grass: terrain('Grass', '.', '#9cc76c', 4, [
    line('#7bad54', 3.5, -11, -3, -6, 8),
    line('#7bad54', 3.5, 0, -8, 0, 8),
    line('#7bad54', 3.5, 11, -3, 6, 8),
  ]),
  meadow: terrain('Meadow', '"', '#b4d378', 5, [
    ...flower(-17, 2, '#fffaf0'),
    ...flower(2, -14, '#f6cf4d'),
    ...flower(16, 8, '#ee8f9d'),
  ]),
  bridge: terrain('Bridge', '=', '#d9bf8c', 6, [
    box(-44, -28, 88, 62, 4, '#6f4b33'),
    ...[-44, -26, -8, 10, 28].map((x) => box(x, -31, 16, 60, 3, '#b98c5a')),
    ...[-24, 22].map((y) => line('#7d5636', 5, -45, y, 45, y)),
  ]),
  village: terrain('Cottage', 'H', '#9cc76c', 7, [
    box(-30, 20, 68, 13, 6, SHADE),
    box(12, -34, 9, 20, 1, '#8a6a58'),
    box(-26, -6, 52, 33, 2, '#fbf1dc'),
    area('#c4573f', -34, -2, -20, -27, 20, -27, 34, -2),
    box(-15, 7, 12, 20, 3, '#6f4b33'),
    box(6, 6, 12, 11, 1, '#6fa9c4'),
  ]),
  forest: terrain('Forest', 'T', '#69a558', 8, [...fir(17, -9), ...fir(-15, 9)]),
  hills: terrain('Hills', 'n', '#b9bd72', 12, [
    area('#cdd08a', -36, 16, -27, -2, -16, -13, -6, -16, 4, -13, 15, -2, 24, 16),
    area('#9ea55c', -6, -16, 4, -13, 15, -2, 24, 16, 6, 16, 5, -1),
    line('#8b9450', 3, 22, 2, 29, 3, 37, 15),
  ]),
  mountain: terrain('Mountain', '^', '#9b9a8b', 24, [
    area('#b9b6ab', -2, -46, -46, 30, 8, 34),
    area('#76757a', -2, -46, 46, 28, 8, 34, 0, 6, 6, -14),
    area('#fbfbf8', -2, -46, -18, -18, -8, -22, -2, -13, 5, -20),
    area('#d5dbe6', -2, -46, 5, -20, 16, -18),
  ]),
  hero: pawn('Shepherd', '@', '#f5c542', 'You.', [
    line('#6b4526', 3.5, 19, 22, 19, -14, 22, -19, 26, -16),
    ...figure('#c2372c', '#4a3324'),
  ]),
  sheep: pawn('Sheep', 's', '#5f8fd0', 'Step onto it to gather it.', [
    line(INK, 4, -9, 6, -9, 19),
    line(INK, 4, 7, 6, 7, 19),
    ...[
      [-12, 2],
      [-6, -6],
      [4, -7],
      [9, 2],
      [-2, 4],
    ].map(([x, y]) => disc(x, y, 10, '#fffdf6')),
    box(10, -13, 14, 16, 7, INK),
  ]),
  deer: pawn('Deer', 'd', '#efe3c4', 'It shies away from you.', [
    line('#7a4a28', 3.5, -14, 4, -15, 21),
    line('#7a4a28', 3.5, 6, 4, 7, 21),
    box(-18, -3, 28, 13, 6, '#b06f3a'),
    line('#b06f3a', 7, 6, 1, 11, -11, 18, -9),
    line('#5a3a22', 2.5, 3, -23, 10, -15, 15, -24),
  ]),
  villager: pawn('Villager', 'v', '#efe3c4', 'A neighbour, out for a stroll.', figure('#4a6fa5', '#c9a34e')),
  boat: pawn('Boat', 'b', '#2c6690', 'It keeps to the water.', [
    area('#fffdf6', 0, -24, 0, 6, 19, 6),
    area('#f3cba5', -4, -16, -4, 6, -17, 6),
    area('#c98348', -22, 10, 22, 10, 14, 20, -14, 20),
  ]),
};
