import { expect, test } from 'vitest';
import { contentCorner, lensOn, snapped } from './screen';

const first = { x: 100, y: 200, w: 300, h: 200 };
const at = (x, y) => ({ x, y, w: 200, h: 150 });

test.each([
  ['closes the gap that two borders leave', at(416, 210), { x: 400, y: 210 }],
  ['undoes a slight overlap, on the left too', at(-90, 210), { x: -100, y: 210 }],
  ['levels floors that nearly are', at(410, 262), { x: 400, y: 250 }],
  ['leaves a real gap', at(421, 262), { x: 421, y: 262 }],
  ['leaves a real overlap', at(300, 262), { x: 300, y: 262 }],
  ['leaves a window that is beside nothing', at(410, 420), { x: 410, y: 420 }],
  ['passes over the title bar of a window below', at(150, 475), { x: 150, y: 400 }],
  ['goes no further than that bar', at(150, 481), { x: 150, y: 481 }],
])('snapping %s', (_, second, wanted) => {
  expect(snapped(second, first, 20, 60)).toEqual(wanted);
});

test('a window’s content lies inside its border and under its bars', () => {
  const sizes = { outerWidth: 816, outerHeight: 700, innerWidth: 800, innerHeight: 600 };
  expect(contentCorner({ screenX: 50, screenY: 20, ...sizes })).toEqual({ x: 58, y: 112 });
});

test('in a narrow window the first pane goes to the side that faces the second', () => {
  const place = (second) =>
    lensOn([first, second], { w: 900, h: 500 }, 1920)(undefined, { area: { w: 400, h: 536 } }, 0);
  expect(place(at(600, 0))).toMatchObject({ scale: 1, x: 100 });
  expect(place(at(0, 0))).toMatchObject({ scale: 1, x: 0 });
});
