import { describe, expect, it } from 'vitest';
import { pickBlock } from './hit-test';
import { extra, openLevel, roomWith } from './scenes.fixtures';

const ledge = { x: 100, y: 100, w: 120, h: 14 };

/** Picks in a room after `ticks`. Its extras are blocks 1 and on. */
function picker(extras, { marks = {}, ticks = 0 } = {}) {
  const session = openLevel(roomWith(extras));
  const { scene } = session.update();
  const snapshot = session.act({ type: 'advance', ticks, keys: 0 }).current;
  return (x, y) => pickBlock({ scene, snapshot, marks }, { x, y }, 28);
}

describe('picking a block', () => {
  it('takes a thin platform from just above or below, and not from beside it', () => {
    const at = picker([extra('solid', ledge)]);
    expect([at(150, 107), at(150, 94), at(150, 120)]).toEqual([1, 1, 1]);
    expect([at(150, 92), at(150, 122), at(98, 107)]).toEqual([undefined, undefined, undefined]);
  });

  it('takes the nearer of two that are close', () => {
    const at = picker([extra('solid', ledge), extra('solid', { ...ledge, y: 120 })]);
    expect([at(150, 116), at(150, 118)]).toEqual([1, 2]);
  });

  it('prefers a platform or an orb to the wind around it, whichever is listed first', () => {
    const wind = extra('wind', { x: 60, y: 20, w: 240, h: 160 });
    const at = picker([extra('solid', ledge), wind, extra('orb', { x: 250, y: 40, w: 16, h: 16 })]);
    expect([at(150, 107), at(150, 96), at(258, 48), at(150, 50)]).toEqual([1, 1, 3, 2]);
  });

  it('follows a block that moves', () => {
    const at = picker([extra('solid', ledge, { motion: { dy: 60, period: 2 } })], { ticks: 60 });
    expect([at(150, 107), at(150, 167)]).toEqual([undefined, 1]);
  });

  it('takes an absent block only while it is shown', () => {
    const absent = [extra('solid', ledge, { scheme: 'light' })];
    expect(picker(absent)(150, 107)).toBeUndefined();
    expect(picker(absent, { marks: { showHidden: true } })(150, 107)).toBe(1);
    expect(picker([extra('solid', ledge, { blink: { phase: 0.6 } })])(150, 107)).toBe(1);
  });

  it('prefers what is there to what is not', () => {
    const both = [extra('solid', ledge, { scheme: 'dark' }), extra('solid', ledge, { scheme: 'light' })];
    expect(picker(both, { marks: { showHidden: true } })(150, 107)).toBe(1);
  });
});
