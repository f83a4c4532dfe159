import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bundlePlugin } from '../hosts/node/plugins/bundle';
import { startPluginProcess } from '../hosts/node/plugins/process';
import { folderOf, LEDGES, playproof } from './cli.fixtures';
import {
  BODY_LINE,
  byId,
  errorsOf,
  keepConfigApart,
  layerPlugin,
  levelWith,
  mechanicPlugin,
  themeWith,
  USE_LINE,
} from './with-plugins.fixtures';

vi.setConfig({ testTimeout: 240_000 });
keepConfigApart();

const branches = (deeds) =>
  Object.entries(deeds)
    .map(([how, [code]]) => `if (how === '${how}') { ${code} }`)
    .join(' ');

function expectStopped(results, deeds, pointer) {
  for (const [how, [, code, words, hasLine]] of Object.entries<any>(deeds)) {
    expect(results[how].verdict, how).toBe('undecided');
    expect(errorsOf(results[how]), how).toMatchObject([{ code, pointer, line: USE_LINE }]);
    const [{ cause }] = errorsOf(results[how]);
    expect(cause, how).toMatch(/^The plugin "bad" /);
    expect(cause, how).toContain(words);
    if (hasLine) expect(cause, how).toContain(`bad.ts:${BODY_LINE})`);
  }
}

it('stops and names a mechanic however it misbehaves, and judges the other documents', async () => {
  vi.stubEnv('PLAYPROOF_PLUGIN_SECONDS', '0.5');
  const deeds = {
    throws: ['throw new Error("Oh no");', 'plugin/threw', 'Oh no', true],
    loops: ['for (;;);', 'plugin/timeout', '0.5 s in one call', true],
    exits: ['process.exit(0);', 'plugin/threw', 'exit code 0', true],
    nan: ['game.vx = NaN;', 'plugin/bad-result', 'NaN'],
    rejects: ['Promise.reject(new Error("Later"));', 'plugin/threw', 'Later', true],
  };
  const at = folderOf({
    'bad.ts': mechanicPlugin('bad', branches(deeds)).replace(
      'hooks:',
      "look: (_: any, { how }: any) => (how === 'unseen' ? [] : { shapes: [] }), hooks:",
    ),
    'unseen.json': levelWith('bad/it', 'unseen'),
    ...Object.fromEntries(Object.keys(deeds).map((how) => [`${how}.json`, levelWith('bad/it', how)])),
    'z-ledges.json': LEDGES,
    'z-plain.json': levelWith('bad/it'),
  });
  const run = await playproof('check', at(), '--plugin', at('bad.ts'), '--json');
  expectStopped(byId(run), { ...deeds, unseen: ['', 'plugin/bad-result', '"look"'] }, '/steps/1/bad~1it');
  expect(run.json.results.slice(-2).map(({ verdict }) => verdict)).toEqual(['accepted', 'accepted']);
  expect([run.code, run.err]).toEqual([1, '']);
});

it('stops a mechanic that fills the heap, or typed arrays outside it', async () => {
  vi.stubEnv('PLAYPROOF_PLUGIN_MEGABYTES', '350');
  const deeds = {
    heap: ['for (;;) kept.push(Array(1e4).fill(1.5));', 'plugin/out-of-memory', 'memory'],
    typed: ['for (;;) kept.push(new Uint8Array(1e6).fill(1));', 'plugin/out-of-memory', '350 MB'],
  };
  const at = folderOf({
    'bad.ts': mechanicPlugin('bad', branches(deeds), 'const kept: unknown[] = [];'),
    'heap.json': levelWith('bad/it', 'heap'),
    'typed.json': levelWith('bad/it', 'typed'),
    'z.json': levelWith('bad/it'),
  });
  const results = byId(await playproof('check', at(), '--plugin', at('bad.ts'), '--json'));
  expectStopped(results, deeds, '/steps/1/bad~1it');
  expect(results.plain.verdict).toBe('accepted');
});

it("stops a layer, and does not blame a neighbour's fault on a sound theme", async () => {
  vi.stubEnv('PLAYPROOF_PLUGIN_SECONDS', '0.5');
  const deeds = {
    million: ['return Array(1e6).fill(disc);', 'plugin/bad-result', '500,000'],
    loops: ['for (;;);', 'plugin/timeout', 'in one call', true],
  };
  const at = folderOf({
    'bad.ts': layerPlugin('bad', branches(deeds)),
    'a.json': themeWith('bad/it'),
    'heir.json': { kind: 'theme', version: 1, id: 'heir', extends: 'million' },
    'loops.json': themeWith('bad/it', 'loops'),
    'million.json': themeWith('bad/it', 'million'),
  });
  const results = byId(await playproof('check', at(), '--plugin', at('bad.ts'), '--json'));
  expect(results.plain.verdict).toBe('accepted');
  expectStopped(results, deeds, '/layers/1/type');
  expect(errorsOf(results.heir)).toMatchObject([{ code: 'plugin/bad-result', pointer: '/extends' }]);

  const render = await playproof('render', at('million.json'), '-o', at('a.png'), '--plugin', at('bad.ts'));
  expect([render.code, existsSync(at('a.png'))]).toEqual([1, false]);
  expect(render.err).toContain(`million.json:${USE_LINE}:15  error  plugin/bad-result`);
});

it('names a plugin that cannot load at the documents that use it', async () => {
  const at = folderOf({
    'future.ts': mechanicPlugin('future').replace('apiVersion: 1', 'apiVersion: 2'),
    'twin.ts': mechanicPlugin('twin'),
    'other-twin.ts': mechanicPlugin('twin', 'game.vx += 0;'),
    'early.ts': mechanicPlugin('early', '', 'throw new Error("Too early");'),
    'good.ts': mechanicPlugin('good'),
    ...Object.fromEntries(
      ['future', 'twin', 'early', 'good'].map((name) => [`${name}.json`, levelWith(`${name}/it`, '', name)]),
    ),
  });
  const flags = ['future', 'twin', 'other-twin', 'early', 'good', 'good'].flatMap((name) => [
    '--plugin',
    at(`${name}.ts`),
  ]);
  const run = await playproof('check', at(), '--json', ...flags);
  const results = byId(run);
  for (const [id, code, words] of [
    ['future', 'plugin/api-version', 'needs API version 2'],
    ['twin', 'plugin/name-taken', `other-twin.ts takes a name that ${at('twin.ts')} already uses`],
    ['early', 'plugin/invalid', `Too early (${at('early.ts')}:2)`],
  ]) {
    expect(results[id]).toMatchObject({ verdict: 'undecided', problems: [{ code, line: USE_LINE }] });
    expect(results[id].problems[0].message).toContain(words);
    expect(run.err).toContain(words);
  }
  expect(results.good.verdict).toBe('accepted');
});

it('never stops an honest search, however far past the limit it runs', async () => {
  vi.stubEnv('PLAYPROOF_PLUGIN_SECONDS', '0.25');
  // Its first 30 calls take 20 ms of CPU time each.
  const slow = 'if (calls++ < 30) for (const from = cpu(); cpu() - from < 20_000; );';
  const cpu = 'let calls = 0; const cpu = () => process.cpuUsage().user + process.cpuUsage().system;';
  const at = folderOf({ 'slow.ts': mechanicPlugin('slow', slow, cpu), 'a.json': levelWith('slow/it') });
  const [result] = (await playproof('check', at(), '--plugin', at('slow.ts'), '--json')).json.results;
  expect(result.verdict).toBe('accepted');
  expect(result.stats.cpuMs).toBeGreaterThan(500);
});

it('stops an exporter whose promise never settles, and serves the next call', async () => {
  vi.stubEnv('PLAYPROOF_PLUGIN_SECONDS', '0.5');
  const exporter = `{ name: 'it', title: 'It', description: 'Waits.', kind: 'level', write: () => new Promise(() => {}) }`;
  const at = folderOf({ 'p.js': `export default { name: 'p', apiVersion: 1, exporters: [${exporter}] };` });
  const { tools, dispose } = startPluginProcess([await bundlePlugin('./p.js', at())]);
  onTestFinished(dispose);
  await expect(tools.export('p/it', JSON.parse(LEDGES))).rejects.toMatchObject({
    fault: { code: 'plugin/timeout', plugin: 'p', part: 'p/it' },
  });
  expect(await tools.describe()).toMatchObject([{ name: 'p' }]);
});

const isRunning = (pid) => {
  try {
    // In a container, nobody may collect an orphan's exit code.
    return (
      process.kill(pid, 0) &&
      !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
};

it('ends a looping plugin when its parent is killed', async () => {
  const at = folderOf({
    'bad.ts': mechanicPlugin('bad', 'console.log(process.pid); for (;;);'),
    'a.json': levelWith('bad/it'),
  });
  const parent = spawn(process.execPath, ['bin/playproof.js', 'check', at(), '--plugin', at('bad.ts')], {
    env: { ...process.env, PLAYPROOF_PLUGIN_SECONDS: '600' },
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const pid = Number(/plugin │ (\d+)/.exec(String((await once(parent.stderr, 'data'))[0]))![1]);
  onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGKILL')));
  expect(pid).not.toBe(parent.pid);
  expect(isRunning(pid)).toBe(true);
  parent.kill('SIGKILL');
  await expect.poll(() => isRunning(pid), { timeout: 30_000 }).toBe(false);
});
