import { expect, it } from 'vitest';
import { folderOf, LEDGES, ledges } from './cli/cli.fixtures';
import * as playproof from './index';
import * as plugin from './plugin';

const { check, link, load, replay, solve } = playproof;

it('exports what has been promised, and no more', () => {
  expect(Object.keys(playproof).sort()).toEqual(['check', 'link', 'load', 'render', 'replay', 'solve']);
  expect(Object.keys(plugin).sort()).toEqual([
    'DIRECTIONS',
    'NO_CELL',
    'TAU',
    'TEXTURE_SIZE',
    'colorAt',
    'cos',
    'createRandom',
    'defineAudit',
    'defineExporter',
    'defineLayer',
    'defineMechanic',
    'definePlugin',
    'defineRuleset',
    'exp',
    'fade',
    'log',
    'pow',
    'shade',
    'sin',
  ]);
});

it('loads, solves, replays, links and checks a level', async () => {
  const file = folderOf({ 'a.json': LEDGES })('a.json');
  const { level } = await load(file);
  const { verdict, witness } = await solve(level);
  expect(verdict).toBe('accepted');
  expect((await replay(level, witness)).outcome).toBe('won');
  const url = await link(level, { base: 'https://example.org/' });
  expect(await load(url)).toEqual({ level: ledges, problems: [] });
  expect(await check([file, url])).toMatchObject([{ witness }, { witness }]);
});

it('refuses what is not valid, by name', async () => {
  await expect(solve({ ...ledges, steps: [{ rize: 1 }] })).rejects.toThrow('did you mean rise?');
  await expect(replay(ledges, { inputs: [] })).rejects.toThrow('"window" is missing');
  await expect(load('no-such-file.json')).rejects.toThrow('no such file');
});
