import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { applyJsonEdits } from '../engine/document/edit';
import { Simulation } from '../engine/level/simulation';
import { generateLevel } from '../hosts/generator';
import { JobRunner } from '../hosts/node/jobs/runner';
import { WitnessCache } from '../hosts/node/witness-cache';
import { folderOf, LEDGES, ledges, playproof } from './cli.fixtures';
import { run } from './program';
import { byId, levelWith, mechanicPlugin, themeWith } from './with-plugins.fixtures';

const named = (id, keys = {}) => ({ ...ledges, id, ...keys });
const pack = (keys) => ({ kind: 'pack', version: 1, id: 'pack', ...keys });
const codes = ({ problems }) => problems.map(({ code }) => code);
const check = (...args) => playproof('check', ...args, '--json');
const first = async (...args) => (await check(...args)).json.results[0];
const timeless = ({ json }) => json.results.map((result) => ({ ...result, stats: result.stats.steps }));
const levels = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`l${at}.json`, generateLevel(at, 1 + (at % 4))]),
  );
const theme = (id, surface = '#8a8580') => ({
  kind: 'theme',
  version: 1,
  id,
  palette: { surface: [surface, '#6b6662'] },
  layers: [{ type: 'gradient', colors: '$surface' }],
});
const TOO_FAR = LEDGES.replace('58', '132');

/** Each reading of the clock is `ms` after the last, which decides whether the work seems worth a pool. */
function setPace(ms) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe('the pool', () => {
  it('gives the same results in the same order, and keeps plain documents from plugins', async () => {
    const at = folderOf({
      ...levels(8),
      'm-far.json': TOO_FAR,
      'm-broken.json': '{ "oops',
      'm-board.json': readFileSync('levels/boards/two-birds.json'),
      'm-theme.json': theme('grey'),
      'm-missing.json': themeWith('acme/it', '', 'missing'),
      'p/pack.json': pack({ plugins: ['bad.ts'], require: ['slow'] }),
      'p/bad.ts': mechanicPlugin('bad', "if (how === 'exit') process.exit(3);"),
      'p/a.json': levelWith('bad/it', 'exit'),
      'p/b.json': levelWith('bad/it', 'fine'),
      'p/c.json': ledges,
    });
    setPace(5000);
    const alone = await check(at(), '--trust', '--fixes', '--jobs', '1');
    const orders = vi.spyOn(JobRunner.prototype, 'run');
    const pooled = await check(at(), '--trust', '--fixes', '--jobs', '2');
    expect(timeless(pooled)).toEqual(timeless(alone));
    expect(byId(pooled)).toMatchObject({ exit: { verdict: 'undecided' }, fine: { verdict: 'accepted' } });

    const runners = (isPlain) =>
      orders.mock.contexts.filter((_, at) => (orders.mock.calls[at][0].bundles.length === 0) === isPlain);
    expect(new Set(runners(true)).size).toBe(2);
    expect(runners(true).filter((runner) => runners(false).includes(runner))).toEqual([]);
    const batches = orders.mock.settledResults.filter((_, at) => orders.mock.calls[at][0].name === 'batch');
    expect(new Set(batches.map(({ type }) => type))).toEqual(new Set(['fulfilled']));
  });

  it('sends quick documents in batches, and does the work itself when a worker is lost', async () => {
    const at = folderOf(levels(40));
    const alone = await check(at(), '--jobs', '1');
    const orders = vi
      .spyOn(JobRunner.prototype, 'run')
      .mockRejectedValue(new Error('A job ended its process.'));
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += orders.mock.calls.length > 0 ? 1 : 5000));
    expect(timeless(await check(at(), '--jobs', '2'))).toEqual(timeless(alone));
    expect(orders.mock.calls.some(([{ args }]) => args.length > 1)).toBe(true);
  });

  it.each([
    ['a few quick documents', 6, 20, '8'],
    ['one slow document', 1, 5000, '8'],
    ['one job', 6, 5000, '1'],
  ])('is not started for %s', async (_, count, ms, jobs) => {
    setPace(ms);
    const orders = vi.spyOn(JobRunner.prototype, 'run');
    expect((await check(folderOf(levels(count))(), '--jobs', jobs)).code).toBe(0);
    expect(orders).not.toHaveBeenCalled();
  });

  it('draws a bar on a terminal only, and leaves none behind', async () => {
    const at = folderOf(levels(3));
    vi.stubEnv('TERM', 'xterm');
    setPace(500);
    let screen = '';
    const write = (text) => (screen += text);
    await run(['check', at(), '--jobs', '1'], { write }, { write, isTTY: true });
    expect(screen).toMatch(/█+░+ 2 of 3/);
    const left = screen.split('\n').map((line) => line.split('\r').at(-1));
    expect(left.join('\n')).not.toContain('░');
    expect((await playproof('check', at(), '--jobs', '1')).err).toBe('');
  });
});

describe('the cache', () => {
  function cacheApart() {
    const folder = folderOf()('cache');
    vi.stubEnv('PLAYPROOF_CACHE', folder);
    const files = () =>
      readdirSync(folder, { recursive: true })
        .map((name) => join(folder, name))
        .filter((path) => statSync(path).isFile());
    return { folder, files };
  }
  const sealed = (path, witness) => {
    const text = JSON.stringify(witness);
    return `${createHash('sha256')
      .update(basename(path) + text)
      .digest('hex')}\n${text}\n`;
  };

  it('spends one replay on a level that it knows, and is left alone by --no-cache', async () => {
    const { folder } = cacheApart();
    const at = folderOf({ 'a.json': named('a', { window: { w: 400, h: 400 } }) });
    const fresh = await first(at(), '--no-cache');
    expect(existsSync(folder)).toBe(false);
    expect((await first(at())).stats.steps).toBe(fresh.stats.steps);
    const again = await first(at());
    expect(again).toEqual({ ...fresh, cached: true, stats: again.stats });
    expect(again.stats.steps).toBe(fresh.witness.inputs.reduce((sum, { ticks }) => sum + ticks, 0));
    expect((await first(at(), '--strict')).verdict).toBe('rejected');
    expect((await first(at(), '--no-cache')).stats.steps).toBe(fresh.stats.steps);
    expect(readdirSync(at())).toEqual(['a.json']);
  });

  it('misses when the text, the physics, an option or a plugin differs', async () => {
    cacheApart();
    const at = folderOf({ 'a.json': levelWith('acme/it'), 'acme.ts': mechanicPlugin('acme') });
    const again = (...options) => first(at('a.json'), '--plugin', at('acme.ts'), ...options);
    await again();
    expect((await again()).cached).toBe(true);
    expect((await again('--budget', '10')).verdict).toBe('undecided');
    expect((await again('--window', '1000x560')).cached).toBeUndefined();
    for (const [name, text] of [
      ['acme.ts', mechanicPlugin('acme', 'if (how) throw 1;')],
      ['pack.json', JSON.stringify(pack({ physics: { runSpeed: 261 } }))],
      ['a.json', levelWith('acme/it').replace('200', '201')],
    ]) {
      writeFileSync(at(name), text);
      const { verdict, cached } = await again();
      expect([name, verdict, cached]).toEqual([name, 'accepted', undefined]);
    }
    expect(new WitnessCache('', 'one').keyOf(1)).not.toBe(new WitnessCache('', 'another').keyOf(1));
  });

  it('changes no result when it is damaged or forged, and counts the replay that failed', async () => {
    const { files } = cacheApart();
    const at = folderOf({ 'a.json': ledges });
    const fresh = await first(at());
    const [path] = files();
    const { window, inputs } = fresh.witness;
    const slower = { window, inputs: [{ ticks: 9, hold: [] }, ...inputs] };
    for (const [contents, wasted] of [
      ['', 0],
      [readFileSync(path).subarray(0, 100), 0],
      [sealed('another key', slower), 0],
      [sealed(path, { window, inputs: [{ ticks: 1e15, hold: [] }] }), 0],
      [sealed(path, { window, inputs: [null] }), 0],
      [sealed(path, { window, inputs: [{ ticks: 500, hold: [] }] }), 500],
    ]) {
      writeFileSync(path, contents);
      const { stats, ...result } = await first(at());
      expect({ ...result, stats: fresh.stats }).toEqual(fresh);
      expect(stats.steps).toBeGreaterThanOrEqual(fresh.stats.steps + wasted);
    }
    expect((await first(at())).cached).toBe(true);
    rmSync(path);
    mkdirSync(path);
    expect(await first(at())).toMatchObject({ witness: fresh.witness });
  });

  it('is done without when it cannot be written, and serves no run its own entries', async () => {
    const at = folderOf({ 'a/l.json': ledges, 'b/l.json': ledges, file: '' });
    vi.stubEnv('PLAYPROOF_CACHE', at('file'));
    const without = await check(at());
    expect(without).toMatchObject({ code: 0, err: '' });
    cacheApart();
    expect(timeless(await check(at()))).toEqual(timeless(without));
  });

  it("lies in the user's cache folder", async () => {
    const at = folderOf({ 'a.json': ledges });
    vi.stubEnv('XDG_CACHE_HOME', at('caches'));
    await check(at('a.json'));
    expect(existsSync(at('caches'))).toBe(false);
    vi.stubEnv('PLAYPROOF_CACHE', '');
    await check(at('a.json'));
    expect(readdirSync(at('caches/playproof/witnesses'))).toHaveLength(1);
  });

  it('drops the oldest entries of a full drawer', async () => {
    const { files } = cacheApart();
    const at = folderOf({ 'a.json': ledges });
    await check(at());
    const [path] = files();
    rmSync(path);
    for (let old = 0; old < 100; old++) writeFileSync(join(path, '..', String(old).padStart(64, '0')), 'old');
    await check(at());
    expect(files()).toHaveLength(64);
    expect(files()).toContain(path);
  });
});

it('splits a folder into shards that are disjoint, complete and even', async () => {
  const at = folderOf(levels(7));
  const filesOf = async (...args) =>
    (await check(at(), ...args)).json.results.map(({ file }) => basename(file));
  const shards = [
    await filesOf('--shard', '1/3'),
    await filesOf('--shard', '2/3'),
    await filesOf('--shard', '3/3'),
  ];
  expect(shards).toEqual([
    ['l0.json', 'l3.json', 'l6.json'],
    ['l1.json', 'l4.json'],
    ['l2.json', 'l5.json'],
  ]);
  expect(await check(at(), '--shard', '9/9')).toMatchObject({ code: 0, err: '', json: { results: [] } });
});

describe('--junit', () => {
  it('writes a case for each document, with nothing that XML forbids', async () => {
    const at = folderOf({
      'a.json': ledges,
      'b&c.json': JSON.stringify(named('b', { '<]]>&"\x01\uFFFF': 1, [`${'x'.repeat(39)}😀`]: 1 })),
      'c.json': levelWith('acme/it'),
      ...(process.platform !== 'win32' && { 'd\x1b"<\n.json': named('d', { window: { w: 400, h: 400 } }) }),
    });
    expect((await check(at(), '--junit', at('out/junit.xml'))).code).toBe(1);
    const xml = readFileSync(at('out/junit.xml'), 'utf8');
    expect(xml).toMatch(/<testsuite name="playproof check" tests="\d" failures="1" errors="1"/);
    expect(xml).toMatch(/b&#38;c.json.*\n.*<failure type="schema\/unknown-key"/);
    expect(xml).toContain('<error type="plugin/missing"');
    expect(xml.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\uFFFE\uFFFF]/u);
    const tag = /<\/?(testsuites?|testcase|failure|error|system-out)( \w+="[^"<]*")*\/?>/g;
    expect(
      xml
        .replace(/^.*\n/, '')
        .replace(tag, '')
        .replace(/&#\d+;/g, ''),
    ).not.toMatch(/[<>&]/);
  });

  it('exits with 2 when it cannot', async () => {
    const at = folderOf({ 'a.json': ledges });
    expect(await check(at(), '--junit', at())).toMatchObject({
      code: 2,
      json: { error: expect.stringContaining('Cannot write') },
    });
  });
});

describe("a pack's require", () => {
  const FAIR = `import { definePlugin } from 'playproof/plugin';
export default definePlugin({ name: 'acme', apiVersion: 1, audits: [{ name: 'fair', title: 'Fair', description: 'Is it?',
  run({ level }: any) {
    if (level.id === 'throws') throw new Error('Oops');
    const finding = { code: 'acme/unfair', severity: 'warning', pointer: '/steps/1', cause: 'Unfair.', fix: 'Mend it.' };
    return { summary: 'Seen.', findings: level.id === 'unfair' ? [finding] : [] };
  } }] });`;

  it('rejects a level that fails an audit, and passes its twin', async () => {
    const reference = { w: 500, h: 400 };
    const at = folderOf({
      'pack.json': pack({ require: ['narrow'] }),
      'wide.json': named('wide'),
      'small.json': named('small', { reference, steps: ledges.steps.slice(0, 1) }),
    });
    const results = byId(await check(at()));
    expect([results.pack, results.small]).toMatchObject([{ problems: [] }, { verdict: 'accepted' }]);
    expect(results.wide).toMatchObject({
      verdict: 'rejected',
      witness: null,
      problems: [{ severity: 'error', fix: expect.stringContaining('requires the audit "narrow"') }],
    });
  });

  it('counts every tick of audits and fixes', async () => {
    const at = folderOf({
      'pack.json': pack({ require: ['margin', 'unused', 'traps'] }),
      'a.json': ledges,
      'b.json': TOO_FAR.replace('"ledges"', '"far"'),
    });
    const ticks = vi.spyOn(Simulation.prototype, 'spawn');
    const { json } = await check(at(), '--fixes', '--jobs', '1');
    const sum = (all) => all.reduce((total, { steps }) => total + steps, 0);
    expect(sum(json.results.map(({ stats }) => stats))).toBe(sum([...new Set(ticks.mock.contexts)]));
  });

  it('offers the nearest name, and passes no level meanwhile', async () => {
    const results = byId(
      await check(folderOf({ 'pack.json': pack({ require: ['slow', 'trapz'] }), 'a.json': ledges })()),
    );
    const problem = { code: 'pack/unknown-audit', cause: expect.stringContaining('did you mean traps?') };
    expect(results).toMatchObject({
      pack: { verdict: 'rejected', problems: [{ ...problem, pointer: '/require/1' }] },
      ledges: { verdict: 'rejected', problems: [problem] },
    });
  });

  it("runs a plugin's audit, and is undecided without it", async () => {
    const at = folderOf({
      'pack.json': pack({ require: ['acme/fair'] }),
      'acme.ts': FAIR,
      ...Object.fromEntries(['fair', 'throws', 'unfair'].map((id) => [`${id}.json`, named(id)])),
    });
    const told = async (...args) =>
      (await check(at(), ...args)).json.results.map((each) => [each.verdict, ...codes(each)]);
    expect(await told('--plugin', at('acme.ts'))).toEqual([
      ['accepted'],
      ['accepted'],
      ['undecided', 'plugin/threw'],
      ['rejected', 'acme/unfair'],
    ]);
    expect(await told()).toEqual(Array(4).fill(['undecided', 'plugin/missing']));
    writeFileSync(at('pack.json'), JSON.stringify(pack({ require: ['acme/fiar'] })));
    expect((await first(at(), '--plugin', at('acme.ts'))).problems[0].fix).toBe('Change it to "acme/fair".');
  });
});

it('offers fixes that check then accepts, and only when asked', async () => {
  const at = folderOf({ 'a.json': TOO_FAR, 'fine/b.json': ledges });
  expect(await first(at('a.json'))).not.toHaveProperty('repairs');
  expect(await first(at('fine'), '--fixes')).not.toHaveProperty('repairs');
  expect(await playproof('check', at('a.json'), '--fixes')).toMatchObject({
    code: 1,
    out: expect.stringContaining('Step 3: gap 132 → 102'),
  });
  const { repairs } = await first(at('a.json'), '--fixes');
  expect(repairs.length).toBeGreaterThan(0);
  for (const { edits } of repairs) {
    writeFileSync(at('a.json'), applyJsonEdits(TOO_FAR, edits));
    expect((await first(at('a.json'))).verdict).toBe('accepted');
  }
});

describe('--watch', () => {
  it.skipIf(process.platform === 'win32')('checks again what a change bears on, until Ctrl+C', async () => {
    const at = folderOf({
      'pack/pack.json': pack({ plugins: ['../acme/index.ts'] }),
      'pack/a.json': named('a'),
      'pack/dressed.json': named('dressed', { theme: 'grey' }),
      'pack/grey.json': theme('grey'),
      'pack/plugged.json': levelWith('acme/it'),
      'acme/index.ts': mechanicPlugin('acme'),
    });
    const args = ['bin/playproof.js', 'check', at('pack'), '--watch', '--trust', '--junit', at('junit.xml')];
    const child = spawn(process.execPath, args);
    onTestFinished(() => void child.kill('SIGKILL'));
    let [out, err] = ['', ''];
    child.stdout.on('data', (chunk) => (out += chunk));
    child.stderr.on('data', (chunk) => (err += chunk));
    async function after(name, contents) {
      out = '';
      if (contents)
        writeFileSync(at(name), typeof contents === 'string' ? contents : JSON.stringify(contents));
      else if (name) rmSync(at(name));
      await vi.waitFor(() => expect(out, err).toMatch(/\d documents: .*\n/), { timeout: 30_000 });
      return [...out.matchAll(/^([✔✖?-]) \S*?(\w+)\.json/gm)].map(([, mark, id]) => mark + id).join(' ');
    }

    expect(await after()).toBe('✔pack ✔a ✔dressed ✔grey ✔plugged');
    expect(await after('pack/a.json', TOO_FAR)).toBe('✖a');
    expect(readFileSync(at('junit.xml'), 'utf8')).toContain('tests="5" failures="1"');
    expect(await after('pack/a.json')).toBe('-a');
    expect(await after('pack/grey.json', theme('grey', '#8a8582'))).toBe('✔dressed ✔grey');
    expect(await after('acme/index.ts', 'export default {')).toBe('?pack ?plugged');
    expect(await after('acme/index.ts', mechanicPlugin('acme'))).toBe('✔pack ✔plugged');
    expect(await after('pack/pack.json', pack({ physics: { jumpSpeed: 400 } }))).toContain('✖dressed');

    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(err.replaceAll('Watching for changes. Ctrl+C stops.', '').trim()).toBe('');
  });

  it('refuses --json, and a path that is not there', async () => {
    expect((await check('levels', '--watch')).code).toBe(2);
    const listeners = process.listenerCount('SIGINT');
    expect((await playproof('check', 'no-such-file.json', '--watch')).code).toBe(2);
    expect(process.listenerCount('SIGINT')).toBe(listeners);
  });
});
