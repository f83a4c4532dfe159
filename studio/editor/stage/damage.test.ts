import { expect, test } from 'vitest';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { damageBetween } from './damage';

const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'row',
  reference: { w: 1600, h: 560 },
  start: { x: 80, up: 40 },
};

async function pictureOf(changes = {}, rest = {}) {
  const steps = Array.from({ length: 10 }, (_, index) => ({ gap: 60, w: 70, ...changes[index] }));
  const runtime = createRuntime(builtInRegistry, async () => {});
  const { scene, current } = await runtime.open({ ...LEVEL, steps }, { window: LEVEL.reference });
  return { scene, snapshot: current, events: [], seconds: 0, ...rest };
}

const blockOf = ({ scene }, step) => scene.blocks.findIndex(({ pointer }) => pointer === `/steps/${step}`);

const covers = (rect, picture, step) => {
  const { x, y, w, h } = picture.scene.blocks[blockOf(picture, step)].rest;
  return rect.x <= x && rect.y <= y && rect.x + rect.w >= x + w && rect.y + rect.h >= y + h;
};

test('a moved step damages where it was and where it is, and no more', async () => {
  const before = await pictureOf();
  const now = await pictureOf({ 4: { gap: 20, rise: 90 }, 5: { gap: 100, rise: -90 } }, { seconds: 1 });
  const damage = damageBetween(before, now);
  expect([covers(damage, before, 4), covers(damage, now, 4), covers(damage, now, 7)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('so does one that only looks different, or is marked', async () => {
  const before = await pictureOf();
  for (const now of [
    await pictureOf({ 2: { ice: true } }),
    { ...before, marks: { faulty: [blockOf(before, 2)] } },
  ])
    expect(covers(damageBetween(before, now), now, 2)).toBe(true);
});

test('the same picture has no damage, and a pan damages all', async () => {
  const before = await pictureOf();
  expect(damageBetween(before, await pictureOf())).toBeNull();
  expect(damageBetween(before, { ...before, sight: { x: 5, y: 0, w: 800, h: 280 } })).toBeUndefined();
});
