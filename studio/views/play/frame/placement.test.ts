import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeWindow, SMALLEST_PLAYABLE_SCALE, TITLE_BAR_PX } from './placement';

const OPENING = { w: 1000, h: 560 };
const DESKTOP = { area: { w: 1280, h: 640 }, size: OPENING, opening: OPENING, resizable: true };
const between = (min, max) => fc.record({ w: fc.integer({ min, max }), h: fc.integer({ min, max }) });

test('any window lies within any area, in a drag too', () => {
  const pin = { scale: 0.9, at: { x: 100, y: 80 }, shares: { x: 0, y: 1 } };
  const property = fc.property(
    between(120, 3000),
    between(240, 1920),
    fc.boolean(),
    (area, size, dragged) => {
      const { x, y, scale } = placeWindow({ ...DESKTOP, area, size, pin: dragged ? pin : undefined });
      expect(Math.min(x, y - TITLE_BAR_PX)).toBeGreaterThan(0);
      expect(x + size.w * scale).toBeLessThan(area.w);
      expect(y + size.h * scale).toBeLessThan(area.h);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a drag keeps the scale and the opposite corner, with room to grow', () => {
  const rest = placeWindow(DESKTOP);
  const pin = { scale: rest.scale, at: rest, shares: { x: 0, y: 0 } };
  for (const size of [
    { w: 400, h: 300 },
    { w: 1100, h: 575 },
  ])
    expect(placeWindow({ ...DESKTOP, size, pin })).toEqual(rest);
});

test('a smaller window looks smaller', () => {
  expect(placeWindow({ ...DESKTOP, size: { w: 500, h: 280 } }).scale).toBe(placeWindow(DESKTOP).scale);
});

test('a phone follows the player at a playable scale', () => {
  const phone = { ...DESKTOP, area: { w: 360, h: 500 } };
  expect(placeWindow(phone).scale).toBeLessThan(SMALLEST_PLAYABLE_SCALE);
  const { x, scale } = placeWindow({ ...phone, follow: { x: 600, y: 300 } });
  expect(scale).toBe(SMALLEST_PLAYABLE_SCALE);
  expect(x + 600 * scale).toBeCloseTo(180);
});
