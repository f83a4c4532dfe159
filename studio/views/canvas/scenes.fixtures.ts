// Small levels on the real engine, for the stories and the tests.
import { buildLevel } from '../../engine/level/build';
import type { Extra, LevelDocument, Scheme } from '../../engine/level/document';
import type { Rect } from '../../engine/maths/geometry';
import { PlaySession } from '../../engine/runtime/play-session';
import { builtInRegistry } from '../../hosts/built-in-registry';

export const extra = (kind: string, { x, y, w, h }: Rect, mechanics: object = {}): Extra => ({
  kind,
  rect: { ox: x, oy: y, ow: w, oh: h },
  ...mechanics,
});

/** A 320 by 240 window with the player on the floor and the goal out of sight. Extras are blocks 1 and on. */
export const roomWith = (extras: Extra[], changes: Partial<LevelDocument> = {}): LevelDocument => ({
  kind: 'level',
  version: 1,
  id: 'room',
  reference: { w: 320, h: 240 },
  start: { x: 24, up: 0 },
  steps: [],
  goal: { ox: -200, ow: 26, oh: 34 },
  extras,
  ...changes,
});

export const openLevel = (level: LevelDocument, scheme: Scheme = 'dark'): PlaySession =>
  new PlaySession(buildLevel(level, builtInRegistry), level.reference, scheme);
