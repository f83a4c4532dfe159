// The inside of the box. Its left, bottom corner is the origin; walls and floors are 1 px wide, to be stretched.
import { Float32BufferAttribute, PlaneGeometry, Vector2 } from 'three';
import { WEAVES } from '../../palette';
import { DEPTH } from '../projection';
import { blend, paintOf } from './colour';
import { circle, fillOf, strokeOf } from './flat';
import { growth } from './growth';
import type { Piece } from './model';
import { backdrop } from './paper';

/** The heights at which the sky has each of its colours, as shares of the window's. */
const SKY_STOPS = [1.05, 0.68, 0.4, 0.14];

function skyBands(place: (band: PlaneGeometry) => Piece['geometry']): Piece[] {
  const stops = [1.6, ...SKY_STOPS, -0.1];
  return stops.slice(1).map((bottom, band) => {
    const top = stops[band];
    const colour = (index: number): Piece['paint'] =>
      paintOf(({ sky }) => sky[Math.max(0, Math.min(3, index))]);
    return {
      geometry: place(new PlaneGeometry(1, top - bottom).translate(0.5, (top + bottom) / 2, 0)),
      paint: colour(band),
      gradient: { to: colour(band - 1), share: (_x, y) => (y - bottom) / (top - bottom) },
      layer: 'scenery',
      weave: WEAVES.sky,
      emission: 0.58,
    };
  });
}

export const BACK_WALL = backdrop('back wall', () => skyBands((band) => band.translate(0, 0, -DEPTH.box)));

export const SIDE_WALLS = backdrop('side walls', () =>
  [0, 1].map((x): Piece => ({
    geometry: new PlaneGeometry(DEPTH.box, 1.7)
      .rotateY(x ? -Math.PI / 2 : Math.PI / 2)
      .translate(x, 0.75, -DEPTH.box / 2),
    paint: paintOf(({ ridges, solid }) => blend(ridges[3], solid.shade, 0.2)),
    gradient: { to: paintOf(({ ridges }) => ridges[0]), share: (_x, _y, z) => -z / DEPTH.box },
    layer: 'scenery',
    weave: WEAVES.sky,
    emission: 0.3,
  })),
);

const strip = (near: number, far: number): PlaneGeometry =>
  new PlaneGeometry(1, far - near).rotateX(-Math.PI / 2).translate(0.5, 0, -(near + far) / 2);

/** The ground between the hills, which shows in a small window. */
const valley = (near: number): Piece => ({
  geometry: strip(near, DEPTH.box),
  paint: paintOf(({ ridges }) => ridges[3]),
  layer: 'scenery',
});

/** A pavement of the theme's material, with its accent along the front. */
const pavement = (): Piece[] => [
  {
    geometry: strip(0, 3),
    paint: paintOf(({ solid }) => blend(solid.top, solid.shade, 0.35)),
    layer: 'scenery',
  },
  {
    geometry: strip(3, 64),
    paint: paintOf(({ solid }) => solid.shade),
    gradient: {
      to: paintOf(({ solid, ridges }) => blend(solid.shade, ridges[3], 0.3)),
      share: (_x, _y, z) => -z / 64,
    },
    weave: WEAVES.solid,
    layer: 'scenery',
  },
];

export const SOLID_FLOOR = backdrop('solid floor', (isDressed) => {
  if (isDressed) return [...pavement(), valley(64)];
  const turf = paintOf(({ solid }) => blend(solid.top, solid.shade, 0.3));
  const far = paintOf(({ solid, ridges }) => blend(blend(solid.top, solid.shade, 0.78), ridges[3], 0.25));
  return [
    {
      geometry: strip(0, 64),
      paint: turf,
      gradient: { to: far, share: (_x, _y, z) => -z / 64 },
      layer: 'scenery',
    },
    valley(64),
  ];
});

export const VERGE_TILE = 420;

/** Grass along the back of the solid floor. */
export const VERGE = backdrop('verge', (isDressed) =>
  (isDressed ? [] : growth(VERGE_TILE)).map((piece) => ({
    ...piece,
    geometry: piece.geometry.scale(1, 1.3, 1).translate(0, 0, -20),
  })),
);

const LAVA = paintOf(({ lava }) => lava.body);
const CREST = paintOf(({ lava }) => lava.crest);

export const DEADLY_FLOOR = backdrop('deadly floor', () => {
  const heat = new PlaneGeometry(1, 90, 1, 6).translate(0.5, 45, -41);
  const { position } = heat.attributes;
  const fades = Array.from({ length: position.count }, (_, i) => (1 - position.getY(i) / 90) ** 2);
  heat.setAttribute('fade', new Float32BufferAttribute(fades, 1));
  return [
    { geometry: strip(0, 40), paint: LAVA, emission: 1 },
    valley(40),
    {
      geometry: heat,
      paint: paintOf(({ lava }) => blend(lava.body, lava.crest, 0.15)),
      emission: 1,
      opacity: 0.6,
    },
  ];
});

const WAVE = 40;
export const LAVA_TILE = WAVE * 6;

/** Rows of cut-out flames that slide past each other, like a toy theatre's sea. Tiles join end to end. */
export const LAVA_WAVES = backdrop('lava waves', () => {
  const rows = [-2, -20, -38].flatMap((z, row): Piece[] => {
    const crest = Array.from({ length: 61 }, (_, i) => {
      const x = (i * LAVA_TILE) / 60;
      return new Vector2(x, 11 - 7 * Math.abs(Math.sin((x / WAVE) * Math.PI)));
    });
    const outline = [new Vector2(LAVA_TILE, -3), new Vector2(0, -3), ...crest];
    const animation = {
      type: 'scroll',
      axis: 'x',
      speed: (row % 2 ? -1 : 1) * (20 - row * 3),
      every: WAVE,
    } as const;
    const heat = (share: number): Piece['paint'] =>
      paintOf(({ lava }) => blend(lava.body, lava.crest, share));
    const x = row * 13 - WAVE;
    return [
      {
        geometry: fillOf(outline).translate(x, 0, z),
        paint: paintOf(({ lava }) => blend(lava.body, '#4a0620', 0.1 + row * 0.33)),
        gradient: { to: heat(0.3 - row * 0.13), share: (_x, y) => (y - 2) / 9 },
        emission: 1,
        animation,
      },
      {
        geometry: strokeOf(crest, 1.6).translate(x, 0, z + 0.2),
        paint: heat(1 - row * 0.3),
        emission: 1,
        animation,
      },
    ];
  });
  const embers = [
    [30, 26],
    [95, 44],
    [150, 20],
    [205, 36],
  ].map(([x, y], i): Piece => ({
    geometry: fillOf(circle(x, -y, 1 + (i % 2) * 0.6)).translate(0, 0, -24),
    paint: CREST,
    emission: 1,
    animation: { type: 'pulse', low: 0, period: 1.5 + i * 0.37, phase: i * 0.4 },
  }));
  return [...rows, ...embers];
});
