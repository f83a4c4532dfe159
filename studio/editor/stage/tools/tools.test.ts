import { expect, test } from 'vitest';
import { tools } from './edits/edits.fixtures';
import { rectBetween, snapPoint, snapRect } from './snap-to-sides';
import { toolForKey } from './tool-for-key';

const sides = { frame: { w: 1000, h: 560 }, others: [{ x: 300, y: 400, w: 120, h: 14 }], tolerance: 5 };

test('a corner snaps to the window from further than to a block, and stays inside', () => {
  expect(snapPoint({ x: 992, y: 392.4 }, sides)).toEqual({ x: 1000, y: 392 });
  expect(snapPoint({ x: 423, y: 900 }, sides)).toEqual({ x: 420, y: 560 });
  expect(snapPoint({ x: 423, y: 10 }, { ...sides, tolerance: 0 })).toEqual({ x: 423, y: 10 });
});

test('a dropped block snaps by either side', () => {
  expect(snapRect({ x: 273, y: 312, w: 30, h: 90 }, sides)).toEqual({ x: 270, y: 310, w: 30, h: 90 });
});

test('a line along the floor is drawn as a platform inside the window', () => {
  const rect = rectBetween({ x: 500, y: 560 }, { x: 400, y: 560 }, 14, sides.frame);
  expect(rect).toEqual({ x: 400, y: 546, w: 100, h: 14 });
});

test.each([
  ['QWERTY', { key: 'w', code: 'KeyW' }, 'solid'],
  ['AZERTY', { key: 'w', code: 'KeyZ' }, 'solid'],
  ['AZERTY', { key: '&', code: 'Digit1' }, 'mechanic:ice'],
  ['Russian', { key: 'ы', code: 'KeyS' }, 'step'],
  ['QWERTY', { key: 'v', code: 'KeyV', ctrlKey: true }, undefined],
  ['QWERTY', { key: '!', code: 'Digit1', shiftKey: true }, undefined],
])('on %s, %o picks %s', (_layout, press, id) => {
  expect(toolForKey(tools, press)?.id).toBe(id);
});
