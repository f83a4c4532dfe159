import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, ledges, playproof } from './cli.fixtures';

const { reference, start, steps } = ledges;
const spec = (id, keys = {}) => ({ id, tier: 'easy', mechanics: [], reference, start, steps, ...keys });
const importInto = (at, ...options) => playproof('import', at('specs.json'), '-o', at('out'), ...options);
const levelIn = (at, id) => JSON.parse(readFileSync(at(`out/${id}.json`), 'utf8'));

it('writes a level that is accepted, and whose schema is on this machine', async () => {
  const at = folderOf({ 'specs.json': [spec('one')] });
  expect(await importInto(at)).toMatchObject({ code: 0, err: '' });
  const { $schema, ...level } = levelIn(at, 'one');
  const ours = { kind: 'level', version: 1, window: { w: 880, h: 520 }, levers: ['resize'] };
  expect(level).toEqual({ ...ours, id: 'one', tier: 'easy', reference, start, steps });
  expect(existsSync(resolve(at('out'), $schema))).toBe(true);
  expect((await playproof('check', at('out'), '--strict')).code).toBe(0);
});

it("puts Reflow's words into ours, and gives the levers that they need", async () => {
  const rect = { ax: 0, ay: 1, ox: 5, oy: -90, aw: 0, ah: 0, ow: 9, oh: 9 };
  const theirs = [
    { surface: 'ice' },
    { surface: 'bouncy' },
    { surface: 'conveyor' },
    { surface: 'conveyor', speed: -9 },
  ];
  const extras = [{ kind: 'wind', rect, force: 70, theme: 'light' }];
  const at = folderOf({
    'specs.json': [spec('all', { mechanics: ['gravity'], segments: [{ steps: theirs }], extras })],
  });
  await importInto(at);
  const level = levelIn(at, 'all');
  expect(level.levers).toEqual(['resize', 'scheme', 'turn']);
  expect(level.segments[0].steps).toEqual([
    { ice: true },
    { bounce: true },
    { conveyor: true },
    { conveyor: { speed: -9 } },
  ]);
  expect(level.extras).toEqual([
    { kind: 'wind', rect: { ay: 1, ox: 5, oy: -90, ow: 9, oh: 9 }, scheme: 'light', wind: { force: 70 } },
  ]);
});

it('names each bad spec where it is, and keeps the others', async () => {
  const bad = [
    [spec('../escape'), '/id'],
    [spec('pack'), '/id'],
    [spec('good'), '/id'],
    [spec('typo', { steps: [{ rize: 3 }] }), '/steps/0/rize'],
    [spec('mud', { steps: [{ surface: 'mud' }] }), '/steps/0/surface'],
    [spec('belt', { steps: [{ surface: 'conveyor', speed: 'fast' }] }), '/steps/0/speed'],
    [spec('comma', { goalOn: 'COMMA' }), '/goalOn'],
    [null, ''],
  ];
  const specs = JSON.stringify([spec('good'), ...bad.map(([one]) => one), spec('last')]).replace(
    '"COMMA"',
    '1,5',
  );
  const at = folderOf({ 'specs.json': specs });
  const { code, json, err } = await importInto(at, '--json');
  expect(code).toBe(1);
  expect(json.results.flatMap(({ problems }) => problems.map(({ pointer }) => pointer))).toEqual(
    bad.map(([, pointer], index) => `/${index + 1}${pointer}`),
  );
  expect(err).toContain('"typo" was not imported');
  expect(
    readdirSync(at(), { recursive: true })
      .map((name) => name.replace('\\', '/'))
      .sort(),
  ).toEqual(['out', 'out/good.json', 'out/last.json', 'specs.json']);
});

it.each([
  [{ steps: [{ surface: { toString: 1 } }] }, '"surface" is not text.'],
  [{ steps: [{ surfce: 'ice' }] }, '"surfce" is not a key of a Reflow spec: did you mean surface?'],
  [{ steps: [{ scheme: 'light' }] }, '"scheme" is not a key of a Reflow spec: did you mean theme?'],
  [{ flor: 'deadly' }, '"flor" is not a key of a Reflow spec: did you mean floor?'],
])("refuses %j in Reflow's words", async (keys, cause) => {
  const { code, json } = await importInto(folderOf({ 'specs.json': [spec('one', keys)] }), '--json');
  expect(code).toBe(1);
  expect(json.results).toMatchObject([{ status: 'refused', problems: [{ cause }] }]);
});

it('leaves out what does nothing on its kind of block', async () => {
  const rect = { ox: 5, ow: 9, oh: 9 };
  const extras = [
    { kind: 'spike', rect, surface: 'ice', crumble: false },
    { kind: 'solid', rect, chase: true },
  ];
  const at = folderOf({ 'specs.json': [spec('one', { extras })] });
  const { code, json } = await importInto(at, '--json');
  expect(code).toBe(0);
  expect(json.results[0].problems.map(({ code, pointer }) => `${code} ${pointer}`)).toEqual([
    'import/left-out /0/extras/0/surface',
    'import/left-out /0/extras/1/chase',
  ]);
  expect(levelIn(at, 'one').extras).toEqual([
    { kind: 'spike', rect },
    { kind: 'solid', rect },
  ]);
});

it('may be run again, and replaces an edited file only by force', async () => {
  const at = folderOf({ 'specs.json': [spec('one')] });
  await importInto(at);
  const commented = `// mine\n${readFileSync(at('out/one.json'), 'utf8')}`;
  for (const [text, code] of [
    [commented, 0],
    [commented.replace('56,', '50,'), 1],
  ]) {
    writeFileSync(at('out/one.json'), text);
    expect((await importInto(at)).code).toBe(code);
    expect(readFileSync(at('out/one.json'), 'utf8')).toBe(text);
  }
  expect((await importInto(at, '--force')).code).toBe(0);
  expect(levelIn(at, 'one').steps).toEqual(steps);
});

it.skipIf(process.platform === 'win32')('never writes through a symbolic link', async () => {
  const at = folderOf({ 'specs.json': [spec('one')], 'out/.keep': '', 'precious.txt': 'mine' });
  symlinkSync(at('precious.txt'), at('out/one.json'));
  expect([(await importInto(at)).code, (await importInto(at, '--force')).code]).toEqual([1, 0]);
  expect(readFileSync(at('precious.txt'), 'utf8')).toBe('mine');
});

it('writes nothing from a file that does not parse, and exits with 2 if it cannot write', async () => {
  const at = folderOf({ 'specs.json': '[{ "id": "one"' });
  expect(await importInto(at)).toMatchObject({ code: 1, err: expect.stringContaining('json/truncated') });
  expect(existsSync(at('out'))).toBe(false);
  expect((await importInto(folderOf({ 'specs.json': [spec('one')], out: 'a file' }))).code).toBe(2);
});
