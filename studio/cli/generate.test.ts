import { expect, test } from 'vitest';
import { generateLevel } from '../hosts/generator';
import { folderOf, playproof } from './cli.fixtures';

test('generate prints a level that check accepts, the same with --json', async () => {
  const { code, out, err } = await playproof('generate', '--seed', '0', '--tier', '9');
  expect({ code, err }).toEqual({ code: 0, err: '' });
  expect(out).toMatch(/^\{\n {2}"kind": "level",\n[^]*\n\}\n$/);
  expect((await playproof('generate', '--seed', '0', '--tier', '9', '--json')).json).toEqual(
    generateLevel(0, 9),
  );
  expect((await playproof('check', folderOf({ 'a.json': out })(), '--strict', '--no-cache')).code).toBe(0);
});

test.each([
  ['--seed 1', /--tier.*not specified/],
  ['--tier 1', /--seed.*not specified/],
  ['--seed -1 --tier 1', /--seed.*from 0 to 4294967295/],
  ['--seed 4294967296 --tier 1', /--seed.*from 0 to 4294967295/],
  ['--seed 1.5 --tier 1', /--seed.*whole number/],
  ['--seed 1 --tier 0', /--tier.*from 1 to 999/],
  ['--seed 1 --tier hard', /--tier.*from 1 to 999/],
])('generate %s is wrong usage', async (args, message) => {
  const { code, out, err } = await playproof('generate', ...args.split(' '));
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toMatch(message);
});
