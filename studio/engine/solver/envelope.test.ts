import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examples, extra, level, spawned } from '../level/levels.fixtures';
import { Envelope } from './envelope';

const mechanics = fc.constantFrom(
  {},
  {},
  {},
  { bounce: true },
  { bounce: { speed: 600 } },
  { conveyor: { speed: 900 } },
  { blink: { period: 0.7 } },
  { motion: { dx: 40, dy: 30, period: 1 } },
  { scheme: 'light' },
);
const place = [fc.nat(380), fc.nat(300), fc.integer({ min: 2, max: 140 }), fc.integer({ min: 2, max: 140 })];
const block = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('solid'), ...place, mechanics) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('spike'), ...place) },
);
const scattered = fc
  .record({
    blocks: fc.array(block, { minLength: 2, maxLength: 8 }),
    physics: fc.constantFrom(
      {},
      { runSpeed: 900, airAcceleration: 9000 },
      { maxFallSpeed: 100 },
      { coyoteTime: 0.5 },
    ),
  })
  .map(({ blocks, physics }) =>
    level({
      reference: { w: 420, h: 340 },
      levers: ['scheme'],
      physics,
      extras: blocks.map((args) => (extra as any)(...args)),
    }),
  );
const unturned = examples().filter(
  ({ segments, levers }) => !segments && !levers?.some((lever) => ['drag', 'turn', 'panes'].includes(lever)),
);

test('no run ever leaves the envelope', () => {
  const moves = fc.array(fc.tuple(fc.nat(8), fc.integer({ min: 1, max: 50 })), {
    minLength: 60,
    maxLength: 60,
  });
  fc.assert(
    fc.property(fc.oneof(scattered, scattered, fc.constantFrom(...unturned)), moves, (document, script) => {
      const simulation = spawned(document);
      const { world } = simulation;
      const envelope = Envelope.of(world);
      for (const [keys, ticks] of script) {
        const safe = simulation.state.slice();
        if (keys === 8 && document.levers?.includes('scheme'))
          simulation.setScheme(ticks % 2 ? 'light' : 'dark');
        for (let tick = 0; tick < ticks && simulation.playing; tick++) {
          simulation.tick(keys & 7);
          if (simulation.playing && !envelope.includes({ x: world.x, y: world.y, w: 0, h: 0 })) return false;
        }
        if (!simulation.playing) simulation.loadFrom(safe, 0);
      }
      return true;
    }),
    { seed: 6, numRuns: 200 },
  );
});

test('it ends at a wall, and a jump above the highest foothold', () => {
  const envelope = Envelope.of(spawned(level({ extras: [extra('solid', 400, 400, 26, 160)] })).world);
  const includes = (x, y) => envelope.includes({ x, y, w: 0, h: 0 });
  expect([includes(370, 530), includes(200, 432), includes(200, 400), includes(430, 530)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('there is none where the player can turn', () => {
  expect(Envelope.of(spawned(level({ levers: ['turn-standing'] })).world)).toBeUndefined();
});
