import { describe, expect, test } from 'vitest';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { Game } from './game';
import { Pilot } from './pilot';

const FLAT = {
  kind: 'level',
  version: 1,
  id: 'flat',
  reference: { w: 800, h: 400 },
  start: { x: 40 },
  steps: [{ rise: 50, gap: 60 }],
};
const SPIKE = { kind: 'spike', rect: { ay: 1, ox: 120, oy: -16, ow: 40, oh: 16 } };

async function opened(changes = {}, audience = 'author') {
  const runtime = createRuntime(builtInRegistry, async () => {});
  const [calls, told] = [[], []];
  const logged = {
    open: (level, at) => (calls.push('open'), runtime.open(level, at)),
    act: (action) => (calls.push(action.type), runtime.act(action)),
  };
  const game = new Game(logged, audience === 'author', {
    changed() {},
    failed: (failure) => told.push(failure),
  });
  const pilot = new Pilot(game, audience === 'player', {
    pressed() {},
    tell: (message) => told.push(message),
  });
  const level = { ...FLAT, ...changes };
  await game.open(level);
  let nowMs = 0;
  const settled = async () => {
    while (!game.idle) await Promise.resolve();
    return game.shown.current;
  };
  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await settled().then(() => pilot.step((nowMs += 1000 / 60)));
    return settled();
  };
  const tap = (control) => [control, undefined].forEach((held) => pilot.controls.set('tap', held));
  return { game, pilot, level, calls, told, settled, frames, tap };
}

describe('opening', () => {
  test("keeps the size and scheme through an edit, unless the level's own changed", async () => {
    const { game, level, settled } = await opened();
    game.resize({ w: 640, h: 480 });
    game.setScheme('light');
    await game.open({ ...level, steps: [] });
    expect(await settled()).toMatchObject({ window: { w: 640, h: 480 }, scheme: 'light' });
    await game.open({ ...level, reference: { w: 900, h: 500 } });
    expect(await settled()).toMatchObject({ window: { w: 900, h: 500 }, scheme: 'light' });
    await game.open({ ...level, id: 'another' });
    expect(await settled()).toMatchObject({ window: level.reference, scheme: 'dark' });
  });

  test('a burst of edits reaches the runtime once, as the last of them', async () => {
    const { game, level, calls } = await opened();
    await Promise.all([100, 110, 120].map((x) => game.open({ ...level, start: { x } })));
    expect(calls).toEqual(['open', 'open']);
    expect(game.shown.scene.spawn.x).toBe(131);
  });

  test('a level that the runtime fails on is reported, and the next one opens', async () => {
    const { game, level, told } = await opened();
    await game.open({ ...level, start: undefined });
    expect(told).toHaveLength(1);
    await game.open({ ...level, start: { x: 100 } });
    expect(game.shown.scene.spawn.x).toBe(111);
  });
});

describe('levers', () => {
  test('an author previews any size, but plays a level with no lever at its reference', async () => {
    const { game, level, settled } = await opened();
    game.resize({ w: 5, h: 480 });
    expect((await settled()).window).toEqual({ w: 320, h: 480 });
    game.respawn('playing');
    expect((await settled()).window).toEqual(level.reference);
    game.respawn('stopped');
    expect((await settled()).window).toEqual({ w: 320, h: 480 });
  });

  test('a player has only those of the level', async () => {
    const { game, level, frames, tap } = await opened({}, 'player');
    game.resize({ w: 640, h: 480 });
    ['scheme', 'turnLeft'].forEach(tap);
    expect(await frames(3)).toMatchObject({ window: level.reference, scheme: 'dark', quarter: 0, tick: 0 });
  });

  test('a standing turn works from the spawn, and is explained in the air', async () => {
    const { told, frames, tap } = await opened({ levers: ['turn-standing'] }, 'player');
    tap('turnRight');
    expect((await frames(3)).quarter).toBe(3);
    tap('turnRight');
    expect((await frames(1)).quarter).toBe(3);
    expect(told).toEqual([expect.stringContaining('while you stand')]);
  });
});

describe('playing', () => {
  test('a tap that is over before the next frame still jumps', async () => {
    const { frames, tap } = await opened({}, 'player');
    tap('jump');
    expect((await frames(3)).player.vy).toBeLessThan(0);
  });

  test('letting go of jump and pressing it again within a frame is a new jump', async () => {
    const { pilot, frames } = await opened({}, 'player');
    pilot.controls.set('key', 'jump');
    expect((await frames(60)).player.grounded).toBe(true);
    pilot.controls.set('key', undefined);
    pilot.controls.set('key', 'jump');
    expect((await frames(3)).player.vy).toBeLessThan(0);
  });

  test('a retry is not reported with the outcome of the run before', async () => {
    const { game, pilot, frames, tap } = await opened({ extras: [SPIKE] }, 'player');
    pilot.controls.set('key', 'right');
    await frames(60);
    expect(game.outcome).toBe('dead-spike');
    tap('retry');
    expect(game.outcome).toBe('playing');
    await frames(60);
    expect([game.outcome, game.deaths]).toEqual(['dead-spike', 2]);
  });

  test('rewinds out of a death, at two and a half times the speed of play', async () => {
    const { game, pilot, frames } = await opened({ extras: [SPIKE] }, 'player');
    pilot.controls.set('key', 'right');
    expect((await frames(60)).outcome).toBe('dead-spike');
    expect(game.deaths).toBe(1);
    pilot.controls.set('key', 'rewind');
    const { outcome, tick } = await frames(3);
    expect(outcome).toBe('playing');
    expect((await frames(2)).tick).toBe(tick - 10);
  });
});

test('a watched run pauses at its end, plays again from there, and leaves the chosen size alone', async () => {
  const { game, level, frames, settled } = await opened({ levers: ['resize'] });
  game.watch({ window: { w: 700, h: 300 }, inputs: [{ ticks: 20, hold: ['right'] }] }, 4, false);
  expect(await frames(30)).toMatchObject({ tick: 20, window: { w: 700, h: 300 } });
  expect(game.running).toBe(false);
  game.setPaused(false);
  expect((await settled()).tick).toBe(0);
  game.respawn('stopped');
  expect((await settled()).window).toEqual(level.reference);
});

test.each([
  [{ x: 600 }, { w: 622, h: 240 }],
  [
    { x: 40, edge: 'right' },
    { w: 760, h: 240 },
  ],
  [
    { x: 40, up: 300 },
    { w: 320, h: 330 },
  ],
  [
    { x: 40, up: 60, vedge: 'top' },
    { w: 320, h: 340 },
  ],
])('a window is not shrunk past the spawn of %j, except in a preview', async (start, least) => {
  const changes = { levers: ['resize'], start, steps: [{ gap: -100 }] };
  const { game, tap, settled, frames } = await opened(changes, 'player');
  game.resize({ w: 320, h: 240 });
  expect((await settled()).window).toEqual(least);
  expect(game.chosen.window).toEqual(least);
  tap('jump');
  expect(await frames(5)).toMatchObject({ outcome: 'playing', window: least });

  const author = await opened(changes);
  author.game.resize({ w: 320, h: 240 });
  expect((await author.settled()).window).toEqual({ w: 320, h: 240 });
  author.game.respawn('playing');
  expect((await author.settled()).window).toEqual(least);
});
