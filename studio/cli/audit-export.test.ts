import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderOf, ledges, playproof } from './cli.fixtures';
import { example, keepConfigApart } from './with-plugins.fixtures';

keepConfigApart();

const ledgesWith = (fields) => ({ ...ledges, ...fields });

const exporting = (write) => `import { definePlugin } from 'playproof/plugin';
export default definePlugin({ name: 'out', apiVersion: 1,
  exporters: [{ name: 'it', title: 'It', description: 'For a test.', kind: 'level', write: ${write} }] });`;

test("a plugin's audit answers for each level that is accepted, with its findings on their lines", async () => {
  const tight = ledgesWith({
    id: 'tight',
    floor: 'deadly',
    start: { x: 20, up: 60 },
    steps: [{ gap: 184, assisted: true }],
  });
  const at = folderOf({
    'a.json': ledges,
    'b.json': tight,
    'c.json': ledgesWith({ id: 'far', steps: [{ rise: 40, gap: 400 }] }),
  });
  const options = ['--plugin', example('toehold'), '--only', 'toehold/landings', '--json'];
  const { code, json } = await playproof('audit', at(), ...options);
  expect(code).toBe(1);
  expect(json.results).toMatchObject([
    { verdict: 'accepted', audits: { 'toehold/landings': { passed: true } } },
    {
      id: 'tight',
      audits: {
        'toehold/landings': { passed: false, problems: [{ pointer: '/steps/0', line: expect.any(Number) }] },
      },
    },
    { id: 'far', verdict: 'rejected', problems: [{ code: 'level/out-of-reach' }] },
  ]);
  expect((await playproof('audit', at('a.json'), '--only', 'nothing')).code).toBe(2);
});

test('an audit that searches for ever is stopped and named', async () => {
  const at = folderOf({
    'a.json': ledges,
    'loop.ts': `import { definePlugin } from 'playproof/plugin';
      export default definePlugin({ name: 'loop', apiVersion: 1, audits: [{ name: 'it', title: 'It', description: 'Loops.',
        async run({ level, witness, solve }) { for (;;) await solve({ ...level, witness }); } }] });`,
  });
  const { code, json } = await playproof(
    'audit',
    at('a.json'),
    '--plugin',
    at('loop.ts'),
    '--only',
    'loop/it',
    '--json',
  );
  expect(code).toBe(1);
  expect(json.results[0].problems).toMatchObject([
    { code: 'plugin/threw', cause: expect.stringMatching(/"loop".*20,000 searches/) },
  ]);
});

test("a plugin's exporter writes each level of a folder", async () => {
  const at = folderOf({ 'in/a.json': ledgesWith({ id: 'one' }), 'in/b.json': ledgesWith({ id: 'two' }) });
  const { code } = await playproof(
    'export',
    at('in'),
    '--to',
    'csv/blocks',
    '-o',
    at('out'),
    '--plugin',
    example('csv'),
  );
  expect([code, readdirSync(at('out'))]).toEqual([0, ['one.csv', 'two.csv']]);
  expect(readFileSync(at('out/one.csv'), 'utf8')).toContain('spawn,80,530');
  const unknown = await playproof('export', at('in'), '--to', 'csv/blocks', '-o', at('none'));
  expect([unknown.code, existsSync(at('none'))]).toEqual([2, false]);
  expect(unknown.err).toContain('--plugin');
});

test.each([
  [
    'throws',
    `({ stem }) => { if (stem === 'two') throw new Error('no'); return [{ name: stem, contents: '' }]; }`,
    'plugin/threw',
  ],
  ['names a file outside', `() => [{ name: '../x', contents: '' }]`, 'plugin/bad-result'],
])('an exporter that %s is named, and nothing is written', async (_, write, problem) => {
  const at = folderOf({
    'in/a.json': ledgesWith({ id: 'one' }),
    'in/b.json': ledgesWith({ id: 'two' }),
    'out.ts': exporting(write),
  });
  const { code, json } = await playproof(
    'export',
    at('in'),
    '--to',
    'out/it',
    '-o',
    at('out'),
    '--plugin',
    at('out.ts'),
    '--json',
  );
  expect([code, readdirSync(at())]).toEqual([1, ['in', 'out.ts']]);
  expect(json.problems).toMatchObject([{ code: problem, cause: expect.stringContaining('"out"') }]);
});

test('an export follows no symbolic link out of its folder', async () => {
  const write = `() => [{ name: 'first', contents: '' }, { name: 'maps/x', contents: new Uint8Array(2) }]`;
  const at = folderOf({ 'a.json': ledges, 'out.ts': exporting(write), 'elsewhere/keep': '' });
  mkdirSync(at('out'));
  symlinkSync(at('elsewhere'), at('out/maps'));
  const { code } = await playproof(
    'export',
    at('a.json'),
    '--to',
    'out/it',
    '-o',
    at('out'),
    '--plugin',
    at('out.ts'),
  );
  expect([code, readdirSync(at('elsewhere')), readdirSync(at('out'))]).toEqual([2, ['keep'], ['maps']]);
});
