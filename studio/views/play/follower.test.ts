import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf } from '../../engine/maths/geometry';
import { createFollower } from './follower';

const WORLD = { w: 10_000, h: 3000 };
const SCROLL = { w: 1000, h: 500 };
const RUN_PX_PER_TICK = 260 / 120;

function film({ calm = false, quarter = 0 } = {}) {
  const follow = createFollower();
  const screenAt = (tick, x, y = 1500, grounded = true) =>
    follow({ tick, quarter, window: WORLD, player: { x, y, grounded } }, SCROLL, calm);
  /** The middle of the screen at each of so many frames, two ticks apart. */
  const shots = (frames, at) =>
    Array.from({ length: frames }, (_, frame) => centreOf(screenAt(...at(2 * frame))));
  return { screenAt, shots };
}
const running = (tick) => [tick, 2000 + tick * RUN_PX_PER_TICK];

test('it holds still for a shuffle and for a jump', () => {
  const { shots } = film();
  const hop = (tick) => [tick, 2000 + 50 * Math.sin(tick / 9), 1500 - 110 * Math.sin(tick / 32), tick === 0];
  for (const centre of shots(50, hop)) expect(centre).toEqual({ x: 2000, y: 1500 });
});

test('it gets ahead of a runner without a jolt, and ahead of a rewind too', () => {
  const { shots } = film();
  const out = shots(200, running);
  expect(out.at(-1).x - running(398)[1]).toBeGreaterThan(80);
  for (let frame = 1; frame < out.length; frame++) expect(out[frame].x - out[frame - 1].x).toBeLessThan(20);
  const back = shots(150, (ticks) => running(398 - ticks));
  expect(back.at(-1).x - running(100)[1]).toBeLessThan(-80);
});

test('under a quarter turn, it looks along the way that is then level', () => {
  const { shots } = film({ quarter: 1 });
  const { x, y } = shots(200, (tick) => [tick, 2000, 1000 + tick * RUN_PX_PER_TICK]).at(-1);
  expect(x).toBeCloseTo(2000);
  expect(y).toBeGreaterThan(1000 + 398 * RUN_PX_PER_TICK);
});

test('with reduced motion, it stops when the player does', () => {
  const rest = (options) => {
    const { shots } = film(options);
    shots(40, running);
    return new Set(shots(20, (ticks) => [80 + ticks, running(78)[1]]).map(({ x }) => x)).size;
  };
  expect([rest({ calm: true }), rest()]).toEqual([1, 20]);
});

test.each([
  ['a retry', 0, 2500],
  ['a return to a checkpoint', 400, 2000],
  ['a scrub', 3000, 8000],
])('it cuts on %s', (_name, tick, x) => {
  const { shots, screenAt } = film();
  shots(200, running);
  expect(centreOf(screenAt(tick, x)).x).toBe(x);
});

test('whatever happens, the screen is in the world and the player is on it', () => {
  const move = fc.tuple(...[20, 700, 400].map((most) => fc.integer({ min: -most, max: most })), fc.boolean());
  const holds = fc.property(fc.array(move), fc.boolean(), fc.nat(3), (moves, calm, quarter) => {
    const { screenAt } = film({ calm, quarter });
    let [tick, x, y] = [500, 600, 2800];
    for (const [ticks, dx, dy, grounded] of moves) {
      [tick, x, y] = [tick + ticks, Math.max(1, x + dx), Math.min(WORLD.h - 1, y + dy)];
      const screen = screenAt(tick, x, y, grounded);
      expect(screen).toMatchObject(SCROLL);
      expect(Math.min(screen.x, screen.y, WORLD.h - screen.y - screen.h)).toBeGreaterThan(-1e-6);
      expect(
        Math.min(x - screen.x, y - screen.y, screen.x + screen.w - x, screen.y + screen.h - y),
      ).toBeGreaterThan(0);
    }
  });
  fc.assert(holds, { seed: 7, numRuns: 60 });
});
