import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addExactly, parseNumber } from './number-text';

test('any number reads back as it is printed', () => {
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  fc.assert(
    fc.property(numbers, (value) => parseNumber(String(value)) === value),
    { seed: 1 },
  );
});

test.each([
  ['0,5', 0.5],
  ['0,125', 0.125],
  [' −12 ', -12],
  ['.25', 0.25],
])('reads %j', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each(['', 'wide', '12px', '1,000', '0x10', '1e999', '1.2.3'])('refuses %j', (typed) => {
  expect(parseNumber(typed)).toBeUndefined();
});

test('steps leave no dust', () => expect(addExactly(0.1, 0.2)).toBe(0.3));
