// The player: a small fox-eared spirit in a long scarf. It faces the eye, with its feet on the origin.
import { CapsuleGeometry, ConeGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { PALETTES } from '../../palette';
import type { Recipe } from '../model-pool';
import { ballOf } from './bodies';
import { blend, paintOf, type Coat } from './colour';
import { haloOf, pointsOf, strokeOf } from './flat';
import type { Piece } from './model';

export type Eyes = 'open' | 'shut' | 'happy' | 'dazed';

export interface Figure {
  body: Recipe;
  /** Each of these three is centred on the origin. */
  ear: Recipe;
  foot: Recipe;
  scarfLink: Recipe;
  eyes: Record<Eyes, Recipe>;
}

const HEAD = { y: 18.2, rx: 10.4, ry: 7.8, rz: 8.6 };
const OUTLINE = 0.85;

/** The same surface, a little larger and inside out, of which only a rim shows: an ink outline. */
function hullOf(geometry: BufferGeometry): BufferGeometry {
  const hull = geometry.clone();
  const { position, normal } = hull.attributes;
  position.array.forEach((value, index) => (position.array[index] = value + normal.array[index] * OUTLINE));
  hull.index!.array.reverse();
  return hull;
}

/** Lays something small, which faces the eye, on the front of the head. */
function onFace(geometry: BufferGeometry, x: number, y: number, proud = 0): BufferGeometry {
  const z = HEAD.rz * Math.sqrt(1 - (x / HEAD.rx) ** 2 - (y / HEAD.ry) ** 2);
  return geometry
    .rotateX(-y / HEAD.ry)
    .rotateY((x / HEAD.rx) * 0.9)
    .translate(x, HEAD.y + y, z + proud);
}

const EYE_LINES: Record<Exclude<Eyes, 'open'>, number[][]> = {
  shut: [[-1.8, 0.3, 0, 1, 1.8, 0.3]],
  happy: [[-1.8, 0.8, 0, -1.3, 1.8, 0.8]],
  dazed: [-1.6, 1.6].map((x) => [x, -1.6, -x, 1.6]),
};

function figureOf(name: string, colours: Record<'body' | 'ink' | 'scarf', Coat>, opacity: number): Figure {
  const layer = opacity < 1 ? 'glass' : undefined;
  const recipe = (part: string, pieces: () => Piece[]): Recipe => ({
    key: `${name} ${part}`,
    rank: 'player',
    castsShadow: opacity === 1,
    pieces: () => pieces().map((piece) => ({ layer, ...piece })),
  });
  const fur = (geometry: BufferGeometry): Piece => ({
    geometry,
    paint: colours.body,
    emission: 0.45,
    opacity,
  });
  const wool = (geometry: BufferGeometry): Piece => ({ geometry, paint: colours.scarf, emission: 0.35 });
  const ink = (geometry: BufferGeometry): Piece => ({ geometry, paint: colours.ink, emission: 1 });
  const inked = (...bodies: BufferGeometry[]): Piece[] => [
    ...bodies.map(fur),
    ...bodies.map(hullOf).map(ink),
  ];
  const eyePieces = (eyes: Eyes, x: number): Piece[] =>
    eyes === 'open'
      ? [
          ink(onFace(ballOf(1.6, 2.5, 0.8), x, 0.6)),
          { ...ink(onFace(ballOf(0.6), x + 0.4, 1.6, 0.6)), paint: '#ffffff' },
        ]
      : EYE_LINES[eyes].map((points) => ink(onFace(strokeOf(pointsOf(points), 1.3), x, 0.6, 0.4)));
  const eyesOf = (eyes: Eyes): Recipe => recipe(eyes, () => [-3.9, 3.9].flatMap((x) => eyePieces(eyes, x)));
  return {
    body: recipe('body', () => [
      wool(
        new TorusGeometry(7.2, 2.3, 8, 20)
          .rotateX(Math.PI / 2)
          .scale(1.06, 1, 0.95)
          .translate(0, 11, 0),
      ),
      ...inked(
        ballOf(HEAD.rx, HEAD.ry, HEAD.rz).translate(0, HEAD.y, 0),
        ballOf(7.4, 6, 6.4).translate(0, 8.4, 0),
      ),
      ...[-6.4, 6.4].map((x) => ({
        ...fur(onFace(ballOf(1.7, 1.1, 0.4), x, -2.2)),
        paint: blend(PALETTES.light.player.body, PALETTES.light.player.scarf, 0.55),
      })),
    ]),
    ear: recipe('ear', () => [
      wool(new ConeGeometry(2, 5, 8).scale(1, 1, 0.5).rotateX(-0.3).translate(0, -0.5, 1.3)),
      ...inked(new ConeGeometry(3.9, 8.4, 10).scale(1, 1, 0.7)),
    ]),
    foot: recipe('foot', () => inked(ballOf(2.5, 1.8, 3.2))),
    scarfLink: recipe('scarf', () => [wool(new CapsuleGeometry(1.9, 2.4, 3, 8).rotateZ(Math.PI / 2))]),
    eyes: { open: eyesOf('open'), shut: eyesOf('shut'), happy: eyesOf('happy'), dazed: eyesOf('dazed') },
  };
}

const GHOST_LIGHT = paintOf(({ player }) => player.ghost);

export const LIVING = figureOf(
  'living',
  {
    body: paintOf(({ player }) => player.body),
    ink: paintOf(({ player }) => player.ink),
    scarf: paintOf(({ player }) => player.scarf),
  },
  1,
);

/** The same figure, made of one colour of light. */
export const GHOST = figureOf(
  'ghost',
  {
    body: { light: PALETTES.light.player.body, dark: PALETTES.dark.player.ghost },
    ink: GHOST_LIGHT,
    scarf: GHOST_LIGHT,
  },
  0.45,
);

/** Keeps the player easy to find at night. */
export const AURA: Recipe = {
  key: 'aura',
  rank: 'player',
  pieces: () => [{ geometry: haloOf(-6, -21, 12, 12, 36), paint: GHOST_LIGHT, emission: 1, opacity: 0.2 }],
};
