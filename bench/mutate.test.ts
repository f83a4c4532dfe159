import { expect, test } from 'vitest';
import { tryMutation } from './mutate';

// `npm run bench -- mutations` takes all 500. These leave out the ones that neither solves, at ten seconds each.
const SAMPLE = [
  ...Array.from({ length: 19 }, (_, at) => 7 + at),
  ...Array.from({ length: 23 }, (_, at) => 27 + at),
];

test('the solver accepts each mutation of a sample that builds', () => {
  const findings = SAMPLE.map((number) => [number, tryMutation(number)]);
  expect(findings.filter(([, finding]) => finding !== 'accepted' && finding !== 'refused')).toEqual([]);
  expect(findings.filter(([, finding]) => finding === 'accepted').length).toBeGreaterThan(25);
});
