import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf, LEDGES, ledges, playproof } from './cli.fixtures';

const named = (id, keys = {}) => ({ ...ledges, id, ...keys });
const pack = (keys) => ({ kind: 'pack', version: 1, ...keys });
const codes = ({ problems }) => problems.map(({ code }) => code);

async function checkFolder(at, ...options) {
  const { code, json } = await playproof('check', at(), '--json', ...options);
  const byName = Object.fromEntries(
    json.results.map((result) => [relative(at(), result.file).replaceAll('\\', '/'), result]),
  );
  return { code, byName, names: Object.keys(byName) };
}

describe('a file', () => {
  it('is accepted with a witness that replay wins', async () => {
    const at = folderOf({ 'a.json': LEDGES });
    const { code, json, err } = await playproof('check', at('a.json'), '--json', '--no-cache', '--jobs', '2');
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(json.results).toMatchObject([
      { file: at('a.json'), id: 'ledges', kind: 'level', verdict: 'accepted', problems: [] },
    ]);
    expect(json.results[0].stats).toEqual({ steps: expect.any(Number), cpuMs: expect.any(Number) });
    const witness = folderOf({ 'w.json': json.results[0].witness })('w.json');
    expect((await playproof('replay', at('a.json'), witness, '--json')).json.outcome).toBe('won');
  });

  it('is rejected with every problem in it, each placed', async () => {
    const at = folderOf({ 'a.json': LEDGES.replace('"rise": 56', '"rize": 56').replace('58', '132') });
    const { code, json } = await playproof('check', at('a.json'), '--json');
    expect(code).toBe(1);
    expect(json.results[0]).toMatchObject({
      id: 'ledges',
      verdict: 'rejected',
      witness: null,
      stats: { steps: 0 },
    });
    expect(json.results[0].problems).toMatchObject([
      {
        severity: 'error',
        pointer: '/steps/0/rize',
        line: 9,
        column: 7,
        message: expect.stringContaining('did you mean rise?'),
      },
      {
        code: 'level/out-of-reach',
        pointer: '/steps/2/gap',
        line: 11,
        column: 26,
        message: expect.stringContaining('102'),
      },
    ]);
    expect((await playproof('check', at('a.json'))).out).toContain(
      ['    11 │     { "rise": 60, "gap": 132 }', `       │ ${' '.repeat(25)}^^^`].join('\n'),
    );
  });

  it('cannot drive the terminal', async () => {
    const at = folderOf({ 'a.json': LEDGES.replace('"rise"', '"\x1b[2J\x9b"') });
    expect((await playproof('check', at('a.json'))).out.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it.each([
    ['undecided', 'the budget runs out', ledges, ['--budget', '10']],
    ['undecided', 'a plugin is missing', { ...ledges, steps: [{ rise: 40, 'acme/jet': true }] }, []],
    ['rejected', 'it is a board with no ruleset', { kind: 'board', version: 1, id: 'b' }, []],
    ['rejected', 'its levers forbid the window', ledges, ['--window', '900x500']],
    ['accepted', 'its levers allow the window', { ...ledges, levers: ['resize'] }, ['--window', '900x500']],
    ['accepted', 'it has a warning', { ...ledges, window: { w: 400, h: 400 } }, []],
    ['rejected', 'it has a warning, strictly', { ...ledges, window: { w: 400, h: 400 } }, ['--strict']],
    ['accepted', 'it is in UTF-16', Buffer.from(`\uFEFF${LEDGES}`, 'utf16le'), ['--strict']],
    ['rejected', 'it is past 5 MB', { ...ledges, brief: 'x'.repeat(6e6) }, []],
  ])('is %s when %s', async (verdict, _, contents, options) => {
    const { code, byName } = await checkFolder(folderOf({ 'a.json': contents }), ...options);
    expect(byName['a.json'].verdict).toBe(verdict);
    expect(byName['a.json'].witness === null).toBe(verdict !== 'accepted');
    expect(code).toBe(verdict === 'accepted' ? 0 : 1);
  });
});

describe('a folder', () => {
  it("skips what is hidden or another tool's, and reports what does not parse", async () => {
    const { code, names } = await checkFolder(
      folderOf({
        'a.json': named('a'),
        'deep/b.JSONC': named('b'),
        'broken.json': '{ "oops',
        'kindless.json': { ...named('c'), kind: undefined },
        '.hidden/x.json': '{',
        'node_modules/x.json': '{',
        'notes.txt': '{',
        'package.json': { name: 'p', version: '1.0.0' },
        'tsconfig.json': '{ /* c */ "compilerOptions": {}, }',
        'pod.json': { kind: 'Deployment' },
        'pack.json': { pack_format: 3 },
        'report.json': { results: [{ kind: 'level' }] },
        'twice.json': '{ "a": 1, "a": 2 }',
        'huge.json': { tiles: 'x'.repeat(6e6) },
      }),
    );
    expect(names).toEqual(['a.json', 'broken.json', 'deep/b.JSONC', 'kindless.json']);
    expect(code).toBe(1);
  });

  it("follows its pack's order, and then checks the rest", async () => {
    const files = { 'a.json': named('a'), 'b.json': named('b'), 'z/c.json': named('c') };
    const { code, names } = await checkFolder(
      folderOf({ ...files, 'pack.json': pack({ documents: ['z/c.json', 'b.json'] }) }),
    );
    expect({ code, names }).toEqual({ code: 0, names: ['pack.json', 'z/c.json', 'b.json', 'a.json'] });
  });

  it("gives a level its pack's physics, unless it has its own, however it is named", async () => {
    const at = folderOf({
      'pack.json': pack({ physics: { jumpSpeed: 400 } }),
      'sub/weak.json': named('weak'),
      'own.json': named('own', { physics: { jumpSpeed: 700 } }),
    });
    expect((await checkFolder(at)).byName).toMatchObject({
      'own.json': { verdict: 'accepted' },
      'sub/weak.json': { verdict: 'rejected' },
    });
    expect(codes((await playproof('check', at('sub/weak.json'), '--json')).json.results[0])).toContain(
      'level/out-of-reach',
    );
  });

  it('reports what its pack lists and does not hold', async () => {
    const { byName } = await checkFolder(
      folderOf({ 'pack.json': pack({ documents: ['gone.json', '../out.json'] }) }),
    );
    expect(codes(byName['pack.json'])).toEqual(['pack/missing-document', 'pack/outside-folder']);
  });

  it('never proves a level on physics that it could not read', async () => {
    const { byName } = await checkFolder(folderOf({ 'pack.json': pack({ physic: {} }), 'a.json': ledges }));
    expect(Object.values(byName).map(codes)).toEqual([['schema/unknown-key'], ['pack/invalid']]);
  });

  it('reports a repeated id, even across shards', async () => {
    const at = folderOf({ 'a.json': ledges, 'b.json': ledges, 'other/a.json': ledges });
    expect(Object.values((await checkFolder(at)).byName).map(codes)).toEqual([
      [],
      ['document/repeated-id'],
      [],
    ]);
    expect(await checkFolder(at, '--shard', '1/2')).toMatchObject({
      code: 0,
      names: ['a.json', 'other/a.json'],
    });
    expect(await checkFolder(at, '--shard', '2/2')).toMatchObject({ code: 1, names: ['b.json'] });
  });

  it.skipIf(process.platform === 'win32')('comes out of a loop of links, and names a dead one', async () => {
    const at = folderOf({ 'a.json': ledges });
    symlinkSync(at(), at('loop'));
    symlinkSync(at('nowhere'), at('dead.json'));
    expect(await checkFolder(at)).toMatchObject({ code: 2, names: ['a.json', 'dead.json'] });
  });

  it('says when it holds no documents', async () => {
    expect(await playproof('check', folderOf()(), '--json')).toMatchObject({
      code: 0,
      json: { results: [] },
      err: expect.stringContaining('No Playproof documents'),
    });
  });
});

it.each([
  [[]],
  [['chek']],
  [['check']],
  [['check', 'no-such-file.json']],
  [['check', 'levels', '--nonsense']],
  [['check', 'levels', '--budget', 'lots']],
  [['check', 'levels', '--window', '100x100']],
  [['check', 'levels', '--shard', '3/2']],
  [['inspect', 'levels']],
  [['replay', 'levels/first-light.json', 'no-such-witness.json']],
  [['replay', 'a.json', 'b.json', '--every', '0']],
  [['link']],
  [['link', 'levels/first-light.json', '--base', 'example.org']],
  [['import', 'package.json']],
])('exits with 2 for %j', async (args) => {
  expect(await playproof(...args)).toMatchObject({ code: 2, out: '', err: expect.stringMatching(/\w/) });
  expect(await playproof(...args, '--json')).toMatchObject({ code: 2, json: { error: expect.any(String) } });
});

it('has every problem code in its manual', () => {
  const manual = readFileSync('docs/formats.md', 'utf8');
  const CODE =
    /'((?:board|document|file|import|json|level|limit|link|pack|plugin|puzzle|schema|skin|theme|witness)\/[a-z-]+)'/g;
  const used = ['engine', 'hosts/node', 'cli', '../plugins/rulesets'].flatMap((folder) =>
    readdirSync(`studio/${folder}`, { recursive: true })
      .filter((name) => /(?<!\.test|\.fixtures)\.ts$/.test(name))
      .flatMap((name) =>
        [...readFileSync(`studio/${folder}/${name}`, 'utf8').matchAll(CODE)].map(([, code]) => code),
      ),
  );
  expect(used).toContain('level/out-of-reach');
  expect(used.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
