import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, playproof } from './cli.fixtures';

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

async function started(template = 'layer') {
  const pathOf = folderOf();
  await playproof('plugin', 'new', pathOf('acme'), '--template', template);
  return (name = '') => pathOf(`acme/${name}`);
}

test.each([
  ['My Crème Brûlée!', 'my-creme-brulee'],
  ['3d', 'my-3d'],
  ['日本', 'layer'],
  [`${'a'.repeat(39)} b`, 'a'.repeat(39)],
])('a plugin in %s is named %s', async (folder, name) => {
  const path = folderOf()(folder);
  const { json } = await playproof('plugin', 'new', path, '--template', 'layer', '--json');
  expect(json.name).toBe(name);
  for (const file of ['sample.json', 'README.md'])
    expect(readFileSync(`${path}/${file}`, 'utf8')).toContain(`${name}/ripples`);
});

test('plugin new writes nothing when one file is in the way, or the template is unknown', async () => {
  const pathOf = folderOf({ 'package.json': 'mine' });
  expect(await playproof('plugin', 'new', pathOf())).toMatchObject({
    code: 2,
    err: expect.stringContaining('package.json already exists'),
  });
  expect(await playproof('plugin', 'new', pathOf('x'), '--template', 'theme')).toMatchObject({
    code: 2,
    err: expect.stringContaining('layer, mechanic, ruleset'),
  });
  expect(readdirSync(pathOf())).toEqual(['package.json']);
  expect(readFileSync(pathOf('package.json'), 'utf8')).toBe('mine');
});

test('plugin test takes a file, fails a broken contract, and gives the line', async () => {
  const pathOf = await started();
  edit(pathOf('index.ts'), 'random.next()', 'Math.random()');
  const line =
    readFileSync(pathOf('index.ts'), 'utf8')
      .split('\n')
      .findIndex((text) => text.includes('Math.random()')) + 1;
  const { code, json } = await playproof('plugin', 'test', pathOf('index.ts'), '--json');
  expect(code).toBe(1);
  expect(json).toMatchObject({
    plugin: 'acme',
    passed: false,
    samples: [expect.stringMatching(/sample\.json$/)],
  });
  expect(json.checks.filter(({ passed }) => !passed)).toMatchObject([{ part: 'acme/ripples', at: { line } }]);
});

test('plugin test places a fault in a sample, and one in the source', async () => {
  const pathOf = await started();
  edit(pathOf('sample.json'), '"rings"', '"ringz"');
  expect(await playproof('plugin', 'test', pathOf())).toMatchObject({
    code: 1,
    out: expect.stringMatching(/sample\.json:\d+:\d+ [^]*did you mean rings[^]*1 of 5 checks failed/),
  });
  writeFileSync(pathOf('index.ts'), '\nexport default {');
  expect(await playproof('plugin', 'test', pathOf())).toMatchObject({
    code: 1,
    out: expect.stringMatching(/index\.ts:2:\d+[^]*does not compile/),
  });
  expect((await playproof('plugin', 'test', pathOf('nothing.ts'))).code).toBe(2);
});
