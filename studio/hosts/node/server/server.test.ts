import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderOf, playproof } from '../../../cli/cli.fixtures';
import { bundlePlugin } from '../plugins/bundle';
import { rememberTrust } from '../plugins/trust';
import { startServer } from './server';
import { siteIn } from './site';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return {
    ...real,
    ...Object.fromEntries(
      ['writeFileSync', 'chmodSync', 'renameSync'].map((name) => [name, vi.fn(real[name])]),
    ),
  };
});
beforeEach(() => void vi.stubEnv('XDG_CONFIG_HOME', folderOf()()));
afterEach(() => void vi.unstubAllEnvs());

const level = (id, more = '') =>
  `{\n  // ${id}\n  "kind": "level", "version": 1, "id": "${id}",${more}\n  "steps": [{ "gap": 64 }]\n}\n`;
const plugin = (name) =>
  `import { definePlugin } from 'playproof/plugin';\nexport default definePlugin({ name: ${name}, apiVersion: 1 });\n`;
const textAt = (path) => fs.readFileSync(path, 'utf8');

function clientOf(url) {
  const { port, searchParams } = new URL(url);
  const authorization = `Bearer ${searchParams.get('token')}`;
  async function ask(path, { headers, body } = {}) {
    const method = body === undefined ? 'GET' : 'POST';
    const options = { host: '127.0.0.1', port, path, method, headers: { authorization, ...headers } };
    const [response] = await once(request({ ...options, agent: false }).end(body), 'response');
    return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
  }
  const state = async ({ run = '', revision = 0 } = {}) =>
    JSON.parse((await ask(`/folder?run=${run}&revision=${revision}`)).text).state;
  const send = async (change) => JSON.parse((await ask('/folder', { body: JSON.stringify(change) })).text);
  const fileAt = async (path) => (await state()).files.find((file) => file.path === path);
  const edit = async (path, change) => {
    const { text, version } = await fileAt(path);
    return send({ op: 'write', path, base: version, text: change(text) });
  };
  return {
    port,
    ask,
    state,
    send,
    fileAt,
    edit,
    soon: (read) => expect.poll(async () => read(await state()), { timeout: 30_000 }),
  };
}

async function serve(folder, options = {}) {
  const site = siteIn(folderOf({ 'site/index.html': '<head></head>', 'secret.txt': 'secret' })('site'));
  const server = await startServer({ folder, site, ports: [0], ...options });
  onTestFinished(server.close);
  return clientOf(server.url);
}

describe('documents', () => {
  it('lists them in the order of the pack, and leaves out what is not ours', async () => {
    const at = folderOf({
      'pack.json': { documents: ['z.json', 'more\\b.json'], physics: { gravity: 1500 } },
      ...{
        'a.json': level('a'),
        'z.json': level('z'),
        'more/b.json': level('b'),
        'half.json': '{ "kind": "lev',
      },
      ...{ 'package.json': { name: 'x' }, '.git/c.json': level('c'), 'node_modules/d.json': level('d') },
      'binary.json': Buffer.from([1, 2, 0, 0]),
    });
    const { paths, packs, troubles } = await (await serve(at())).state();
    expect(paths).toEqual(['z.json', 'more/b.json', 'a.json', 'half.json']);
    expect(packs[0].pack.physics).toEqual({ gravity: 1500 });
    expect(troubles).toMatchObject([{ kind: 'skipped', path: 'binary.json' }]);
  });

  it.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 BE with no mark', (text) => Buffer.from(text, 'utf16le').swap16()],
    ['Latin-1', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
  ])('keeps %s, line ends and the mode, and writes nothing when nothing changed', async (_, encode) => {
    const text = level('a', ' "name": "Été €",').replaceAll('\n', '\r\n');
    const at = folderOf({ 'a.json': encode(text) });
    fs.chmodSync(at('a.json'), 0o660);
    const before = fs.statSync(at('a.json'));
    const { edit } = await serve(at());
    await edit('a.json', (same) => same);
    expect(fs.statSync(at('a.json'))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
    await edit('a.json', (old) => old.replace('64', '70'));
    expect(fs.readFileSync(at('a.json'))).toEqual(encode(text.replace('64', '70')));
    expect(fs.statSync(at('a.json')).mode).toBe(before.mode);
    expect(fs.readdirSync(at())).toEqual(['a.json']);
  });

  it('turns Latin-1 into UTF-8 rather than lose a letter, and says so', async () => {
    const at = folderOf({ 'a.json': Buffer.from(level('é'), 'latin1') });
    const { note } = await (await serve(at())).edit('a.json', () => level('é雪'));
    expect([note, textAt(at('a.json'))]).toEqual([expect.stringContaining('UTF-8'), level('é雪')]);
  });

  it('tells of changes from outside, and refuses a change to a version that is gone', async () => {
    const at = folderOf({ 'a.json': level('a'), 'b.json': level('b') });
    const { state, send, soon } = await serve(at());
    const first = await state();
    const news = state(first);
    fs.writeFileSync(at('.a.swap'), level('theirs'));
    fs.renameSync(at('.a.swap'), at('a.json'));
    expect((await news).files).toMatchObject([{ path: 'a.json', text: level('theirs') }]);
    for (const op of ['write', 'delete', 'move']) {
      const change = { op, path: 'a.json', base: first.files[0].version, text: level('ours'), to: 'c.json' };
      expect((await send(change)).refusal.code).toBe('changed');
    }
    expect(textAt(at('a.json'))).toBe(level('theirs'));
    fs.mkdirSync(at('new'));
    fs.renameSync(at('b.json'), at('new/b.json'));
    await soon(({ paths }) => paths).toEqual(['a.json', 'new/b.json']);
  });

  it("keeps the pack's list in step, and puts a deleted document back in its place", async () => {
    const pack = (...names) =>
      `{\n  // Ours\n  "documents": [${names.map((name) => `"${name}.json"`).join(', ')}]\n}\n`;
    const at = folderOf({ 'pack.json': pack('a', 'b'), 'a.json': level('a'), 'b.json': level('b') });
    const { send, fileAt } = await serve(at());
    await send({ op: 'write', path: 'c.json', base: null, text: level('c') });
    await send({ op: 'write', path: 't.json', base: null, text: '{ "kind": "theme" }' });
    await send({ op: 'move', path: 'b.json', base: (await fileAt('b.json')).version, to: 'd.json' });
    await send({ op: 'delete', path: 'a.json', base: (await fileAt('a.json')).version });
    expect(textAt(at('pack.json'))).toBe(pack('d'));
    expect(fs.readdirSync(at())).toEqual(['c.json', 'd.json', 'pack.json', 't.json']);
    await send({ op: 'write', path: 'a.json', base: null, text: level('a') });
    expect(textAt(at('pack.json'))).toBe(pack('a', 'd'));
  });

  it("lets go of another tool's file once it parses, and keeps a document that loses its kind", async () => {
    const at = folderOf({ 'a.json': level('a'), 'tool.json': '{ "x": ' });
    const { soon } = await serve(at());
    for (const name of ['a.json', 'tool.json']) fs.writeFileSync(at(name), '{ "x": 1 }');
    await soon(({ files }) => files).toMatchObject([{ path: 'a.json', text: '{ "x": 1 }' }]);
  });

  it('keeps the last good pack while it is broken', async () => {
    const at = folderOf({ 'pack.json': { physics: { gravity: 1500 } } });
    const { state, soon } = await serve(at());
    fs.writeFileSync(at('pack.json'), '{\n "physics": { "gravity": } }');
    await soon(({ troubles }) => troubles).toMatchObject([
      { kind: 'pack', detail: expect.stringMatching(/^Line 2/) },
    ]);
    expect((await state()).packs[0].pack.physics).toEqual({ gravity: 1500 });
  });

  it('leaves a file as it was when it is read-only, the disk is full, or the text is too large', async () => {
    const at = folderOf({ 'a.json': level('a'), 'locked.json': level('locked') });
    fs.chmodSync(at('locked.json'), 0o444);
    const { edit } = await serve(at());
    expect((await edit('locked.json', () => level('x'))).refusal.message).toMatch(/locked.json.*read-only/);
    vi.mocked(fs.writeFileSync).mockImplementationOnce((path) => {
      fs.appendFileSync(path, '{ "ki');
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    });
    expect((await edit('a.json', () => level('x'))).refusal.message).toContain('the disk is full');
    expect((await edit('a.json', () => ' '.repeat(6e6))).refusal.message).toContain('5 MB');
    expect(fs.readdirSync(at()).map((name) => textAt(at(name)))).toEqual([level('a'), level('locked')]);
  });

  it.each(['writeFileSync', 'chmodSync', 'renameSync'])(
    'leaves each file wholly old or wholly new when saves overlap and a %s fails',
    async (step) => {
      const at = folderOf({ 'a.json': level('a'), 'b.json': level('b'), 'c.json': level('c') });
      const { send, state } = await serve(at());
      const [untouched, { files }] = [fs.statSync(at('c.json')), await state()];
      const save = ({ path, version }, id) => send({ op: 'write', path, base: version, text: level(id) });
      vi.mocked(fs[step]).mockImplementationOnce(() => {
        throw Object.assign(new Error('EBUSY'), { code: 'EBUSY' });
      });
      const saves = [0, 1, 0, 1].map((file, turn) => ({ file: files[file], id: `save-${turn}` }));
      const replies = await Promise.all(saves.map(({ file, id }) => save(file, id)));
      // The file whose first save failed takes its second, and the other's second is to a version that is gone.
      expect(replies.flatMap(({ refusal }) => refusal?.code ?? []).sort()).toEqual(['changed', 'failed']);
      for (const { file, id } of saves.filter((_, turn) => !replies[turn].refusal))
        expect(textAt(at(file.path))).toBe(level(id));
      expect(fs.statSync(at('c.json'))).toMatchObject({ ino: untouched.ino, mtimeMs: untouched.mtimeMs });
      expect(fs.readdirSync(at())).toEqual(['a.json', 'b.json', 'c.json']);
    },
  );

  it('leaves a whole file when it is killed in the middle of a save', async () => {
    const texts = ['a', 'b'].map((letter) => level('a', `"brief": "${letter.repeat(2e6)}",`));
    const at = folderOf({ 'a.json': texts[0] });
    const script = 'studio/hosts/node/server/alone.fixtures.ts';
    const child = spawn(process.execPath, ['scripts/run.js', script, at()], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const { edit } = clientOf((await once(createInterface(child.stdout), 'line'))[0]);
    const watcher = fs.watch(at(), () => child.kill('SIGKILL'));
    await Promise.all([once(child, 'exit'), edit('a.json', () => texts[1]).catch(() => undefined)]);
    watcher.close();
    expect(texts.includes(textAt(at('a.json')))).toBe(true);
    fs.writeFileSync(at(`.playproof-${child.pid}.tmp`), '{');
    await serve(at());
    expect(fs.readdirSync(at())).toEqual(['a.json']);
  });
});

describe('guards', () => {
  it('lets the page write a pack, but not its plugins, a list of other files, or a bad one', async () => {
    const files = { 'a.json': level('a'), 'tool.json': '{ "x": 1 }', 'p.ts': plugin("'p'") };
    const at = folderOf({ ...files, 'pack.json': '{ "plugins": ["./p.ts"] }' });
    const { send, state } = await serve(at());
    const [{ version: base, text: before }] = (await state()).packs;
    const write = async (pack, more) => {
      const text = JSON.stringify({ plugins: ['./p.ts'], ...pack });
      return (await send({ op: 'write-pack', path: 'pack.json', base, text, ...more })).refusal?.code;
    };
    expect(await write({ plugins: ['./p.ts', './q.ts'] })).toBe('forbidden');
    expect(await write({ documents: ['tool.json'] })).toBe('forbidden');
    for (const path of ['tool.json', 'more/pack.json', '../pack.json'])
      expect(await write({}, { path, base: null })).toBe('forbidden');
    expect(await write({ physics: { gravity: 'low' } })).toBe('failed');
    expect(await write({ name: 'Late' }, { base: 'gone' })).toBe('changed');
    expect(textAt(at('pack.json'))).toBe(before);

    expect(await write({ name: 'Ours', documents: ['a.json'] })).toBeUndefined();
    const { packs, plugins } = await state();
    expect([packs[0].pack.name, plugins]).toEqual(['Ours', [{ id: 'p.ts', file: 'p.ts' }]]);
  });

  it('answers only its own page, and gives the folder only for the token', async () => {
    const at = folderOf({ 'a.json': level('a') });
    const { ask, port } = await serve(at());
    const body = JSON.stringify({ op: 'write', path: 'b.json', base: null, text: level('b') });
    for (const [status, headers] of [
      [401, { authorization: '' }],
      [401, { authorization: 'Bearer wrong' }],
      [403, { host: `other.test:${port}` }],
      [403, { host: '127.0.0.1' }],
      [403, { origin: 'http://other.test' }],
      [403, { origin: 'http://127.0.0.1' }],
      [403, { origin: 'null' }],
    ])
      for (const options of [{ headers }, { headers, body }])
        expect((await ask('/folder', options)).status).toBe(status);
    expect((await ask('/', { headers: { host: `other.test:${port}` } })).status).toBe(403);
    for (const bad of ['', '{', '{"op":"write"}'])
      expect((await ask('/folder', { body: bad })).status).toBe(400);
    expect(fs.readdirSync(at())).toEqual(['a.json']);

    const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
    expect((await ask('/folder', { headers: own, body })).status).toBe(200);
    expect((await ask('/', { headers: { authorization: '' } })).text).toContain('name="playproof-folder"');
    for (const path of ['/a.json', '/../secret.txt', '/..%2Fsecret.txt', '/%2e%2e/secret.txt', '/%'])
      expect((await ask(path)).status).toBe(404);
  });

  it('touches nothing outside the folder, and nothing in it that is not a document', async () => {
    const at = folderOf({
      ...{
        'out/o.json': level('o'),
        'in/a.json': level('a'),
        'in/data.json': { x: 1 },
        'in/b.json': level('b'),
      },
      'in/pack.json': { documents: ['../out/o.json', 'link.json'] },
    });
    fs.symlinkSync(at('out/o.json'), at('in/link.json'));
    fs.symlinkSync(at('out/new.json'), at('in/dangling.json'));
    for (const name of ['door', 'plugins']) fs.symlinkSync(at('out'), at(`in/${name}`));
    const { state, send, fileAt } = await serve(at('in'));
    const { paths, troubles } = await state();
    expect(paths).toEqual(['a.json', 'b.json']);
    expect(troubles.map(({ path }) => path)).toEqual(['dangling.json', 'door', 'link.json', 'plugins']);

    const [{ version: base }, text] = [await fileAt('a.json'), level('x')];
    const outside = [
      '../out/n.json',
      at('out/n.json'),
      '..\\out\\n.json',
      'door/n.json',
      'door/o.json',
      'link.json',
    ];
    const inside = [
      'dangling.json',
      '.git/n.json',
      'node_modules/n.json',
      'run.sh',
      'package.json',
      'data.json',
    ];
    for (const path of [...outside, ...inside, 'pack.json', 'a.json/n.json', 'n\0.json'])
      for (const change of [
        { op: 'write', path, base: null, text },
        { op: 'write', path, base, text },
        { op: 'move', path: 'a.json', base, to: path },
        { op: 'delete', path, base },
      ])
        expect((await send(change)).refusal, JSON.stringify(change)).toBeDefined();
    expect((await send({ op: 'add-plugin', file: 'p.ts', text })).refusal.code).toBe('forbidden');

    // A link that takes a document's place, to a file with the very same bytes.
    fs.writeFileSync(at('out/o.json'), level('a'));
    fs.rmSync(at('in/a.json'));
    fs.symlinkSync(at('out/o.json'), at('in/a.json'));
    expect((await send({ op: 'write', path: 'a.json', base, text })).refusal.code).toBe('forbidden');
    expect([fs.readdirSync(at('out')), textAt(at('out/o.json'))]).toEqual([['o.json'], level('a')]);
  });
});

describe('plugins', () => {
  it('names a listed plugin and withholds it, until it is trusted', async () => {
    const hash = 'a'.repeat(64);
    const at = folderOf({
      'pack.json': {
        plugins: [
          { path: './p.ts', url: 'https://example.test/p.js', hash },
          { name: 'far', url: 'https://example.test/far.js', hash },
        ],
      },
      'p.ts': plugin("'p'"),
    });
    const mayRun = vi.fn(async () => false);
    const { state, send, soon } = await serve(at(), { mayRun });
    const { plugins, troubles } = await state();
    expect(plugins).toEqual([
      { id: 'p.ts', file: 'p.ts', published: { url: 'https://example.test/p.js', hash } },
    ]);
    expect(troubles).toMatchObject([
      { kind: 'untrusted', path: 'p.ts' },
      { kind: 'remote', path: 'far' },
    ]);
    expect((await send({ op: 'write-plugin', id: 'p.ts', base: hash, text: '' })).refusal.code).toBe(
      'forbidden',
    );
    rememberTrust((await bundlePlugin('./p.ts', at())).hash);
    await soon(({ plugins }) => plugins[0].text).toBe(plugin("'p'"));
    expect(mayRun).toHaveBeenCalledOnce();
  });

  it('bundles again when an import is saved, keeps the last good bundle, and runs none of it', async () => {
    const main = `import { name } from '../shared/name';\nglobalThis.hasRun = true;\n${plugin('name')}`;
    const at = folderOf({
      'pack/a.json': level('a'),
      'mine/p.ts': main,
      'shared/name.ts': "export const name = 'one';",
    });
    const { state, soon } = await serve(at('pack'), { plugin: [at('mine/p.ts')] });
    expect((await state()).plugins).toEqual([
      { id: '../mine/p.ts', file: 'p.bundle.js', text: expect.stringContaining('"one"') },
    ]);
    fs.writeFileSync(at('shared/name.ts'), '\nexport const name = ;');
    await soon(({ troubles }) => troubles).toMatchObject([
      { kind: 'stale', detail: expect.stringContaining('name.ts:2') },
    ]);
    expect((await state()).plugins[0].text).toContain('"one"');
    fs.writeFileSync(at('shared/name.ts'), "export { name } from './later';");
    await soon(({ troubles }) => troubles[0].detail).toContain('./later');
    fs.writeFileSync(at('shared/later.ts'), "export const name = 'two';");
    await soon(({ plugins, troubles }) => [plugins[0].text, troubles]).toEqual([
      expect.stringContaining('"two"'),
      [],
    ]);
    expect(globalThis.hasRun).toBeUndefined();
  });

  it('saves and lists what the studio makes, and reads nothing that it imports', async () => {
    const at = folderOf({ 'in/plugins/p.ts': '// Someone else’s', 'secret.json': '"hidden words"' });
    const { state, send } = await serve(at('in'));
    const listed = () => JSON.parse(textAt(at('in/pack.json'))).plugins;
    const { id } = await send({ op: 'add-plugin', file: '../../p.ts', text: plugin("'p'") });
    expect([id, listed()]).toEqual(['plugins/p-2.ts', ['./plugins/p-2.ts']]);

    const text = `import secret from '../../secret.json';\n${plugin('secret')}`;
    await send({ op: 'write-plugin', id, base: (await state()).plugins[0].version, text });
    await sleep(100);
    expect([textAt(at(`in/${id}`)), (await state()).plugins[0].text]).toEqual([text, text]);

    const published = { url: 'https://example.test/p.js', hash: 'b'.repeat(64) };
    await send({ op: 'publish-plugin', id, name: 'p', published });
    await send({ op: 'remove-plugin', id });
    expect([listed(), (await state()).plugins, fs.existsSync(at(`in/${id}`))]).toEqual([[], [], true]);
    await send({ op: 'restore-plugin', id });
    expect(listed()).toEqual([{ path: './plugins/p-2.ts', name: 'p', ...published }]);

    await send({ op: 'remove-plugin', id });
    await send({ op: 'add-plugin', file: 'plugins/q.ts', text });
    expect(fs.readdirSync(at('in/plugins'))).toEqual(['p.ts', 'q.ts']);
    expect(listed()).toEqual([{ path: './plugins/q.ts', name: 'p' }]);
  });
});

it('refuses a bad folder, port or plugin', async () => {
  const at = folderOf({ 'a.json': level('a') });
  for (const [message, ...args] of [
    ['no such file or folder', at('none')],
    ['Name the folder', at('a.json')],
    ['whole number', at(), '--port', '70000'],
    ['Cannot read the plugin', at(), '--plugin', at('none.ts')],
  ])
    expect(await playproof('studio', '--no-open', ...args)).toMatchObject({
      code: 2,
      err: expect.stringContaining(message),
    });
  const ports = [Number((await serve(at())).port)];
  await expect(serve(at(), { ports })).rejects.toThrow('another program has it');
  expect((await (await serve(at(), { ports: [...ports, 0] })).state()).paths).toEqual(['a.json']);
});
