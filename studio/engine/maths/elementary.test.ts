import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, exp, log, pow, sin } from './elementary';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (...args) => fc.assert((fc.property as any)(...args), { seed: 1, numRuns: 2000 });

test('sin and cos agree with Math to 12 places', () => {
  holds(between(-2000, 2000), (x) => Math.abs(sin(x) - Math.sin(x)) + Math.abs(cos(x) - Math.cos(x)) < 1e-12);
});

test('sin has the right sign at whole and half turns, where a chasing blade changes phase', () => {
  for (let halves = 1; halves < 200; halves++)
    expect(Math.sign(sin(halves * Math.PI))).toBe(Math.sign(Math.sin(halves * Math.PI)));
});

test('exp, log and pow agree with Math to 12 digits', () => {
  holds(between(-700, 700), (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-12);
  holds(between(1e-200, 1e200), (x) => Math.abs(log(x) - Math.log(x)) < 1e-12);
  holds(between(0.01, 100), between(-20, 20), (x, y) => Math.abs(pow(x, y) / Math.pow(x, y) - 1) < 1e-12);
});

test('edge values', () => {
  expect([pow(-2, 3), pow(0, 0.5), pow(5, 0), log(0), log(-1), exp(1000), exp(-1000)]).toEqual([
    -8,
    0,
    1,
    -Infinity,
    NaN,
    Infinity,
    0,
  ]);
});
