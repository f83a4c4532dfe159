import { expect, test } from 'vitest';
import { builtInPlugins } from '../../../plugins';
import { surfaces } from '../../../plugins/layers';
import { games } from '../../../plugins/rulesets';
import { nodePaintHost } from '../../hosts/node/paint-host';
import { loadPluginEngine } from '../../hosts/plugin-engine';
import { extra, level } from '../level/levels.fixtures';
import { faultFinding, stoppedFault } from './blame';
import { checkInfo } from './check-info';
import { faultIn } from './fault';
import { createTracer } from './tracer';
import { pluginsUsedBy } from './uses';

const words = { title: '', description: '' };
const moduleOf = (plugin, file = 'acme.ts') => ({
  file,
  factory: (_, exports) => (exports.default = plugin && { name: 'acme', apiVersion: 1, ...plugin }),
});
const engineOf = (plugins, tracer?) =>
  loadPluginEngine(
    [plugins].flat().map((plugin, at) => moduleOf(plugin, `${at}.ts`)),
    { paintHost: nodePaintHost, breathe: async () => {}, tracer },
  );
const faultOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(() => undefined, faultIn);

const pad = (fields) => ({
  name: 'pad',
  ...words,
  hint: '',
  params: { type: 'object', properties: {} },
  ...fields,
});
const padded = level({
  steps: [
    { rise: 40, gap: 60, 'acme/pad': false },
    { rise: 40, gap: 60 },
    { rise: 40, gap: 60, 'acme/pad': true },
  ],
});

test('every built-in passes as a stranger would have to, and so does its description', async () => {
  const strangers = [...builtInPlugins, surfaces, games];
  const infos = await engineOf(strangers).tools.describe();
  expect(infos.map((info) => checkInfo(info, 'x').name)).toEqual(strangers.map(({ name }) => name).sort());
});

test.each([
  [undefined, 'plugin/invalid', 'export default'],
  [{ apiVersion: 2, novelty: [] }, 'plugin/api-version', 'needs API version 2'],
  [{ name: 'Acme' }, 'plugin/invalid', 'name is "Acme"'],
  [{ mechanics: [pad({}), pad({})] }, 'plugin/name-taken', '"acme/pad" twice'],
  [[{}, {}], 'plugin/name-taken', 'in 1.ts takes a name that 0.ts already uses'],
  [{ mechanics: [pad({ hooks: { tuch() {} } })] }, 'plugin/invalid', 'mechanics[0].hooks.tuch is not a key'],
  [
    { mechanics: [pad({ params: { type: 'string', pattern: '(a+)+$' } })] },
    'plugin/invalid',
    'params.pattern',
  ],
  [{ mechanics: [pad({ params: { type: 'number', minimum: 2, default: 1 } })] }, 'plugin/invalid', 'default'],
  [{ layers: [{ name: 'dots', ...words, params: {} }] }, 'plugin/invalid', 'layers[0].draw is missing'],
])('a faulty declaration is refused by its cause: %#', async (plugin, code, said) => {
  expect(await faultOf(() => engineOf(plugin))).toMatchObject({ code, deed: expect.stringContaining(said) });
});

const many = Array(1e6).fill({ type: 'disc', x: 0, y: 0, r: 1 });

test.each([
  [{ hooks: { land: () => JSON.parse('') } }, 'plugin/threw', 'threw in "land" of acme/pad: SyntaxError'],
  [{ hooks: { land: (game) => (game.vx = NaN) } }, 'plugin/bad-result', 'game.vx at NaN'],
  [{ hooks: { place: (_, { block }) => (block.y = Infinity) } }, 'plugin/bad-result', 'block.y at Infinity'],
  [{ hooks: { present() {} } }, 'plugin/bad-result', 'undefined, where true or false'],
  [{ hooks: { land: (game, { slots }) => game.set(slots.typo, 1) } }, 'plugin/threw', 'no such slot'],
  [{ hooks: { land: () => new Float64Array(2 ** 40) } }, 'plugin/out-of-memory', 'ran out of memory'],
  [{ look: () => [] }, 'plugin/bad-result', 'a list, where { shapes'],
  [{ look: () => ({ shapes: many }) }, 'plugin/bad-result', 'a list of 1,000,000'],
  [
    { look: () => ({ shapes: [{ type: 'line', points: [0, NaN] }] }) },
    'plugin/bad-result',
    'points[1] is NaN',
  ],
  [{ look: () => ({ shapes: [], material: { color: 'url(//x)' } }) }, 'plugin/bad-result', 'a CSS colour'],
])('a mechanic that misbehaves is named, at its step: %#', async (fields, code, said) => {
  const { level: runtime } = engineOf({ mechanics: [pad(fields)] });
  const fault = await faultOf(async () => [await runtime.open(padded), await runtime.prove(padded)]);
  expect(faultFinding(fault, padded)).toMatchObject({
    code,
    pointer: '/steps/2/acme~1pad',
    cause: expect.stringContaining(said),
  });
});

test("a layer type's fault is placed at the layer that met it", async () => {
  const draw = ({ r }) => [{ type: 'disc', x: 9, y: 9, r: 9 / r, color: [0, 0, 0, 1] }];
  const { theme } = engineOf({
    layers: [{ name: 'dot', ...words, params: { r: { type: 'number' } }, draw }],
  });
  const layers = [1, 0].map((r) => ({ type: 'acme/dot', r }));
  const document = { kind: 'theme', version: 1, id: 'dots', layers };
  const fault = await faultOf(() => theme.judge({ document, library: [], neighbours: [] }));
  expect(faultFinding(fault, document)).toMatchObject({
    code: 'plugin/bad-result',
    pointer: '/layers/1/type',
  });
});

test.each(['../x', '/x', 'a/../x', 'a\\x', 'nul.txt', '.git/config'])(
  'no exporter can write %s',
  async (name) => {
    const write = () => [{ name, contents: '' }];
    const { tools } = engineOf({ exporters: [{ name: 'out', ...words, kind: 'level', write }] });
    expect((await faultOf(() => tools.export('acme/out', level({})))).code).toBe('plugin/bad-result');
  },
);

test('the trace of a long search is short, and still names the plugin', async () => {
  const told = [];
  const zone = pad({ block: { size: { w: 9, h: 9 } }, hooks: { present: () => true } });
  const zoned = level({ extras: [0, 1].map(() => extra('acme/pad', 0, 0, 1000, 560)) });
  await engineOf(
    { mechanics: [zone] },
    createTracer((site) => told.push(site)),
  ).level.prove(zoned, { budget: 100_000 });
  expect(told.length).toBeLessThan(50);
  expect(told).toContainEqual({ plugin: 'acme', part: 'acme/pad', pointer: '/extras/1' });
  const finding = faultFinding(stoppedFault('plugin/timeout', 'hung', told.at(-1), zoned), zoned);
  expect(finding).toMatchObject({ pointer: '/extras/0/kind', cause: 'The plugin "acme" hung.' });
});

test('only keys and naming values count as uses', () => {
  expect(pluginsUsedBy({ name: 'a/b', ruleset: 'z/game', steps: [{ 'c/d': {}, 'e/f': false }] })).toEqual([
    'c',
    'z',
  ]);
});
