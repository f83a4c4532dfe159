// One of everything that a theme must leave unmistakable, for the stories and the tests.
import type { LevelDocument } from '../../engine/level/document';
import { extra, roomWith } from '../canvas/scenes.fixtures';

const ledge = (column: number, y: number, mechanics = {}) =>
  extra('solid', { x: 16 + column * 156, y, w: 120, h: 14 }, mechanics);

/** Its extras, by name. */
export const PARADE = {
  high: ledge(0, 50),
  ice: ledge(1, 60, { ice: true }),
  crumble: ledge(2, 50, { crumble: true }),
  when: ledge(3, 80, { when: { minW: 400 } }),
  bounce: ledge(0, 130, { bounce: true }),
  conveyor: ledge(1, 140, { conveyor: true }),
  blink: ledge(2, 130, { blink: true }),
  middle: ledge(3, 190),
  day: ledge(1, 220, { scheme: 'light' }),
  night: ledge(1, 220, { scheme: 'dark' }),
  low: ledge(2, 300),
  spike: extra('spike', { x: 340, y: 284, w: 96, h: 16 }),
  orb: extra('orb', { x: 380, y: 200, w: 16, h: 16 }),
  wall: extra('solid', { x: 510, y: 240, w: 100, h: 80 }),
};

export const paradeLevel = (changes: Partial<LevelDocument> = {}): LevelDocument =>
  roomWith(Object.values(PARADE), {
    reference: { w: 640, h: 360 },
    floor: 'deadly',
    start: { x: 30, up: 80, w: 130 },
    goal: { ox: 540, oy: 156, ow: 26, oh: 34 },
    ...changes,
  });
