import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FixedStep, RateMeter } from './fixed-step';

function startedAt(ms) {
  const clock = new FixedStep();
  clock.start();
  clock.ticksDue(ms);
  return clock;
}

describe('FixedStep', () => {
  test.each([30, 60, 75, 144, 240])('plays 120 ticks in a second at %i frames a second', (rate) => {
    const clock = startedAt(5000);
    let ticks = 0;
    for (let frame = 1; frame <= rate; frame++) ticks += clock.ticksDue(5000 + (frame * 1000) / rate);
    expect(ticks).toBe(120);
  });

  test('gives every frame two ticks at 60 frames a second', () => {
    const clock = startedAt(0);
    const counts = Array.from({ length: 6000 }, (_, frame) => clock.ticksDue(((frame + 1) * 1000) / 60));
    expect(new Set(counts)).toEqual(new Set([2]));
  });

  test('loses no time between uneven frames: what is left over is the share', () => {
    const gaps = fc.array(fc.double({ min: 0, max: 250, noNaN: true }));
    const property = fc.property(gaps, (elapsed) => {
      const clock = startedAt(0);
      let [now, ticks] = [0, 0];
      for (const ms of elapsed) {
        ticks += clock.ticksDue((now += ms));
        expect(clock.share).toBeGreaterThanOrEqual(0);
        expect(clock.share).toBeLessThan(1);
      }
      expect(ticks + clock.share).toBeCloseTo(now * 0.12, 3);
    });
    fc.assert(property, { seed: 1 });
  });

  test('catches up a quarter of a second at most, and never runs backward', () => {
    const clock = startedAt(0);
    expect(clock.ticksDue(60_000)).toBe(30);
    expect(clock.ticksDue(59_000)).toBe(0);
    expect(clock.ticksDue(59_025)).toBe(3);
  });

  test('does not count the time that it was stopped for', () => {
    const clock = startedAt(0);
    clock.stop();
    expect(clock.ticksDue(100)).toBe(0);
    clock.start();
    expect(clock.ticksDue(200)).toBe(0);
    clock.start();
    expect(clock.ticksDue(250)).toBe(6);
  });
});

test('RateMeter reports frames and ticks a second, and forgets them on reset', () => {
  const meter = new RateMeter();
  for (let frame = 0; frame <= 40; frame++) meter.count(frame * 25, 3);
  expect([meter.fps, meter.ups]).toEqual([40, 120]);
  meter.reset();
  meter.count(90_000, 3);
  expect([meter.fps, meter.ups]).toEqual([0, 0]);
});
