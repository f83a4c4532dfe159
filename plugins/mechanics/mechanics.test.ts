import { expect, test } from 'vitest';
import { captureSnapshot } from '../../studio/engine/level/capture';
import { extra, hold, level, spawned } from '../../studio/engine/level/levels.fixtures';

/** The player stands at (80, 370) on a long platform with these mechanics. */
const standingOn = (mechanics, ...others) =>
  spawned(
    level({
      start: { x: 66, up: 160, w: 1 },
      extras: [extra('solid', 70, 400, 600, 14, mechanics), ...others],
    }),
  );
const presence = (simulation) =>
  captureSnapshot(simulation)
    .blocks.slice(2)
    .map((block) => block.present);
const outcomeOf = (simulation) => captureSnapshot(simulation).outcome;

test('ice slows acceleration and braking', () => {
  const simulation = standingOn({ ice: true });
  hold(simulation, 1);
  expect(hold(simulation, 12, 'right').vx).toBeCloseTo(70);
  expect(hold(simulation, 12).vx).toBeCloseTo(58);
});

test('a mechanic set to false is off', () => {
  const simulation = standingOn({ conveyor: false });
  expect(hold(simulation, 60).x).toBe(80);
});

test('a conveyor shifts the player, and gives it no speed', () => {
  expect(hold(standingOn({ conveyor: true }), 121)).toMatchObject({ x: expect.closeTo(210), vx: 0 });
  expect(hold(standingOn({ conveyor: { speed: -60 } }), 13).x).toBeCloseTo(74);
});

test('a bounce needs a fall, and then throws the player at 980 px/s', () => {
  const simulation = standingOn({ bounce: true });
  expect(hold(simulation, 20).grounded).toBe(true);
  hold(simulation, 40, 'jump');
  while (simulation.world.vy > 0) hold(simulation, 1, 'jump');
  expect(simulation.world).toMatchObject({ vy: -980, y: 370, grounded: false });
});

test('a moving platform carries the player along its sine', () => {
  const simulation = standingOn({ motion: { dx: 40, dy: -20, period: 2 } });
  hold(simulation, 2);
  const start = simulation.world.x - 40 * Math.sin(Math.PI / 60);
  expect(hold(simulation, 58)).toMatchObject({
    x: expect.closeTo(start + 40),
    y: expect.closeTo(350),
    grounded: true,
  });
});

test('a blinking block is there for its duty, from its phase', () => {
  const simulation = standingOn(
    {},
    extra('solid', 800, 100, 50, 14, { blink: { period: 1, duty: 0.25, phase: 0.5 } }),
  );
  const seen = [10, 55, 30, 90].map((ticks) => (hold(simulation, ticks), presence(simulation)[1]));
  expect(seen).toEqual([false, true, false, true]);
});

test('a crumbling platform goes 0.45 s after the first landing, though the player has left', () => {
  const simulation = standingOn({ crumble: true });
  hold(simulation, 1);
  hold(simulation, 52, 'jump');
  expect(presence(simulation)).toEqual([true]);
  hold(simulation, 3, 'jump');
  expect(presence(simulation)).toEqual([false]);
  expect(hold(simulation, 200).y).toBe(530);
});

test('landing on a second crumbling platform removes the first at once', () => {
  const slow = { crumble: { delay: 5 } };
  const simulation = spawned(
    level({
      start: { x: 66, up: 160, w: 1 },
      extras: [extra('solid', 70, 400, 30, 14, slow), extra('solid', 100, 420, 300, 14, slow)],
    }),
  );
  hold(simulation, 45, 'right');
  expect(presence(simulation)).toEqual([false, true]);
});

test('wind builds without limit in the air, and not against a held direction', () => {
  const windy = level({
    start: { x: 66, up: 500, w: 1 },
    extras: [extra('wind', 0, 0, 1000, 560, { wind: { force: 1200 } })],
  });
  expect(hold(spawned(windy), 60).vx).toBeCloseTo(600);
  expect(hold(spawned(windy), 60, 'right').vx).toBeCloseTo(270);
});

test('spikes kill on overlap, and not on a touch of edges', () => {
  const simulation = spawned(level({ extras: [extra('spike', 102, 544, 50, 16)] }));
  hold(simulation, 5);
  expect(outcomeOf(simulation)).toBe('playing');
  hold(simulation, 1, 'right');
  expect(outcomeOf(simulation)).toBe('dead-spike');
});

test('a chasing blade follows while raised, and holds its aim as it strikes', () => {
  const blade = extra('spike', 0, 100, 24, 100, { chase: true, motion: { dy: 50, period: 2, phase: 0.5 } });
  const simulation = spawned(level({ extras: [blade] }));
  const bladeX = () => captureSnapshot(simulation).blocks[1].x;
  const { x } = hold(simulation, 60, 'right');
  hold(simulation, 1, 'right');
  expect(bladeX()).toBeCloseTo(x - 1);
  hold(simulation, 62, 'right');
  const aimed = bladeX();
  hold(simulation, 100, 'right');
  expect(bladeX()).toBe(aimed);
});

test('the goal is shut until every orb is held', () => {
  const simulation = spawned(
    level({ goal: { ox: 120, oy: 526, ow: 26, oh: 34 }, extras: [extra('orb', 220, 540, 16, 16)] }),
  );
  hold(simulation, 70, 'right');
  expect(captureSnapshot(simulation)).toMatchObject({ outcome: 'playing', wanted: 0, wantedAtStart: 1 });
  hold(simulation, 90, 'left');
  expect(outcomeOf(simulation)).toBe('won');
});

test('"when" includes its limits, and reads the real window after a turn', () => {
  const document = level({
    extras: [extra('solid', 0, 0, 9, 9), extra('solid', 500, 99, 9, 9, { when: { minW: 900, maxH: 560 } })],
  });
  const existsAt = (w, h) => {
    const simulation = spawned(document, { w, h });
    simulation.turn(1);
    return presence(simulation)[0];
  };
  expect([existsAt(900, 560), existsAt(899, 560), existsAt(900, 561)]).toEqual([true, false, false]);
});

test('a platform of one scheme drops the player when the scheme changes', () => {
  const simulation = standingOn({ scheme: 'dark' });
  expect(hold(simulation, 10).y).toBe(370);
  simulation.setScheme('light');
  expect(hold(simulation, 100).y).toBe(530);
});
