// An arched door that hangs from the origin: barred and padlocked while anything is wanted, then full of light.
import { TorusGeometry, Vector2 } from 'three';
import type { Recipe } from '../model-pool';
import { ballOf, prismOf } from './bodies';
import { paintOf } from './colour';
import { circle, fillOf, haloOf, pointsOf, roundedRect } from './flat';
import type { Piece } from './model';

export const DOOR = { w: 26, h: 34 };

const FRAME = paintOf(({ goal }) => goal.frame);
const OPEN = paintOf(({ goal }) => goal.open);
const LIGHT = paintOf(({ goal }) => goal.light);
const PRIZE = paintOf(({ prize }) => prize);

const recipe = (key: string, pieces: () => Piece[]): Recipe => ({
  key,
  rank: 'block',
  castsShadow: true,
  pieces,
});

function arch(inset: number): Vector2[] {
  const r = DOOR.w / 2 - inset;
  const curve = Array.from({ length: 13 }, (_, i) =>
    new Vector2(r, 0).rotateAround(new Vector2(), (i * Math.PI) / 12).add({ x: 13, y: -13 }),
  );
  return [new Vector2(13 + r, -DOOR.h), ...curve, new Vector2(13 - r, -DOOR.h)];
}

const doorway = (keystone: Piece['paint']): Piece[] => [
  { geometry: prismOf([...arch(0), ...arch(3.5).reverse()], 9, 0.7), paint: FRAME },
  {
    geometry: prismOf(pointsOf([9.5, -2, 16.5, -2, 15, 5, 11, 5]), 11, 0.5).translate(0, 0, 1),
    paint: keystone,
  },
  ...[-1.5, 22].map((x) => ({
    geometry: prismOf(roundedRect(x, 30, 5.5, 4, 1), 11, 0.5).translate(0, 0, 1),
    paint: FRAME,
  })),
];

export const SHUT_DOOR = recipe('shut door', () => [
  ...doorway(FRAME),
  { geometry: prismOf(arch(3), 2).translate(0, 0, -4), paint: paintOf(({ goal }) => goal.shut) },
  ...[8, 13, 18].map((x) => ({
    geometry: prismOf(roundedRect(x - 0.6, 4, 1.2, 30), 1).translate(0, 0, -2.5),
    paint: FRAME,
  })),
  { geometry: new TorusGeometry(3, 0.9, 6, 14).translate(13, -16.5, 0), paint: PRIZE, emission: 0.4 },
  { geometry: prismOf(roundedRect(8, 18, 10, 8, 2), 4, 0.8).translate(0, 0, 2), paint: PRIZE, emission: 0.4 },
  { geometry: fillOf(circle(13, 22, 1.3)).translate(0, 0, 2.1), paint: paintOf(({ player }) => player.ink) },
]);

export const OPEN_DOOR = recipe('open door', () => [
  ...doorway(OPEN),
  {
    geometry: prismOf(arch(3), 2).translate(0, 0, -4),
    paint: OPEN,
    gradient: { to: LIGHT, share: (_x, y) => -y / 30 },
    emission: 1,
  },
  { geometry: fillOf(arch(8)).translate(0, 0, -3.8), paint: '#ffffff', opacity: 0.75, emission: 1 },
  {
    geometry: haloOf(6, 8, 14, 22, 52).translate(0, 0, -7),
    paint: OPEN,
    emission: 1,
    opacity: 0.7,
    animation: { type: 'pulse', low: 0.7, period: 2.6 },
  },
]);

export const MOTE = recipe('mote', () => [{ geometry: ballOf(1), paint: OPEN, emission: 1 }]);

const socket = (): Piece => ({ geometry: new TorusGeometry(3.3, 0.7, 6, 16), paint: FRAME });

export const EMPTY_PIP = recipe('empty pip', () => [socket()]);
export const FULL_PIP = recipe('full pip', () => [
  socket(),
  { geometry: ballOf(3), paint: PRIZE, emission: 0.7 },
]);
