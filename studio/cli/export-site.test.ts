import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { parse } from 'parse5';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { hashOf } from '../engine/plugin/hash';
import { generateLevel } from '../hosts/generator';
import { nodePaintHost } from '../hosts/node/paint-host';
import { readBase } from '../publish/site/base';
import { checkSite } from '../publish/site/check';
import { Lettering } from '../publish/site/pictures/lettering';
import { planSite } from '../publish/site/plan';
import { WORDS } from '../publish/site/words';
import { folderOf, ledges, playproof } from './cli.fixtures';
import { writeSite } from './pages/write-site';

const HOSTILE = '</script><img src=x onerror=alert(1)> "$&" \'水\' 🙂 ]]> <!--';
const BASE = "https://example.org/a&b's/";
const RED = {
  kind: 'theme',
  version: 1,
  id: 'red',
  palette: { surface: ['#c22'], backdrop: ['#c22'] },
  layers: [],
};
const PACK = {
  'pack.json': {
    id: 'tides',
    name: HOSTILE,
    author: HOSTILE,
    license: 'CC0-1.0',
    documents: ['a.json', 'b.json'],
  },
  'a.json': {
    ...ledges,
    id: 'index',
    name: HOSTILE,
    brief: `${HOSTILE}\u0000\ud800\x80\uffff\u{1fffe}`,
    tier: 'hard',
  },
  'b.json': { ...ledges, id: 'fr', name: { en: HOSTILE, fr: 'Rouge' }, theme: 'red', author: 'Guest' },
  'red.json': RED,
};

const scratch = mkdtempSync(join(tmpdir(), 'playproof-'));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ name: path.slice(folder.length + 1), contents: readFileSync(path) }));
const tagsIn = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...tagsIn(child)]);
const attribute = (tag, name) => tag.attrs?.find((each) => each.name === name)?.value;

let site;
const bytes = (name) => site.find((file) => file.name === name).contents;
const text = (name) => bytes(name).toString();

beforeAll(async () => {
  // The browser test has the real scripts.
  mkdirSync(join(scratch, 'built/play/site'), { recursive: true });
  writeFileSync(join(scratch, 'built/index.html'), '');
  for (const name of ['site.js', 'site.css', 'level.js', 'fr.js', 'es.js', 'de.js'])
    writeFileSync(join(scratch, 'built/play/site', name), name);
  vi.stubEnv('PLAYPROOF_SITE', join(scratch, 'built'));
  mkdirSync(join(scratch, 'pack'));
  for (const [name, value] of Object.entries(PACK))
    writeFileSync(join(scratch, 'pack', name), JSON.stringify(value));
  const out = join(scratch, 'out');
  const { code, err } = await playproof(
    'export',
    join(scratch, 'pack'),
    '--to',
    'site',
    '--base',
    BASE,
    '-o',
    out,
  );
  expect(code, err).toBe(0);
  site = filesIn(out);
}, 60_000);
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

describe('a site', () => {
  it('has every page in four languages, and lists each in its sitemap', () => {
    const pages = ['', 'fr/', 'es/', 'de/'].flatMap((folder) =>
      ['index', 'endless', 'levels/index-level', 'levels/fr'].map((key) => `${folder}${key}.html`),
    );
    expect(site.flatMap(({ name }) => (name.endsWith('.html') ? name : [])).sort()).toEqual(pages.sort());
    expect(
      text('sitemap.xml')
        .match(/(?<=<loc>)[^<]*/g)
        .sort(),
    ).toEqual(pages.map((page) => BASE.replace('&', '&amp;') + page.replace('index.html', '')).sort());
    expect(text('fr/levels/fr.html')).toContain('<h1><bdi>Rouge</bdi></h1>');
    expect(text('de/levels/fr.html')).toContain('<h1><bdi lang="en">');
  });

  it('keeps a hostile name as text, and tells namesakes apart', () => {
    const tags = tagsIn(parse(text('levels/index-level.html')));
    const inside = (wanted) =>
      tagsIn(tags.find(wanted))
        .map(({ value }) => value ?? '')
        .join('');
    expect(inside(({ tagName }) => tagName === 'h1')).toBe(HOSTILE);
    expect(inside(({ tagName }) => tagName === 'title')).toBe(`Play ${HOSTILE} (Level 1) · ${HOSTILE}`);
    expect(
      attribute(
        tags.find((tag) => attribute(tag, 'property') === 'og:description'),
        'content',
      ),
    ).toBe(HOSTILE);
    expect(JSON.parse(inside((tag) => attribute(tag, 'type') === 'application/ld+json'))).toMatchObject({
      ...{ '@type': 'VideoGame', name: HOSTILE, author: { name: HOSTILE }, license: { name: 'CC0-1.0' } },
      ...{ url: `${BASE}levels/index-level.html`, image: `${BASE}share/levels/index-level.jpg` },
    });
    expect(site.filter(({ contents }) => contents.includes('<img src=x'))).toEqual([]);
  });

  it("does not put a guest's level under the pack's licence", () =>
    expect(text('levels/fr.html').match(/<main.*<\/main>/s)[0]).not.toContain('CC0'));

  it('draws a share image from the level in its theme, with the title of each language', async () => {
    async function redness(name) {
      const image = await loadImage(bytes(name));
      expect([image.width, image.height]).toEqual([1200, 630]);
      const pen = createCanvas(1200, 630).getContext('2d');
      pen.drawImage(image, 0, 0);
      const [red, , blue] = pen.getImageData(800, 200, 1, 1).data;
      return red - blue;
    }
    expect(await redness('share/levels/fr.jpg')).toBeGreaterThan(0);
    expect(await redness('share/levels/index-level.jpg')).toBeLessThan(0);
    expect(text('de/levels/fr.html')).toContain('share/levels/fr.jpg"');
    expect(bytes('share/fr/levels/fr.jpg').equals(bytes('share/levels/fr.jpg'))).toBe(false);
  });

  it('is the same bytes again, and then loses a withdrawn level and, with no base, its sitemap', async () => {
    const out = folderOf({ CNAME: 'example.org' });
    cpSync('compat/v1/site', out(), { recursive: true });
    await playproof('export', join(scratch, 'pack'), '--to', 'site', '--base', BASE, '-o', out());
    expect(site.filter(({ name, contents }) => !contents.equals(readFileSync(out(name))))).toEqual([]);
    expect(existsSync(out('levels/withdrawn.html')), 'listed by a version 1 inventory').toBe(false);

    const { code, err } = await playproof(
      'export',
      folderOf({ 'a.json': ledges })(),
      '--to',
      'site',
      '-o',
      out(),
    );
    expect([code, err]).toEqual([0, expect.stringContaining('With no --base')]);
    expect(readdirSync(out('fr/levels'))).toEqual(['ledges.html']);
    expect(['sitemap.xml', 'share/fr/levels', 'CNAME'].map((name) => existsSync(out(name)))).toEqual([
      false,
      false,
      true,
    ]);
    expect(readFileSync(out('fr/levels/ledges.html'), 'utf8')).toContain(
      'rel="canonical" href="../../fr/levels/ledges.html"',
    );
  });

  it('removes nothing that was changed, or that lies outside its folder', () => {
    const at = folderOf({ 'out/edited.html': 'mine', 'out/old.html': 'x', 'beside/a.html': 'x' });
    symlinkSync(at('beside'), at('out/link'));
    const names = ['edited.html', 'old.html', '../beside/a.html', 'link/a.html'];
    const files = Object.fromEntries(names.map((name) => [name, hashOf('x')]));
    writeFileSync(at('out/playproof-site.json'), JSON.stringify({ version: 1, files }));
    writeSite(at('out'), [{ name: 'index.html', contents: '' }]);
    expect(names.filter((name) => !existsSync(at(`out/${name}`)))).toEqual(['old.html']);
  });

  it.each([
    ['the id ../x', { ...ledges, id: '../x' }, [], 1],
    ['a level that cannot be won', { ...ledges, steps: [{ rise: 400, gap: 300 }] }, [], 1],
    ['a base that is not on the web', ledges, ['--base', 'file:///site/'], 2],
  ])('is not written for %s', async (_, level, options, code) => {
    const at = folderOf({ 'pack/a.json': level });
    expect(await playproof('export', at('pack'), '--to', 'site', '-o', at('out'), ...options)).toMatchObject({
      code,
    });
    expect(readdirSync(at())).toEqual(['pack']);
  });
});

describe("a site's check", () => {
  const PAGE = 'fr/levels/fr.html';
  const edit = (file, from, to) => () =>
    site.map((each) => (each.name === file ? { name: file, contents: text(file).replace(from, to) } : each));
  const without = (pattern) => () => site.filter(({ name }) => !pattern.test(name));

  it.each([
    ['there is no levels/fr.html', without(/^levels\/fr/)],
    ['there is no pictures/small/endless.jpg', without(/small\/endless/)],
    ['there is no share/index.jpg', without(/share\/index/)],
    ['there is no assets/site-', without(/assets\/site.*js/)],
    ['there is no assets/theme-', without(/assets\/theme/)],
    ['sitemap.xml: it is missing', without(/sitemap/)],
    ['sitemap.xml: the link', edit('sitemap.xml', 'endless.html</loc>', 'gone.html</loc>')],
    ['it is not in sitemap.xml', edit('sitemap.xml', /<url>.*/, '')],
    ['fr/index.html has no #levels', edit('fr/index.html', 'id="levels"', '')],
    ['leads out of the site', edit(PAGE, 'href="../../assets', 'href="/assets')],
    ['is also that of', edit(PAGE, /<title>.*/, () => text('index.html').match(/<title>.*/)[0])],
    ['it has no title', edit(PAGE, /<title>.*/, '<title> </title>')],
    ['it has no description', edit(PAGE, /<meta name="description".*/, '')],
    ['it has no og:image', edit(PAGE, /<meta property="og:image".*/, '')],
    ['it has no canonical link', edit(PAGE, /<link rel="canonical".*/, '')],
    ['its canonical link is to another page', edit(PAGE, /(rel="canonical".*)fr\/levels/, '$1levels')],
    ['it has no hreflang link for x-default', edit(PAGE, /.*x-default.*/, '')],
    ['which is not its translation', edit(PAGE, 'de/levels/fr.html', 'de/endless.html')],
    ['it has no valid JSON-LD', edit(PAGE, '{"@context"', '{@context')],
    ['it has no alt text', edit(PAGE, ' alt=""', '')],
    ['is not valid HTML', edit(PAGE, '<h1>', '<h1 a"b>')],
    ['it would overwrite endless.html', () => [...site, { name: 'Endless.HTML', contents: '' }]],
  ])('says "%s"', (fault, damaged) => expect(checkSite(damaged(), BASE).join('\n')).toContain(fault));
});

it('gives every id a file name of its own', () => {
  const items = ['Bridge', 'bridge', 'bridge-2', '../x', 'con', '水'].map((id) => ({
    document: { ...ledges, id },
  }));
  expect(planSite({ items }, undefined).games.map(({ key }) => key.replace('levels/', ''))).toEqual([
    ...['bridge', 'bridge-2', 'bridge-2-2', 'x', 'con-level', 'level'],
  ]);
});

it('reads a base as a folder on the web', () => {
  for (const typed of [
    'https://Example.org/é',
    'https://example.org/é//',
    'https://example.org/é/index.html',
  ])
    expect(readBase(typed)).toBe('https://example.org/%C3%A9/');
  for (const typed of [
    'example.org',
    '/pack/',
    'javascript:alert(1)',
    'http://a:b@example.org',
    'http://example.org/?a',
  ])
    expect(() => readBase(typed)).toThrow();
});

it('fits any title into a share image', async () => {
  const outline = await nodePaintHost.loadFont();
  const lettering = new Lettering(outline);
  expect(['Tide 🙂 Café', '水の道'].map((title) => lettering.drawable(title))).toEqual(['Tide Café', '']);
  const { lines, size } = lettering.fit(`Long ${'W'.repeat(500)}`, 300, 3, [60, 30]);
  expect(lines).toEqual(['Long', expect.any(String), expect.stringMatching(/…$/)]);
  expect(Math.max(...lines.map((line) => outline(line).width * size))).toBeLessThanOrEqual(300);
});

it("has words for each sentence of a generated level's brief", () => {
  const briefs = [0, 1, 2].flatMap((seed) => [4, 9].map((tier) => generateLevel(seed, tier).brief));
  expect(new Set(briefs.flatMap((brief) => brief.split(/(?<=\.) /)))).toEqual(
    new Set(Object.values(WORDS.en.generated)),
  );
});
