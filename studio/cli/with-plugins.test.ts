import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import * as api from '../index';
import { folderOf, LEDGES, playproof } from './cli.fixtures';
import { run } from './program';
import {
  byId,
  errorsOf,
  example,
  keepConfigApart,
  layerPlugin,
  levelWith,
  mechanicPlugin,
  themeWith,
  USE_LINE,
} from './with-plugins.fixtures';

vi.setConfig({ testTimeout: 240_000 });
const configFolder = keepConfigApart();

const [PORTAL, PORTAL_LEVEL] = [example('portal/portal.ts'), example('portal/here-and-there.json')];
const [LEAPFROG, POND] = [example('leapfrog'), example('leapfrog/last-frog.json')];
const SKIN = `recipes/skins/${readdirSync('recipes/skins')[0]}`;
const HASH = 'ab'.repeat(32);

describe('--plugin', () => {
  it('takes a file, a folder with imports and an installed package, and keeps their output out of the JSON', async () => {
    const at = folderOf({
      'script.js': mechanicPlugin(
        'script',
        'console.log("\\x1b[31mnoise"); process.stdout.write("}\\n");',
      ).replaceAll(': any', ''),
      'folder/index.ts': mechanicPlugin('folder', 'game.vx += nothing;', "import { nothing } from './more';"),
      'folder/more.ts': 'export const nothing: number = 0;',
      'node_modules/@some/one/package.json': { exports: { '.': { import: './lib/main.js' } } },
      'node_modules/@some/one/lib/main.js': mechanicPlugin('installed').replaceAll(': any', ''),
      ...Object.fromEntries(
        ['script', 'folder', 'installed'].map((name) => [`${name}.json`, levelWith(`${name}/it`, '', name)]),
      ),
      'pack.json': { plugins: ['@some/one'] },
    });
    const flags = ['--plugin', at('script.js'), '--plugin', at('folder')];
    const { code, json, err } = await playproof('check', at(), '--json', '--trust', ...flags);
    expect(json.results.map(({ verdict }) => verdict)).toEqual(Array(4).fill('accepted'));
    expect(code).toBe(0);
    expect(err).toContain('plugin │ \uFFFD[31mnoise\n');
    expect(err.trimEnd().split('\n')).toHaveLength(101);
  });

  it.each([
    ['check', 'a.json'],
    ['inspect', 'a.json'],
    ['replay', 'a.json', 'a.json'],
    ['render', 'a.json', '-o', 'a.png'],
    ['link', 'a.json'],
    ['import', 'a.json', '-o', 'out'],
  ])('is exit 2 in %s when its path cannot be read', async (command, ...args) => {
    const at = folderOf({ 'a.json': LEDGES });
    const paths = args.map((arg) => (arg.startsWith('-') ? arg : at(arg)));
    const { code, json } = await playproof(command, ...paths, '--plugin', at('gone.ts'), '--json');
    expect(code).toBe(2);
    expect(json.error).toBe(`Cannot read the plugin ${at('gone.ts')}: there is no such file or folder.`);
  });

  it('says why a name is no plugin', async () => {
    const at = folderOf({ 'a.json': LEDGES });
    for (const [name, why] of [
      [at(), 'the folder has no index.ts'],
      [at('a.json'), 'it is not a .ts or a .js file'],
      ['not-installed', 'no such file, folder or installed package'],
    ])
      expect(await playproof('check', at(), '--plugin', name)).toMatchObject({
        code: 2,
        err: expect.stringContaining(why),
      });
  });

  it.each([
    ['const = 1;', 'Expected identifier'],
    ["import 'node:fs';", 'It imports "node:fs"'],
    ["import './gone';", 'Could not resolve "./gone"'],
  ])('gives the file and line of %s, and still judges the rest', async (line, words) => {
    const at = folderOf({
      'p.ts': mechanicPlugin('p', '', "import './part';"),
      'part.ts': `\n\n${line}`,
      'a.json': LEDGES,
      'b.json': levelWith('p/it'),
    });
    const { code, json, err } = await playproof('check', at(), '--plugin', at('p.ts'), '--json');
    expect(code).toBe(1);
    expect(err).toContain(words);
    expect(err).toContain(`(${at('part.ts')}:3)`);
    expect(json.results).toMatchObject([
      { verdict: 'accepted' },
      { verdict: 'undecided', problems: [{ code: 'plugin/invalid', line: USE_LINE }] },
    ]);
  });

  it("checks, inspects and replays a plugin's level and board, and validates its parameters", async () => {
    const at = folderOf({ 'slip.json': readFileSync(PORTAL_LEVEL, 'utf8').replace('"pair"', '"pear"') });
    const flags = ['--plugin', PORTAL, '--plugin', LEAPFROG, '--json'];
    const [level, board, slip] = (await playproof('check', PORTAL_LEVEL, POND, at(), ...flags)).json.results;
    expect(slip).toMatchObject({ verdict: 'rejected', problems: [{ code: 'schema/unknown-key' }] });
    writeFileSync(at('run'), JSON.stringify(level.witness));
    writeFileSync(at('line'), JSON.stringify(board.witness));
    const [blocks, position, ...replays] = await Promise.all([
      playproof('inspect', PORTAL_LEVEL, ...flags),
      playproof('inspect', POND, ...flags),
      playproof('replay', PORTAL_LEVEL, at('run'), ...flags),
      playproof('replay', POND, at('line'), ...flags),
    ]);
    expect(blocks.json.blocks.map(({ kind }) => kind)).toContain('portal/gate');
    expect(position.json.legal).toContain(board.witness.line[0]);
    expect(replays.map(({ json }) => json.outcome)).toEqual(['won', 'won']);
  });

  it("renders a plugin's layer through a theme that only inherits it, as the package does", async () => {
    const at = folderOf({
      'p.ts': layerPlugin('p'),
      'base.json': themeWith('p/it'),
      'heir.json': { kind: 'theme', version: 1, id: 'heir', extends: 'plain' },
    });
    const render = (...flags) =>
      playproof('render', at('heir.json'), '-o', at('a.svg'), '--size', '32', ...flags);
    expect(await render()).toMatchObject({ code: 1, err: expect.stringContaining('plugin/missing') });
    expect((await render('--plugin', at('p.ts'))).code).toBe(0);
    const svg = readFileSync(at('a.svg'), 'utf8');
    expect(svg).toContain('data-layer="p/it"');

    const [theme, base] = ['heir.json', 'base.json'].map((name) =>
      JSON.parse(readFileSync(at(name), 'utf8')),
    );
    const bytes = await api.render(theme, {
      library: [base],
      plugins: [at('p.ts')],
      size: 32,
      format: 'svg',
    });
    expect(Buffer.from(bytes).toString()).toBe(svg);
  });
});

it("imports a spec that names a plugin's mechanic only with that plugin", async () => {
  const spec = { ...JSON.parse(levelWith('p/it')), kind: undefined, version: undefined };
  const at = folderOf({ 'p.ts': mechanicPlugin('p'), 'specs.json': [spec] });
  const command = ['import', at('specs.json'), '-o', at('out')];
  expect(await playproof(...command)).toMatchObject({
    code: 1,
    err: expect.stringContaining('plugin/missing'),
  });
  expect((await playproof(...command, '--plugin', at('p.ts'))).code).toBe(0);
  expect(readFileSync(at('out/plain.json'), 'utf8')).toContain('"p/it"');
});

it('lets documents name a theme or a skin whose plugin is missing, and carries it in their links', async () => {
  const layers = [{ type: 'p/it' }];
  const at = folderOf({
    'level.json': {
      ...JSON.parse(levelWith('ice').replace('{ "how": "" }', 'true')),
      id: 'level',
      theme: 'plain',
    },
    'theme.json': themeWith('p/it'),
    'skin.json': { ...JSON.parse(readFileSync(SKIN, 'utf8')), id: 'odd', layers },
    'wearer.json': { kind: 'theme', version: 1, id: 'wearer', extends: 'granite', skin: 'odd' },
  });
  const { level, plain, odd, wearer } = byId(await playproof('check', at(), '--json'));
  expect([level, plain, odd, wearer].map(({ verdict }) => verdict)).toEqual([
    'accepted',
    'undecided',
    'undecided',
    'accepted',
  ]);
  expect(level.problems).toEqual([]);
  const { json, err } = await playproof('link', at('level.json'), '--json');
  expect(err).toContain('the plugin "p"');
  expect((await playproof('link', '--decode', json.link, '--all', '--json')).json.library).toMatchObject([
    { id: 'plain' },
  ]);
});

describe("a pack's plugins", () => {
  /** The plugin leaves a file behind as soon as any of it runs. */
  function pack() {
    const at = folderOf({
      'pack.json': { id: 'pack', plugins: ['./p.ts'] },
      'p.ts': mechanicPlugin('p', '', "import './mark';"),
      'a.json': levelWith('p/it'),
      'b.json': LEDGES,
    });
    const mark = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(at('ran'))}, '');`;
    writeFileSync(at('mark.ts'), mark);
    return at;
  }

  async function answering(answer, ...args) {
    let [asked, err] = [0, ''];
    const ask = async () => (asked++, answer);
    const code = await run(args, { write() {} }, { write: (text) => (err += text) }, ask);
    return { code, asked, err };
  }

  it('are named and not run until the user agrees', async () => {
    const at = pack();
    const refused = await playproof('check', at(), '--json');
    expect(refused.code).toBe(1);
    expect(refused.json.results).toMatchObject([
      { verdict: 'undecided', problems: [{ code: 'plugin/missing', pointer: '/plugins/0' }] },
      { verdict: 'undecided', problems: [{ code: 'plugin/missing', line: USE_LINE }] },
      { verdict: 'accepted' },
    ]);
    expect(byId(refused).plain.problems[0].message).toMatch(/p\.ts, which was not run.*--trust/);
    expect(await answering('', 'check', at())).toMatchObject({ code: 1, asked: 1 });
    expect((await api.check(at('a.json')))[0].verdict).toBe('undecided');
    expect(existsSync(at('ran'))).toBe(false);

    expect((await api.check(at('a.json'), { trust: true }))[0].verdict).toBe('accepted');
    expect(existsSync(at('ran'))).toBe(true);
    expect(readdirSync(configFolder())).toEqual([]);
  });

  it('are remembered until any file in them changes', async () => {
    const at = pack();
    expect(await answering('y', 'inspect', at('b.json'))).toMatchObject({ code: 0, asked: 0 });
    const first = await answering('y', 'inspect', at('a.json'));
    expect(first).toMatchObject({ code: 0, asked: 1 });
    expect(first.err).toContain(`lists the plugin ${at('p.ts')}, with 1 file that it imports`);
    expect((await playproof('inspect', at('a.json'))).code).toBe(0);

    appendFileSync(at('mark.ts'), 'console.log("new");');
    expect(await answering('no', 'inspect', at('a.json'))).toMatchObject({ code: 1, asked: 1 });
  });

  it('belong to their own pack, so two packs may use one name', async () => {
    const packOf = (folder, body) => ({
      [`${folder}/pack.json`]: { plugins: [{ path: 'p.ts' }] },
      [`${folder}/p.ts`]: mechanicPlugin('p', body),
      [`${folder}/a.json`]: levelWith('p/it', '', folder),
    });
    const at = folderOf({ ...packOf('one', 'throw 1;'), ...packOf('two', ''), 'z.json': levelWith('p/it') });
    const { one, two, plain } = byId(await playproof('check', at(), '--trust', '--json'));
    expect([one, two, plain].map((result) => errorsOf(result)[0]?.code)).toEqual([
      'plugin/threw',
      undefined,
      'plugin/missing',
    ]);
  });

  it('are never fetched, and their addresses go into links', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as any).port}/p.js`;
    const at = folderOf({
      'pack.json': {
        plugins: [{ name: 'far', url, hash: HASH }, { path: './near.ts', url, hash: HASH }, url],
      },
      'near.ts': mechanicPlugin('near'),
      'far.json': levelWith('far/it'),
      'near.json': levelWith('near/it'),
    });
    const [listing, far] = (await playproof('check', at('pack.json'), at('far.json'), '--json', '--trust'))
      .json.results;
    expect(listing.problems).toMatchObject([{ code: 'plugin/missing', pointer: '/plugins/2' }]);
    expect(far.problems[0].message).toContain(`download ${url}`);
    expect((await playproof('check', at(), '--plugin', url)).code).toBe(2);
    for (const name of ['far', 'near']) {
      const { link } = (await playproof('link', at(`${name}.json`), '--trust', '--json')).json;
      const { json } = await playproof('link', '--decode', link, '--all', '--json');
      expect(json.plugins).toEqual([{ name, url, hash: HASH }]);
    }
    expect(requests).toBe(0);
  });

  it.each([
    [{ url: 'https://example.org/p.js', name: 'p' }, 'no "hash"'],
    [{}, 'no "path" and no "name"'],
    [{ pth: './p.ts' }, 'did you mean path'],
    [{ path: './p.ts', url: 'https://example.org/p.js', hash: 'abc' }, 'sha256sum'],
    [7, 'plugins'],
  ])('refuse the entry %j', async (entry, words) => {
    const at = folderOf({ 'pack.json': { kind: 'pack', plugins: [entry] } });
    const [{ verdict, problems }] = (await playproof('check', at(), '--json')).json.results;
    expect(verdict).toBe('rejected');
    expect(problems[0].pointer + problems[0].message).toContain(words);
  });
});

describe("the package's functions", () => {
  it('load, solve, replay and link with `plugins`', async () => {
    const plugins = [PORTAL];
    const { level } = await api.load(PORTAL_LEVEL, { plugins });
    await expect(api.solve(level!)).rejects.toThrow(/needs the plugin "portal"/);
    const [{ witness }, link] = await Promise.all([
      api.solve(level!, { plugins }),
      api.link(level!, { base: 'https://example.org/', plugins }),
      expect(api.solve({ ...level!, steps: 1 } as any, { plugins: [] })).rejects.toThrow(TypeError),
      expect(api.solve({ ...level!, tier: 'x' } as any, { plugins })).rejects.toThrow(TypeError),
    ]);
    expect(link).toMatch(/^https:\/\/example.org\/play\/#pp1/);
    expect((await api.replay(level!, witness!, { plugins })).outcome).toBe('won');
  });

  it('leave a level undecided when its plugin throws', async () => {
    const at = folderOf({ 'p.ts': mechanicPlugin('p', 'throw new Error("Oh no");') });
    expect(await api.solve(JSON.parse(levelWith('p/it')), { plugins: [at('p.ts')] })).toMatchObject({
      verdict: 'undecided',
      findings: [{ code: 'plugin/threw', pointer: '/steps/1/p~1it' }],
    });
  });
});
