// The inside of the box. Its left, bottom corner is the origin; walls and floors are 1 px wide, to be stretched.
import { Float32BufferAttribute, PlaneGeometry, Vector2 } from 'three';
import { DEPTH } from '../projection';
import { prismOf } from './bodies';
import { blend, paintOf } from './colour';
import { haloOf } from './flat';
import type { Piece } from './model';
import { backdrop } from './scenery-models';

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
      emission: 0.45,
    };
  });
}

export const BACK_WALL = backdrop('back wall', () => skyBands((band) => band.translate(0, 0, -DEPTH.box)));

export const SIDE_WALLS = backdrop('side walls', () =>
  [0, 1].map((x): Piece => ({
    geometry: new PlaneGeometry(DEPTH.box, 1.7)
      .rotateY(x ? -Math.PI / 2 : Math.PI / 2)
      .translate(x, 0.75, -DEPTH.box / 2),
    paint: paintOf(({ ridges, solid }) => blend(ridges[3], solid.shade, 0.35)),
    gradient: { to: paintOf(({ ridges }) => ridges[0]), share: (_x, _y, z) => -z / DEPTH.box },
    layer: 'scenery',
    emission: 0.3,
  })),
);

const strip = (near: number, far: number): PlaneGeometry =>
  new PlaneGeometry(1, far - near).rotateX(-Math.PI / 2).translate(0.5, 0, -(near + far) / 2);

export const SOLID_FLOOR = backdrop('solid floor', () => {
  const turf = paintOf(({ solid }) => blend(solid.top, solid.shade, 0.25));
  const far = paintOf(({ solid, ridges }) => blend(solid.top, ridges[3], 0.8));
  return [
    {
      geometry: strip(0, 64),
      paint: turf,
      gradient: { to: far, share: (_x, _y, z) => -z / 64 },
      layer: 'scenery',
    },
    { geometry: strip(64, DEPTH.box), paint: far, layer: 'scenery' },
  ];
});

const LAVA = paintOf(({ lava }) => lava.body);
const CREST = paintOf(({ lava }) => lava.crest);

export const DEADLY_FLOOR = backdrop('deadly floor', () => {
  const heat = new PlaneGeometry(1, 90, 1, 6).translate(0.5, 45, -54);
  const { position } = heat.attributes;
  const fades = Array.from({ length: position.count }, (_, i) => (1 - position.getY(i) / 90) ** 2);
  heat.setAttribute('fade', new Float32BufferAttribute(fades, 1));
  return [
    { geometry: strip(0, DEPTH.box), paint: LAVA, emission: 1 },
    {
      geometry: heat,
      paint: paintOf(({ lava }) => blend(lava.body, lava.crest, 0.15)),
      emission: 1,
      opacity: 0.7,
    },
  ];
});

const WAVE = 40;
export const LAVA_TILE = WAVE * 6;

/** Rows of cut-out flames that slide past each other, like a toy theatre's sea. Tiles join end to end. */
export const LAVA_WAVES = backdrop('lava waves', () => {
  const rows = [-2, -18, -34, -50].map((z, row): Piece => {
    const crest = Array.from({ length: 61 }, (_, i) => {
      const x = (i * LAVA_TILE) / 60;
      return new Vector2(x, 11 - 7 * Math.abs(Math.sin((x / WAVE) * Math.PI)));
    });
    const outline = [new Vector2(LAVA_TILE, -3), new Vector2(0, -3), ...crest];
    return {
      geometry: prismOf(outline, 2).translate(row * 13 - WAVE, 0, z),
      paint: paintOf(({ lava }) => blend(lava.body, '#5a0a28', row * 0.1)),
      gradient: { to: CREST, share: (_x, y) => (y - 2) / (9 + row * 2) },
      emission: 1,
      animation: { type: 'scroll', axis: 'x', speed: (row % 2 ? -1 : 1) * (20 - row * 3), every: WAVE },
    };
  });
  const embers = [
    [30, 26],
    [95, 44],
    [150, 20],
    [205, 36],
  ].map(([x, y], i): Piece => ({
    geometry: haloOf(x, -y, 2, 2, 4).translate(0, 0, -24),
    paint: CREST,
    emission: 1,
    animation: { type: 'pulse', low: 0, period: 1.5 + i * 0.37, phase: i * 0.4 },
  }));
  return [...rows, ...embers];
});
