import { expect, test } from 'vitest';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { JUMP, RIGHT } from '../level/keys';
import { example, extra, level } from '../level/levels.fixtures';
import { interpolate } from '../level/snapshot';
import { createRuntime } from './local-runtime';
import { connect, serve } from './port';
import { RUNTIME_METHODS } from './protocol';

/** Through a channel that clones, as a worker's does, so that anything but plain data would fail. */
function remoteRuntime() {
  const inboxes = [];
  const end = (side) => ({
    post: (message) => setImmediate((copy) => inboxes[1 - side](copy), structuredClone(message)),
    listen: (receive) => (inboxes[side] = receive),
  });
  serve(
    end(0),
    createRuntime(builtInRegistry, () => new Promise(setImmediate)),
  );
  return connect(end(1), RUNTIME_METHODS);
}

const advance = (ticks, keys = 0) => ({ type: 'advance', ticks, keys }) as const;

test('a witness is watched to its win, with the events on the way, and can be scrubbed', async () => {
  const runtime = remoteRuntime();
  const document = example('first-light');
  document.steps[6].crumble = true;
  const { witness } = await runtime.prove(document);
  const route = await runtime.route(document, witness);
  await runtime.open(document);
  await runtime.act({ type: 'watch', witness, tick: 0 });
  const { current, events } = await runtime.act(advance(9999));
  expect(current).toMatchObject({ outcome: 'won', tick: route.ticks });
  expect(new Set(events.map((event) => event.type))).toEqual(
    new Set(['jump', 'land', 'launch', 'collect', 'crumble', 'win']),
  );
  expect((await runtime.act({ type: 'watch', witness, tick: 100 })).current.player).toMatchObject(
    route.points[100],
  );
});

test('a newer proof cancels an older one', async () => {
  const runtime = remoteRuntime();
  const endless = runtime.prove(level({ levers: ['turn'], extras: [extra('spike', 940, 0, 60, 60)] }), {
    budget: 1e12,
  });
  const quick = runtime.prove(example('first-light'));
  expect([await endless, (await quick).verdict]).toEqual([null, 'accepted']);
});

test('rewind undoes a death, a collected orb and a crumbled platform, and keeps 6 s', async () => {
  const runtime = remoteRuntime();
  const extras = [extra('solid', 70, 400, 90, 14, { crumble: true }), extra('orb', 130, 380, 16, 16)];
  await runtime.open(level({ floor: 'deadly', start: { x: 66, up: 160, w: 1 }, extras }));
  const early = (await runtime.act(advance(4))).current;
  const dead = (await runtime.act(advance(200, RIGHT))).current;
  expect(dead).toMatchObject({ outcome: 'dead-fall', wanted: 0 });
  expect((await runtime.act({ type: 'rewind', ticks: dead.tick - 4 })).current).toEqual(early);

  await runtime.open(level());
  await runtime.act(advance(1000));
  expect((await runtime.act({ type: 'rewind', ticks: 9999 })).current.tick).toBe(1000 - 720);
});

test('live play is held to the levers', async () => {
  const pullAll = async (levers, keys) => {
    const runtime = remoteRuntime();
    await runtime.open(level({ levers }));
    await runtime.act(advance(5, keys));
    await runtime.act({ type: 'scheme', scheme: 'light' });
    await runtime.act({ type: 'turn', turn: 3 });
    await runtime.act({ type: 'resize', window: { w: 900, h: 560 } });
    const { current, scene } = await runtime.act(advance(2));
    return [current.scheme, current.quarter, current.window.w, scene?.window.w];
  };
  expect(await pullAll([], 0)).toEqual(['dark', 0, 1000, undefined]);
  expect(await pullAll(['scheme', 'turn-standing', 'resize'], 0)).toEqual(['light', 3, 984, 984]);
  expect(await pullAll(['turn-standing'], JUMP)).toEqual(['dark', 0, 1000, undefined]);
});

test('a picture between two ticks is interpolated', async () => {
  const runtime = remoteRuntime();
  await runtime.open(level());
  const { previous, current } = await runtime.act(advance(30, RIGHT));
  expect(interpolate(previous, current, 0.5).player.x).toBeCloseTo(current.player.x - 260 / 240);
});

test('a failure crosses the port as a rejection', async () => {
  await expect(remoteRuntime().act(advance(1))).rejects.toThrow('No level is open.');
});
