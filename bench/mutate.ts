// Generated levels, changed at random, on which the solver is held to whatever the plain beam solves.
import { buildLevel } from '../studio/engine/level/build';
import type { Extra, LevelDocument, Step } from '../studio/engine/level/document';
import { openingScheme } from '../studio/engine/level/levers';
import { createRandom, type Random } from '../studio/engine/maths/random';
import { builderErrors } from '../studio/engine/repair/standing';
import { proveLevel } from '../studio/engine/solver/prove';
import { builtInRegistry } from '../studio/hosts/built-in-registry';
import { generateLevel } from '../studio/hosts/generator';
import { plainBeam } from './plain-beam';

const whole = (random: Random, low: number, high: number): number => Math.round(random.between([low, high]));
const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random.next() * items.length)];

/** `assisted` lets a jump be harder than the builder allows, up to and past what can be made. */
const STEP_CHANGES: ((step: Step, random: Random) => Step)[] = [
  ({ gap = 0 }, random) => ({ gap: gap + whole(random, -30, 30) }),
  ({ rise = 0 }, random) => ({ rise: rise + whole(random, -30, 30) }),
  ({ gap = 0, w = 0 }, random) => {
    const lost = whole(random, 0, Math.max(0, w - 10));
    return { gap: gap + lost, w: Math.max(10, w - lost), assisted: true };
  },
  (_, random) => ({ rise: whole(random, 70, 110), assisted: true }),
  (_, random) => ({ [pick(random, ['ice', 'bounce', 'crumble', 'orb'])]: true }),
  (_, random) => ({ conveyor: { speed: whole(random, -300, 300) } }),
  (_, random) => ({ blink: { period: whole(random, 10, 30) / 10, duty: whole(random, 2, 7) / 10 } }),
  (_, random) => ({
    motion: { dx: whole(random, 0, 50), dy: whole(random, 0, 40), period: whole(random, 15, 40) / 10 },
    assisted: true,
  }),
];

const EXTRAS: ((x: number, y: number, random: Random) => Extra)[] = [
  (ox, y, random) => ({ kind: 'spike', rect: { ox, oy: y - 16, ow: whole(random, 16, 60), oh: 16 } }),
  (ox, y, random) => ({ kind: 'solid', rect: { ox, oy: y - whole(random, 40, 130), ow: 26, oh: 70 } }),
  (ox, y, random) => ({
    kind: 'wind',
    rect: { ox, oy: y - 120, ow: 200, oh: 120 },
    wind: { force: whole(random, -1800, 1800) },
  }),
  (ox, y, random) => ({ kind: 'orb', rect: { ox, oy: y - whole(random, 30, 150), ow: 16, oh: 16 } }),
];

/** One of the 240 levels that the generator's test proves, with one to three changes. */
export function mutation(number: number): LevelDocument {
  const random = createRandom(number);
  const tier = 1 + (number % 12);
  const level = generateLevel(tier * 1000 + whole(random, 0, 19), tier);
  const steps = level.steps ?? level.segments![0].steps;
  for (let left = whole(random, 1, 3); left > 0; left--) {
    const at = whole(random, 0, steps.length - 1);
    const { x, y, w } = buildLevel(level, builtInRegistry).path.steps[at].rect;
    if (random.next() < 0.7) Object.assign(steps[at], pick(random, STEP_CHANGES)(steps[at], random));
    else (level.extras ??= []).push(pick(random, EXTRAS)(x + whole(random, -30, w), y, random));
  }
  return level;
}

export type Finding = 'refused' | 'accepted' | 'solved by neither' | 'MISSED';

/** The beam's answer matters only where the solver has none. */
export function tryMutation(number: number): Finding {
  const level = mutation(number);
  const built = buildLevel(level, builtInRegistry);
  if (builderErrors(built).length > 0) return 'refused';
  if (proveLevel(built).verdict === 'accepted') return 'accepted';
  return plainBeam(built, level.reference, openingScheme(level)).isSolved ? 'MISSED' : 'solved by neither';
}
