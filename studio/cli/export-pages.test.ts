import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { listPlayable } from '../editor/pack/zip/list-playable';
import { encodeLink } from '../engine/document/link';
import { SLOT } from '../publish/file-format';
import { folderOf, LEDGES, playproof } from './cli.fixtures';
import { example, keepConfigApart, layerPlugin, themeWith } from './with-plugins.fixtures';

keepConfigApart();

// The real players are tried in e2e/pack-file.test.ts.
beforeEach(() => {
  const players = ['', '-pack'].map((name) => [`play/standalone${name}.html`, `${SLOT}</script>`]);
  vi.stubEnv('PLAYPROOF_SITE', folderOf({ 'index.html': '', ...Object.fromEntries(players) })());
});

const level = (own = {}) => ({ ...JSON.parse(LEDGES), ...own });
const EMBER = { kind: 'theme', version: 1, id: 'ember', palette: { surface: ['#8a8580', '#6b6662'] } };
const toHtml = (path, output, ...more) => playproof('export', path, '--to', 'html', '-o', output, ...more);

function readFile(path) {
  const page = readFileSync(path, 'utf8');
  const sources = listPlayable(page).map(({ path, read }) => [path, Buffer.from(read())]);
  return {
    ...JSON.parse(page.slice(SLOT.length, -'</script>'.length)),
    sources: Object.fromEntries(sources),
  };
}

test('a level takes its theme and its physics from its pack, and nothing else', async () => {
  const at = folderOf({
    'pack.json': { kind: 'pack', version: 1, physics: { gravity: 2000 }, playerUrl: 'https://ada.example/' },
    'levels/a.json': `// Mine.\n${JSON.stringify(level({ id: 'a', theme: 'ember' }))}`,
    'levels/broken.json': '{',
    'looks/ember.json': EMBER,
  });
  const { code, json } = await toHtml(at('levels/a.json'), at('out/game.html'), '--json');
  expect([code, json]).toEqual([0, { files: [at('out/game.html')] }]);
  const file = readFile(at('out/game.html'));
  expect(file).toMatchObject({
    level: { physics: { gravity: 2000 } },
    library: [EMBER],
    studioUrl: 'https://ada.example/',
  });
  expect(file.swatches.light.image).toMatch(/^data:image\/webp/);
  expect(Object.keys(file.sources)).toEqual(['a.json', 'themes/ember.json']);
  expect(String(file.sources['a.json'])).toMatch(/^\/\/ Mine\.\n.*"gravity": ?2000/s);
});

test('a folder is a pack named after it, whose files keep their bytes, and the same again is the same file', async () => {
  const utf16 = Buffer.from(`\uFEFF// Été\r\n${JSON.stringify(level({ id: 'b' }))}`, 'utf16le');
  const at = folderOf({ 'My Walks/a.json': level({ id: 'a' }), 'My Walks/more/b.json': utf16 });
  for (const output of ['out', 'again']) expect((await toHtml(at('My Walks'), at(output))).code).toBe(0);
  const file = readFile(at('out/my-walks.html'));
  expect(file).toMatchObject({ pack: { name: 'My Walks' }, items: [{ address: 'a' }, { address: 'b' }] });
  expect(file.sources['more/b.json']).toEqual(utf16);
  expect(readFileSync(at('again/my-walks.html'))).toEqual(readFileSync(at('out/my-walks.html')));
});

test('a link gives its level and the theme that it carries', async () => {
  const at = folderOf();
  const link = encodeLink(level({ id: 'a', theme: 'ember' }), 'https://ada.example/', 'play', [EMBER]);
  expect((await toHtml(link, at())).code).toBe(0);
  expect(Object.keys(readFile(at('a.html')).sources)).toEqual(['a.json', 'themes/ember.json']);
});

test.each(['html', 'site'])('%s refuses a pack for one document, and writes nothing', async (to) => {
  const at = folderOf({ 'in/a.json': level(), 'in/x.json': level({ id: '../x' }) });
  const { code, err, json } = await playproof('export', at('in'), '--to', to, '-o', at('out/deep'), '--json');
  expect(code).toBe(1);
  expect(err).toMatch(/x\.json:\d+:\d+ {2}error[^]*Nothing was written/);
  expect(json.results.map(({ verdict }) => verdict)).toEqual(['accepted', 'rejected']);
  expect(readdirSync(at(), { recursive: true }).sort()).toEqual(['in', 'in/a.json', 'in/x.json']);
});

test('refuses a level that check accepts and the slow audit does not, and keeps the last export', async () => {
  // At half speed, the ferry crumbles before it is across.
  const ferry = { gap: 340, w: 60, motion: { dx: 200, period: 1 }, crumble: true, assisted: true };
  const pit = { reference: { w: 1100, h: 400 }, floor: 'deadly', start: { x: 20, up: 60, w: 100 } };
  const steps = [ferry, { gap: 340, assisted: true }];
  const at = folderOf({ 'a.json': level({ ...pit, steps }), 'a.html': 'the last export' });
  expect((await playproof('check', at('a.json'))).code).toBe(0);
  const { code, err } = await toHtml(at('a.json'), at('a.html'));
  expect([code, readFileSync(at('a.html'), 'utf8')]).toEqual([1, 'the last export']);
  expect(err).toContain('Publishing requires the audit "slow"');
});

test("refuses a plugin that is not trusted, a theme's too, and paints with one that is", async () => {
  const at = folderOf({
    'pack.json': { kind: 'pack', version: 1, plugins: ['./paint/dots.ts', example('portal/portal.ts')] },
    'paint/dots.ts': layerPlugin('dots'),
    'a.json': level({ theme: 'plain' }),
    'plain.json': themeWith('dots/it'),
  });
  const refused = await toHtml(at('a.json'), at('out'));
  expect([refused.code, existsSync(at('out'))]).toEqual([1, false]);
  expect(refused.err).toMatch(/plain\.json[^]*--trust/);

  expect((await toHtml(at('pack.json'), at('out.html'), '--trust')).code).toBe(0);
  const { swatches, modules, sources } = readFile(at('out.html'));
  expect([swatches.length, modules]).toEqual([1, []]);
  expect(Object.keys(sources)).toEqual(['pack.json', 'a.json', 'plain.json', 'paint/dots.ts']);
  expect(JSON.parse(sources['pack.json']).plugins).toEqual(['./paint/dots.ts', './portal.ts']);
});

test('wrong usage exits with 2', async () => {
  const at = folderOf({ 'a.json': level(), 'ember.json': EMBER });
  for (const [path, output, ...more] of [
    ['ember.json', 'out'],
    ['none.json', 'out'],
    ['a.json', 'a.json/out'],
    ['a.json', 'out', '--base', 'https://ada.example/'],
    ['a.json', 'out', '--window', '800x600'],
  ])
    expect((await toHtml(at(path), at(output), ...more)).code).toBe(2);
  expect(readdirSync(at())).toEqual(['a.json', 'ember.json']);
});
