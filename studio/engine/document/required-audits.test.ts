import { expect, it } from 'vitest';
import { requiredAudits } from './required-audits';

it.each([
  [undefined, undefined, []],
  [{ require: ['traps', 'acme/fair'] }, undefined, ['traps', 'acme/fair']],
  [undefined, { publishing: true }, ['slow']],
  [{ require: ['traps'] }, { publishing: true }, ['traps', 'slow']],
  [{ require: ['slow', 'traps'] }, { publishing: true }, ['slow', 'traps']],
])('asks of a level in %j, with %j, for %j', (pack, options, keys) => {
  expect(requiredAudits(pack, options)).toEqual(keys);
});
