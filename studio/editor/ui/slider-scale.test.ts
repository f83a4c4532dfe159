import { expect, test } from 'vitest';
import { scaleFor } from './slider-scale';

const BOUNDS = [
  { minimum: 1, maximum: 20000, isWhole: true },
  { minimum: 0, maximum: 20, isWhole: true },
  { minimum: 0, maximum: 1 },
  { minimum: 0, maximum: 320 },
  { minimum: 0.1, maximum: 60 },
  { minimum: -16, maximum: 16 },
  { minimum: -180, maximum: 180 },
];

test.each(BOUNDS)('arrow keys walk from $minimum to $maximum and back, by round numbers', (bounds) => {
  const scale = scaleFor(bounds);
  for (const [from, to, way] of [
    [bounds.minimum, bounds.maximum, 1],
    [bounds.maximum, bounds.minimum, -1],
  ]) {
    let value = from;
    for (let presses = 0; presses < 150 && value !== to; presses++) {
      const next = scale.next(value, way);
      expect(Math.sign(next - value)).toBe(way);
      expect(String(next)).toMatch(bounds.isWhole ? /^\d+$/ : /^-?\d+(\.\d\d?)?$/);
      value = next;
    }
    expect(value).toBe(to);
  }
});

test('a count up to 20,000 keeps half of its track for the first 140', () => {
  expect(scaleFor(BOUNDS[0]).valueAt(0.5)).toBe(140);
  expect(scaleFor(BOUNDS[0]).placeOf(141)).toBeCloseTo(0.5);
});
