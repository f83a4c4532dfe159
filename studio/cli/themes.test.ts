import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { link, load, render } from '../index';
import { folderOf, ledges, playproof } from './cli.fixtures';

const BASE = 'https://example.org/';
const theme = (id, keys = {}) => ({ kind: 'theme', version: 1, id, ...keys });
const EMBER = theme('ember', {
  seed: 7,
  palette: { surface: ['#8a8580', '#6b6662'], lava: '#c8501e' },
  night: { palette: { lava: '#ff6a1a' } },
  material: { roughness: 0.85, metalness: 0 },
  layers: [
    { type: 'gradient', colors: '$surface' },
    { type: 'cracks', count: 9, color: '$lava' },
  ],
});
const SKIN = {
  ...theme('duo'),
  kind: 'skin',
  black: { stops: ['#500', '#300', '#100'] },
  white: { stops: ['#fff', '#eee', '#ccc'] },
};
const resultsOf = async (...args) => (await playproof('check', ...args, '--json')).json.results;
const errorsOf = ({ problems }) => problems.filter(({ severity }) => severity === 'error');
const jsonIn = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe('check', () => {
  it('warns of a misspelt palette key, but not of a spare colour or one that a relative reads', async () => {
    const fire = { palette: { flame: 'red' }, layers: [{ type: 'cracks', color: '$flame' }] };
    const at = folderOf({
      'a.json': {
        ...EMBER,
        palette: { ...EMBER.palette, guter: 'red', lava2: 'red' },
        night: { palette: { lavva: 'red' } },
      },
      'b.json': theme('b', fire),
      'c.json': theme('c', { extends: 'b', palette: { flame: 'blue', tram: 'red' } }),
      'd.json': theme('d', { extends: 'c', layers: [{ type: 'dust', color: '$tram' }] }),
    });
    const slips = (await resultsOf(at())).flatMap(({ id, problems }) =>
      problems
        .filter(({ code }) => code === 'theme/unread-color')
        .map(({ pointer, fix }) => `${id} ${pointer} ${fix}`),
    );
    expect(slips).toEqual([
      'ember /palette/guter Rename it to "gutter", or use it in a layer.',
      'ember /night/palette/lavva Rename it to "lava", or use it in a layer.',
    ]);
  });

  it('says how many stops a skin lacks', async () => {
    const at = folderOf({ 'a.json': { ...SKIN, black: { stops: ['#500', '#100'] } } });
    expect((await resultsOf(at()))[0].problems[0].fix).toBe('Add 1 more.');
  });

  it('accepts a theme and a skin, and leaves one that needs a plugin undecided', async () => {
    const at = folderOf({
      'a.json': EMBER,
      'b.json': SKIN,
      'c.json': theme('c', { layers: [{ type: 'a/b' }] }),
    });
    const results = await resultsOf(at());
    expect(results.map(({ kind, verdict }) => `${kind} ${verdict}`)).toEqual([
      'theme accepted',
      'skin accepted',
      'theme undecided',
    ]);
    expect(results[0].stats.cpuMs).toBeGreaterThan(0);
  });

  it('names the original of a copy with a new id and seed, even when the copy is checked alone', async () => {
    const original = readFileSync('recipes/themes/granite.json', 'utf8');
    const at = folderOf({
      'granite.json': original,
      'copy.json': { ...JSON.parse(original), id: 'copy', seed: 991 },
    });
    const [{ verdict, problems }] = await resultsOf(at('copy.json'), '--strict');
    expect(verdict).toBe('rejected');
    expect(problems.find(({ code }) => code === 'theme/near-duplicate').cause).toContain(
      '"granite" (granite.json)',
    );
  });

  it('reports a cycle on each theme in it, once', async () => {
    const at = folderOf({
      'a.json': theme('a', { extends: 'b' }),
      'deep/b.json': theme('b', { extends: 'a' }),
    });
    const cycle = { problems: [{ code: 'theme/cycle', pointer: '/extends' }] };
    expect(await resultsOf(at())).toMatchObject([cycle, cycle]);
  });

  it("finds a level's theme anywhere in its pack, and offers the nearest", async () => {
    const at = folderOf({
      'pack.json': { kind: 'pack', version: 1 },
      'themes/ember.json': EMBER,
      'levels/a.json': { ...ledges, id: 'a', theme: 'ember' },
      'levels/b.json': { ...ledges, id: 'b', theme: 'embr' },
    });
    expect(await resultsOf(at('levels'))).toMatchObject([
      { problems: [] },
      { verdict: 'accepted', problems: [{ code: 'level/unknown-theme', fix: 'Write "ember".' }] },
    ]);
  });
});

describe('render', () => {
  async function rendered(document, name, ...options) {
    const at = folderOf({ 'a.json': document });
    expect(await playproof('render', at('a.json'), '-o', at(name), '--size', '64', ...options)).toMatchObject(
      { code: 0, err: '' },
    );
    return readFileSync(at(name));
  }
  async function pixelsOf(document, ...options) {
    const { data, width, channels } = decode(await rendered(document, 'a.png', ...options));
    return (x, y) => [...data.subarray((y * width + x) * channels, (y * width + x + 1) * channels)];
  }

  it('gives the same bytes twice, as the package does, and others at night', async () => {
    const first = await rendered(EMBER, 'a.png');
    expect(first.equals(await rendered(EMBER, 'new/b.png'))).toBe(true);
    expect(first.equals(await render(EMBER, { size: 64 }))).toBe(true);
    expect(first.equals(await rendered(EMBER, 'a.png', '--night'))).toBe(false);
  });

  it('keeps the value of a grey, and of a material', async () => {
    const grey = theme('grey', { palette: { surface: '#777777' }, material: { roughness: 0.2 } });
    expect((await pixelsOf(grey))(9, 40)).toEqual([119, 119, 119, 255]);
    expect((await pixelsOf(grey, '--map', 'roughness'))(9, 40)).toEqual([51]);
  });

  it('turns the normals of a bump away from its top, with green up', async () => {
    const cone = {
      type: 'gradient',
      shape: 'radial',
      from: [320, 320],
      to: [320, 440],
      colors: 'white',
      height: -16,
    };
    const bump = theme('bump', { layers: [cone] });
    const [height, normal] = [
      await pixelsOf(bump, '--map', 'height'),
      await pixelsOf(bump, '--map', 'normal'),
    ];
    expect(height(2, 2)[0]).toBeCloseTo(0x8000 - 16 * 1024, -1);
    expect(height(32, 32)[0]).toBeGreaterThan(0x8000 - 2 * 1024);
    expect(Math.min(normal(38, 32)[0], normal(32, 26)[1])).toBeGreaterThan(138);
    expect(Math.max(normal(26, 32)[0], normal(32, 38)[1])).toBeLessThan(118);
  });

  it("gives a skin's marbles, or its textures, side by side", async () => {
    const [marbles, textures] = [await pixelsOf(SKIN), await pixelsOf(SKIN, '--map', 'color')];
    expect([marbles(0, 0)[3], marbles(32, 32)[3], marbles(96, 32)[3]]).toEqual([0, 255, 255]);
    expect([textures(0, 0), textures(127, 63)]).toEqual([
      [51, 0, 0, 255],
      [238, 238, 238, 255],
    ]);
  });

  it('writes marks as paths, and a name as text', async () => {
    const svg = String(await rendered({ ...EMBER, name: '<script>&' }, 'a.svg', '--map', 'color'));
    expect(svg).toContain('<title>&lt;script&gt;&amp;</title>');
    expect(svg).toMatch(/<linearGradient[^]*<path /);
    expect(svg).not.toContain('<image');
  });

  it.each([
    [theme('a', { layers: [{ type: 'dust', color: '$no' }] }), [], 1, 'not in the palette'],
    [theme('a', { layers: Array(26).fill({ type: 'dust', count: 20000 }) }), [], 1, '500,000'],
    [ledges, [], 1, 'not a theme or a skin'],
    [EMBER, ['--size', '4097'], 2, '4,096'],
    [EMBER, ['--map', 'bump'], 2, 'normal'],
    [EMBER, ['-o', 'a.gif'], 2, '.svg'],
  ])('refuses, and writes nothing: %#', async (document, options, code, words) => {
    const at = folderOf({ 'a.json': document });
    expect(await playproof('render', at('a.json'), '-o', at('a.png'), ...options)).toMatchObject({
      code,
      err: expect.stringContaining(words),
    });
    expect(readdirSync(at())).toEqual(['a.json']);
  });
});

describe('import', () => {
  const SAVED = {
    base: 'granite',
    c1: '#8a8a90',
    c2: '#525256',
    gutter: '#26262a',
    densite: 1.4,
    intensite: 0.8,
  };
  const importInto = async (at) =>
    (await playproof('import', at('saved.json'), '-o', at('out'), '--json')).json.results;

  it('converts a saved creator theme, as check advises', async () => {
    const at = folderOf({ 'saved.json': SAVED });
    expect((await resultsOf(at('saved.json')))[0].problems[0].fix).toContain('playproof import');
    await importInto(at);
    const palette = { surface: ['#8a8a90', '#525256'], gutter: ['#8a8a90', '#26262a'] };
    expect(jsonIn(at('out/granite-custom.json'))).toMatchObject({
      extends: 'granite',
      palette,
      density: 1.4,
      intensity: 0.8,
    });
    expect((await resultsOf(at('out'))).map(errorsOf)).toEqual([[]]);
  });

  it('hides no other theme, keeps the good ones, and writes nothing twice', async () => {
    const at = folderOf({
      'out/mine.json': theme('ete'),
      'saved.json': [
        { ...SAVED, name: 'Ocean' },
        { base: 'marble_white', nom: 'Été', densite: '1,5', c1: 'aabbcc', likes: 3 },
        { ...SAVED, base: 'granit' },
        { ...SAVED, intensite: 9 },
        { base: 'dark', name: '../..' },
        { base: 'dark' },
      ],
    });
    const ids = ['ocean-custom', 'ete-2', null, null, 'obsidian-custom', 'obsidian-custom-2'];
    const results = await importInto(at);
    expect(results.map(({ id }) => id)).toEqual(ids);
    expect(results.flatMap(errorsOf).map(({ pointer }) => pointer)).toEqual(['/2/base', '/3/intensite']);
    expect(jsonIn(at('out/ete-2.json'))).toMatchObject({
      name: 'Été',
      extends: 'white-marble',
      density: 1.5,
    });
    expect(await importInto(at)).toMatchObject(
      ids.map((id) => ({ id, status: id ? 'unchanged' : 'refused' })),
    );
  });
});

it('links carry the themes and skins that a document needs, and no others', async () => {
  const child = theme('child', { extends: 'ember', skin: 'duo' });
  const level = { ...ledges, theme: 'child' };
  const at = folderOf({
    'a.json': level,
    'b.json': child,
    'c.json': EMBER,
    'd.json': SKIN,
    'e.json': theme('spare'),
  });
  const linkTo = async (name) => (await playproof('link', at(name), '--base', BASE)).out.trim();
  const [toLevel, toTheme] = [await linkTo('a.json'), await linkTo('b.json')];
  expect([toLevel, toTheme].map((url) => url.split('#')[0])).toEqual([`${BASE}play/`, BASE]);
  expect(await load(toLevel)).toEqual({ level, library: [child, EMBER, SKIN], problems: [] });
  expect((await playproof('link', '--decode', toTheme, '--json')).json).toEqual(child);
  expect((await playproof('link', '--decode', toTheme, '--all', '--json')).json.library).toEqual([
    EMBER,
    SKIN,
  ]);
  expect(await link(child, { base: BASE, library: [SKIN, EMBER] })).toBe(toTheme);
  expect(await resultsOf(toTheme)).toMatchObject([{ verdict: 'accepted' }]);
  await playproof('render', toTheme, '-o', at('a.png'), '--size', '32');
  expect(readFileSync(at('a.png')).equals(await render(EMBER, { size: 32 }))).toBe(true);
  await expect(link(child, { base: BASE })).rejects.toThrow('No valid theme has the id "ember"');
});
