import { expect, test } from 'vitest';
import { readCode } from './endless-code';

test.each([
  ['0-1', 0, 1],
  ['007-03 ', 7, 3],
  ['4294967295-999', 2 ** 32 - 1, 999],
])('?p=%s is read', (text, seed, tier) => expect(readCode(text)).toEqual({ seed, tier }));

test.each([
  ['', /ends before.*42-3/],
  ['42', /“42” is not a seed and a tier.*42-3/],
  ['-1-3', /is not a seed and a tier/],
  ['1e3-3', /is not a seed and a tier/],
  ['4-2-1', /is not a seed and a tier/],
  ['4294967296-1', /no seed “4294967296”.*0 to 4294967295/],
  [`${'9'.repeat(400)}-1`, /no seed “9{24}…”/],
  ['1-1000', /no tier “1000”.*1 to 999/],
])('a bad ?p= gets a cause and a fix (%#)', (text, message) => {
  const { cause, fix } = readCode(text);
  expect(`${cause} ${fix}`).toMatch(message);
});
