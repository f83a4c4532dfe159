import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withDefaults } from '../../studio/engine/registry/param-schema';
import { builtInRegistry } from '../../studio/hosts/built-in-registry';

const { mechanics } = builtInRegistry;
const PLATFORM = { w: 120, h: 14 };
const MOST_SHAPES = 100;
const MOST_POINTS = 250;
/** How far an icicle, an arrow or a badge may stand out. */
const OVERHANG = 36;

const lookOf = (key, params, size = PLATFORM) =>
  mechanics.get(key).look(size, withDefaults(mechanics.get(key).params, params));

const number = (min, max) => fc.double({ min, max, noNaN: true });

function anyValue(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type !== 'object') return number(schema.minimum, schema.maximum);
  const fields = Object.entries(schema.properties).map(([key, field]) => [key, anyValue(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: [] });
}

const anySide = fc.oneof(
  number(0.5, 30),
  fc.integer({ min: 1, max: 400 }),
  fc.integer({ min: 400, max: 100_000 }),
);

function pointsOf({ type, x, y, w, h, r, points }) {
  if (type === 'rect') return [x, y, x + w, y + h];
  return type === 'disc' ? [x - r, y - r, x + r, y + r] : points;
}

const scrollOf = (look) => look.shapes.find((shape) => shape.animation?.type === 'scroll').animation;
const outlineOf = (look) => JSON.stringify(look.shapes.map(pointsOf));

describe.each([...mechanics.keys()])('the look of %s', (key) => {
  it('is plain, repeatable data, of bounded size and near its block, whatever the size and parameters', () => {
    const check = (w, h, params) => {
      const look = lookOf(key, params, { w, h });
      expect(structuredClone(look)).toEqual(lookOf(key, params, { w, h }));
      expect(JSON.stringify(look), 'NaN and Infinity are written as null').not.toContain('null');
      expect(look.shapes.length).toBeLessThanOrEqual(MOST_SHAPES);
      expect(look.shapes.every((shape) => pointsOf(shape).length <= MOST_POINTS * 2)).toBe(true);
      // What scrolls is clipped to the block.
      const strays = look.shapes
        .filter((shape) => shape.animation?.type !== 'scroll')
        .filter((shape) =>
          pointsOf(shape).some((at, axis) => at < -OVERHANG || at > (axis % 2 ? h : w) + OVERHANG),
        );
      expect(strays).toEqual([]);
    };
    fc.assert(fc.property(anySide, anySide, anyValue(mechanics.get(key).params), check), {
      seed: 1,
      numRuns: 60,
    });
  });
});

describe('looks', () => {
  it('tell every mechanic apart without colour', () => {
    const samples = { motion: { dx: 40 }, when: { minW: 600 }, scheme: 'dark' };
    const outlines = [...mechanics.keys()].map((key) => outlineOf(lookOf(key, samples[key])));
    expect(outlines).not.toContain('[]');
    expect(new Set(outlines).size).toBe(mechanics.size);
  });

  it.each([
    ['conveyor', [{ speed: 130 }, { speed: -130 }, { speed: 600 }]],
    ['wind', [{ force: 600 }, { force: -600 }, { force: 1500 }]],
    ['motion', [{ dx: 40 }, { dy: 40 }, { dx: 40, dy: 40 }, { dx: 40, dy: -40 }]],
    ['when', [{ minW: 600 }, { maxW: 600 }, { minH: 400 }, { maxH: 400 }, { minW: 500, maxW: 600 }]],
    ['scheme', ['light', 'dark']],
    ['bounce', [{ speed: 500 }, { speed: 980 }, { speed: 1800 }]],
  ])('of %s show its parameters in a still picture', (key, variants) => {
    expect(new Set(variants.map((params) => outlineOf(lookOf(key, params)))).size).toBe(variants.length);
  });

  it('run a belt at its own speed, and a wind the way it blows', () => {
    expect(scrollOf(lookOf('conveyor', { speed: -90 })).speed).toBe(-90);
    const [left, gentle, strong] = [-600, 200, 900].map((force) => scrollOf(lookOf('wind', { force })).speed);
    expect(left).toBeLessThan(0);
    expect(gentle).toBeGreaterThan(0);
    expect(strong).toBeGreaterThan(gentle);
  });

  it('light the share of lamps for which a blinking block is there', () => {
    const lit = (duty) => lookOf('blink', { duty }).shapes.filter((shape) => shape.opacity === 1).length;
    expect([0, 0.3, 0.5, 1].map(lit)).toEqual([0, 3, 5, 10]);
  });

  it('make teeth of wide spikes and a blade of tall ones', () => {
    const teeth = (size) =>
      lookOf('spike', {}, size).shapes.filter((shape) => shape.points?.length === 6).length;
    expect(teeth({ w: 130, h: 16 })).toBe(10);
    expect(teeth({ w: 22, h: 150 })).toBe(0);
  });
});
