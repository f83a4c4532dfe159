import { expect, it } from 'vitest';
import { hexagonOf } from '../../engine/board/hex';
import { BoardLayout } from '../../engine/board/layout';
import { coordinatesOf } from './coordinates';

const layout = new BoardLayout(hexagonOf(4).map(({ q, r }) => ({ q: q + 4, r: r + 4 })));
const labelled = (text, inGutter) => coordinatesOf(layout, 9, inGutter).find((label) => label.text === text);
const rowOf = (text) => Math.round((labelled(text).y - labelled('i').y) / (layout.pitch * Math.sqrt(0.75)));

it('runs 1 to 5 along the bottom and 6 to 9 up the lower right, with 9 one row below e', () => {
  expect([...'iea123456789'].map(rowOf)).toEqual([0, 4, 8, 9, 9, 9, 9, 9, 8, 7, 6, 5]);
  expect(labelled('e').x).toBeCloseTo(layout.centreOf({ q: -1, r: 4 }).x);
  expect(labelled('9').x).toBeCloseTo(layout.centreOf({ q: 8, r: 5 }).x);
});

it('moves a label from under a marble to the frame', () => {
  const marble = layout.seatInGutter(layout.turnNearest(labelled('3')));
  const { x, y, ground } = labelled('3', [marble]);
  expect(ground).toBe('frame');
  expect(Math.hypot(x - marble.x, y - marble.y)).toBeGreaterThan(layout.marbleRadius + 6);
});
