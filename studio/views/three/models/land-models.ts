// Hills and mountains, standing on y = 0.
import { BufferGeometry, Vector2, Vector3 } from 'three';
import { WEAVES } from '../../palette';
import { blend, paintOf } from './colour';
import { pointsOf } from './flat';
import type { Piece } from './model';
import { noise } from './noise';
import { backdrop, card, SET_WIDTH } from './paper';

/** So many whole waves across the set, so that sets join end to end. */
const wave = (x: number, waves: number, phase = 0): number =>
  Math.sin((x / SET_WIDTH) * waves * 2 * Math.PI + phase);

/** The nearer two of the palette's four ridges, which are wooded. */
const DOWNS = [
  {
    range: 3,
    z: -62,
    trees: 44,
    height: (x: number) => 32 + 12 * wave(x, 3, 0.6) + 5 * wave(x, 9, 2),
  },
  {
    range: 2,
    z: -92,
    trees: 28,
    height: (x: number) => 68 + 17 * wave(x, 3, 4) + 9 * wave(x, 8),
  },
];

const MOUNTAINS = [
  { range: 1, z: -124, pitch: 170, low: 105, high: 165 },
  { range: 0, z: -152, pitch: 250, low: 170, high: 265 },
];

/** A ridge's colour, paling into mist toward its foot so that the one before it stands out. */
const misty = (range: number, top: number, foot: number): Pick<Piece, 'paint' | 'gradient' | 'weave'> => ({
  weave: WEAVES.ridges[range],
  paint: paintOf(({ ridges }) => ridges[range]),
  gradient: {
    to: paintOf(({ ridges, sky }) =>
      range ? blend(ridges[range], ridges[range - 1], 0.6) : blend(ridges[0], sky[3], 0.25),
    ),
    share: (_x, y) => (top - y) / (top - foot),
  },
});

/** A sheet folded down a crooked crease, so that one side takes the light, and capped with snow if it is high. */
function peak(x: number, height: number, z: number, range: number): Piece[] {
  const lean = (noise(x) - 0.5) * 0.3;
  const at = ([across, up, out]: number[]): Vector3 =>
    new Vector3(x + (across + lean * up) * height, up * height, z + out * height * 0.1);
  const [tip, left, right] = [
    [0, 1, 0.4],
    [-1.25, 0, 0],
    [1.2, 0, 0],
  ].map(at);
  const [shoulder, notch] = [
    [-0.36, 0.66, 0.2],
    [0.42, 0.6, 0.2],
  ].map(at);
  const [bend, foot] = [
    [-0.07, 0.62, 1],
    [0.2, 0, 1],
  ].map(at);
  const snowLine = [shoulder, bend, notch].map((point, i) => tip.clone().lerp(point, i === 1 ? 0.8 : 0.62));
  const facet = (corners: Vector3[], proud = 0): BufferGeometry => {
    const geometry = new BufferGeometry().setFromPoints(corners).translate(0, 0, proud);
    geometry.computeVertexNormals();
    return geometry;
  };
  const sunny = {
    ...misty(range, height, 0),
    paint: paintOf(({ ridges }) => blend(ridges[range], ridges[range + 2], 0.25)),
    weave: { ...WEAVES.ridges[range], shift: noise(x) },
    emission: 0.4,
    layer: 'scenery',
  } as const;
  const shady = { ...sunny, paint: paintOf(({ ridges }) => blend(ridges[range], ridges[range + 2], 0.7)) };
  const snow = (share: number): Omit<Piece, 'geometry'> => ({
    paint: paintOf(({ ridges, cloud }) => blend(ridges[range], cloud, share)),
    layer: 'scenery',
  });
  const caps = [
    { ...snow(0.6), geometry: facet([tip, snowLine[0], snowLine[1]], 0.3) },
    { ...snow(0.2), geometry: facet([tip, snowLine[1], snowLine[2]], 0.3) },
  ];
  return [
    ...(range === 0 ? caps : []),
    { ...sunny, geometry: facet([tip, shoulder, bend, shoulder, left, bend, left, foot, bend]) },
    { ...shady, geometry: facet([tip, bend, notch, bend, foot, notch, foot, right, notch]) },
  ];
}

function pine(x: number, y: number, height: number): Vector2[] {
  const side = [0.05, 0, 0.05, 0.2, 0.3, 0.18, 0.13, 0.46, 0.22, 0.45, 0.08, 0.72, 0.14, 0.71];
  const right = pointsOf(side).map((point) => new Vector2(point.x, -point.y));
  const left = right.map((point) => new Vector2(-point.x, point.y)).reverse();
  return [...right, new Vector2(0, 1), ...left].map((point) => point.multiplyScalar(height).add({ x, y }));
}

function downs({ range, z, trees, height }: (typeof DOWNS)[number]): Piece[] {
  const { paint, gradient, weave } = misty(range, height(0) + 10, 0);
  const xs = Array.from({ length: SET_WIDTH / 8 + 1 }, (_, i) => i * 8 - SET_WIDTH / 2);
  const skyline = xs.map((x) => new Vector2(x, height(x)));
  const outline = [new Vector2(SET_WIDTH / 2, -4), new Vector2(-SET_WIDTH / 2, -4), ...skyline];
  const grove = xs.filter((x, i) => i % 2 && Math.sin(x / 83 + range * 2) > 0.5 && noise(x + range) > 0.4);
  const pines = grove.map((x, i) =>
    card(pine(x, height(x) - 5, trees * (0.7 + noise(x) * 0.7)), z - 2 - (i % 2) * 3, paint),
  );
  return [card(outline, z, paint, { gradient, weave }), ...pines];
}

const mountains = ({ range, z, pitch, low, high }: (typeof MOUNTAINS)[number]): Piece[] =>
  Array.from({ length: Math.ceil(SET_WIDTH / pitch) + 1 }, (_, i) => {
    const x = (i + (noise(i + range * 40) - 0.5) * 0.5) * pitch - SET_WIDTH / 2;
    return peak(x, low + (high - low) * noise(i * 1.7 + range), z - (i % 2) * 12, range);
  }).flat();

/** Nearest first, so that less is shaded only to be covered. */
export const HILLS = backdrop(
  'hills',
  () => [...DOWNS.flatMap(downs), ...MOUNTAINS.flatMap(mountains)],
  true,
);
