import { expect, test } from 'vitest';
import { extra, level, spawned } from './levels.fixtures';
import { replayWitness } from './replay';

const wait = (ticks, ...hold) => ({ ticks, hold });
const replay = (fields, inputs, start = {}, every = 0) =>
  replayWitness(spawned(level(fields)), { window: { w: 1000, h: 560 }, ...start, inputs }, every);

test('frames run from tick 0 to the last, and the run ends at the win', () => {
  const { outcome, ticks, frames } = replay(
    { goal: { ox: 150, oy: 526, ow: 26, oh: 34 } },
    [wait(500, 'right')],
    {},
    10,
  );
  expect([outcome, ticks]).toEqual(['won', 29]);
  expect(frames.map((frame) => frame.tick)).toEqual([0, 10, 20, 29]);
  expect(frames[0]).toEqual({ tick: 0, x: 80, y: 530, vx: 0, vy: 0 });
});

test('a run may die, or be left unfinished', () => {
  expect(replay({ extras: [extra('spike', 150, 544, 50, 16)] }, [wait(99, 'right')]).outcome).toBe('died');
  expect(replay({}, [wait(0), wait(5)])).toMatchObject({ outcome: 'unfinished', ticks: 5 });
});

const smaller = (w) => ({ resize: { w, h: 560 } });

test.each([
  ['another window', [], [], { window: { w: 900, h: 560 } }, '/window'],
  ['a window too small', ['resize'], [], { window: { w: 319, h: 560 } }, '/window'],
  ['a resize on the way', ['resize'], [wait(1), smaller(992)], {}, '/inputs/1'],
  ['a resize of 9 px', ['drag'], [wait(1), smaller(991)], {}, '/inputs/1'],
  [
    'two resizes between two ticks',
    ['drag'],
    [wait(1), smaller(992), wait(0), smaller(984)],
    {},
    '/inputs/3',
  ],
  ['a change of scheme', [], [{ scheme: 'light' }], {}, '/inputs/0'],
  ['a start in the other scheme', [], [], { scheme: 'light' }, '/scheme'],
  ['a turn', ['scheme'], [wait(1), { turn: 1 }], {}, '/inputs/1'],
  ['a turn in the air', ['turn-standing'], [wait(1), wait(5, 'jump'), { turn: 1 }], {}, '/inputs/2'],
  ['two standing turns at once', ['turn-standing'], [wait(1), { turn: 1 }, { turn: 1 }], {}, '/inputs/2'],
])('refuses %s under the levers %j', (_name, levers, inputs, start, pointer) => {
  const extras = [extra('solid', 500, 100, 50, 14, { scheme: 'light' })];
  expect(replay({ levers, extras }, inputs, start).refusal).toMatchObject({
    code: 'witness/not-allowed',
    pointer,
  });
});

test.each([{ turn: 1 }, { scheme: 'light' }, smaller(992)])('refuses %j even after the win', (event) => {
  const goal = { ox: 150, oy: 526, ow: 26, oh: 34 };
  expect(replay({ goal }, [wait(500, 'right'), event])).toMatchObject({
    outcome: 'unfinished',
    refusal: { code: 'witness/not-allowed', pointer: '/inputs/1' },
  });
});

test('allows what the levers allow', () => {
  const inputs = [
    wait(1),
    smaller(892),
    wait(1),
    smaller(884),
    { scheme: 'light' },
    wait(1),
    { turn: 3 },
    wait(1),
  ];
  const result = replay({ levers: ['drag', 'scheme', 'turn-standing'] }, inputs, {
    window: { w: 900, h: 560 },
  });
  expect(result).toEqual({ outcome: 'unfinished', ticks: 4, frames: [] });
});
