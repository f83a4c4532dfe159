// Themes on levels: first the views alone on a blank page, then the player and the studio.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { parse } from 'jsonc-parser';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { decodeLink, encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 40_000 });

const BUILT_IN = readdirSync('recipes/themes').map((name) =>
  parse(readFileSync(`recipes/themes/${name}`, 'utf8')),
);
const themeOf = (id, parts) => ({ kind: 'theme', version: 1, id, ...parts });
const allOf = (id, colour) => themeOf(id, { palette: { surface: colour, accent: colour } });
/** The last five are the very colours of a hazard or a mechanic. */
const AWKWARD = Object.entries({
  black: '#000',
  white: '#fff',
  grey: '#888',
  'spike-red': '#dc2446',
  'ice-blue': '#7fd4f7',
  sandstone: '#c07f48',
  moonstone: '#9a7df5',
  belt: '#42466e',
}).map(([id, colour]) => allOf(`all-${id}`, colour));

const EVERY_ID = [...BUILT_IN, ...AWKWARD].map(({ id }) => id);
/** With no GPU, all of them take a minute. */
const IN_3D = process.env.THEMES_IN_3D ?? 'ice,lava';

describe('legibility', () => {
  /** Distances in Oklab. */
  const LEAST = {
    platformsFromBackdrop: 0.08,
    thingsFromBackdrop: 0.08,
    mechanicsFromPlain: 0.08,
    iceFromPlain: 0.08,
    hazardsFromPlain: 0.08,
    dayFromNight: 0.35,
  };
  const PAGE = `
    import { createThemeRuntime } from './studio/engine/theme/local-runtime';
    import { createBrowserPaintHost } from './studio/hosts/browser/paint-host';
    import { builtInLayers, builtInLayerTypes } from './studio/hosts/built-in-layers';
    import { mountCanvasView } from './studio/views/canvas';
    import { dressingOf } from './studio/views/dress';
    import { formsOf } from './studio/views/dress/forms';
    import { measureLegibility } from './studio/views/dress/legibility.fixtures';
    import { paintSwatches } from './studio/views/dress/swatch';
    import { PALETTES } from './studio/views/palette';
    import { mountDioramaView } from './studio/views/three';
    const painter = createThemeRuntime(builtInLayers, createBrowserPaintHost());
    const holder = document.querySelector('div');
    Object.assign(window, {
      PALETTES,
      mount(kind) {
        const view = (kind === '3d' ? mountDioramaView : mountCanvasView)(holder);
        window.measure = (dressing) => measureLegibility({ view, canvas: holder.querySelector('canvas') }, dressing);
      },
      dress: async (id, library) => dressingOf(await paintSwatches(painter, formsOf(id, library, builtInLayerTypes), 192)),
    });`;
  let script;

  beforeAll(async () => {
    const stdin = { contents: PAGE, resolveDir: process.cwd() };
    const define = { 'process.env.NODE_ENV': '"production"' };
    script = (await build({ stdin, define, bundle: true, write: false })).outputFiles[0].text;
  });

  async function blankPage(view) {
    const page = await newPage({ reducedMotion: 'reduce' });
    await page.setContent('<div style="width: 640px; height: 360px"></div>');
    await page.addScriptTag({ content: script });
    await page.evaluate((kind) => mount(kind), view);
    return page;
  }

  const tooClose = (rows) => rows.filter(([measure, , distance]) => !(distance >= LEAST[measure]));

  test.each([
    ['2d', EVERY_ID],
    ['3d', IN_3D === 'all' ? EVERY_ID : IN_3D.split(',')],
  ])(
    'in %s, no theme lets one thing pass for another, by day or by night',
    { timeout: 600_000 },
    async (view, ids) => {
      const page = await blankPage(view);
      const rows = await page.evaluate(
        async ([ids, library]) => {
          const all = [];
          for (const id of ids)
            for (const [name, where, distance] of measure(await dress(id, library)))
              all.push([name, `${id}: ${where}`, distance]);
          return all;
        },
        [ids, [...BUILT_IN, ...AWKWARD]],
      );
      rows.sort((a, b) => a[2] - b[2]);
      console.info(
        Object.keys(LEAST)
          .map((name) => rows.find(([measure]) => measure === name).join('  '))
          .join('\n'),
      );
      expect(tooClose(rows).map(String)).toEqual([]);
    },
  );

  test('each measure fails a scene that is painted carelessly', async () => {
    const page = await blankPage('2d');
    const rows = await page.evaluate((library) => {
      const allIn = async (colour) => {
        const { grain } = (await dress('all-grey', library)).light;
        const four = Array(4).fill(colour);
        const solid = { body: colour, shade: colour, top: colour, topLight: colour };
        const outfit = { grain, palette: { ...PALETTES.light, sky: four, ridges: four, solid } };
        return measure({ light: outfit, dark: outfit });
      };
      return Promise.all(['#4fb4e6', '#dc2446'].map(allIn));
    }, AWKWARD);
    expect(new Set(tooClose(rows.flat()).map(([measure]) => measure))).toEqual(new Set(Object.keys(LEAST)));
  });
});

/** Won by holding right. */
const WALK = {
  kind: 'level',
  version: 1,
  id: 'walk',
  reference: { w: 640, h: 400 },
  levers: ['scheme'],
  startScheme: 'light',
  start: { x: 40 },
  steps: [],
  goal: { ay: 1, ox: 140, oy: -34, ow: 26, oh: 34 },
  extras: [{ kind: 'solid', rect: { ox: 260, oy: 150, ow: 120, oh: 100 } }],
};
/** Its slabs are green by day and blue by night, where plain ones are violet. */
const MOSS = themeOf('moss', {
  extends: 'concrete',
  palette: { platform: '#2a7a20' },
  night: { palette: { platform: '#2090d0' } },
});

/** Of the slab in the middle of the level: what its channels are, from the strongest to the weakest. */
const slabHue = (page) =>
  page.locator('.pp-frame canvas').evaluate((canvas) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(canvas.width / 2 - 20, canvas.height / 2 - 20, 40, 40);
    const sums = [0, 1, 2].map((channel) =>
      data.reduce((sum, byte, at) => sum + (at % 4 === channel ? byte : 0), 0),
    );
    return [0, 1, 2]
      .sort((a, b) => sums[b] - sums[a])
      .map((channel) => 'rgb'[channel])
      .join('');
  });
const [PLAIN, GREEN, BLUE, GOLD] = [/^brg/, /^g/, /^bgr/, /^rgb/];

async function remixAfterWinning(page) {
  await page.keyboard.down('ArrowRight');
  return decodeLink(await page.getByRole('link', { name: 'Remix' }).getAttribute('href'));
}

describe('the player', () => {
  test("plays before its painter answers, wears the link's theme and its night, and remixes with it", async () => {
    const page = await newPage();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.context().route('**/themes/concrete.json', (route) => held.then(() => route.continue()));
    await page.goto(encodeLink({ ...WALK, theme: 'moss' }, site.url, 'play', [MOSS]));
    await poll(() => slabHue(page)).toMatch(PLAIN);
    expect(await remixAfterWinning(page)).toMatchObject({ value: { theme: 'moss' }, library: [MOSS] });
    release();
    await poll(() => slabHue(page)).toMatch(GREEN);
    // A theme may hide the built-in that it extends.
    const hiding = { ...MOSS, id: 'concrete' };
    await page.goto(
      encodeLink({ ...WALK, theme: 'concrete', startScheme: 'dark' }, site.url, 'play', [hiding]),
    );
    await poll(() => slabHue(page)).toMatch(BLUE);
  });

  test('leaves a level undressed and playable when its theme is missing, bad or huge', async () => {
    const page = await newPage();
    const cases = [
      [[], 'no theme "moss"'],
      [[{ ...MOSS, layers: [{ type: 'dust', count: 1e9 }] }], '/layers/0/count'],
      [[{ ...MOSS, layers: Array(20_000).fill({ type: 'dust' }) }], '256 layers'],
      [[{ ...MOSS, extends: 'other' }, themeOf('other', { extends: 'moss' })], 'errors'],
      [[{ ...MOSS, layers: [{ type: 'image', src: 'data:image/png;base64,AAAA' }] }], 'image'],
    ];
    for (const [library, cause] of cases) {
      const warning = page.waitForEvent(
        'console',
        (message) => message.type() === 'warning' && /theme/.test(message.text()),
      );
      await page.goto(encodeLink({ ...WALK, theme: 'moss' }, site.url, 'play', library));
      expect((await warning).text()).toContain(cause);
      await poll(() => slabHue(page)).toMatch(PLAIN);
    }
    expect((await remixAfterWinning(page)).value.id).toBe('walk');
  });

  test.skipIf(!site.folder)(
    'loads at most 80 KB gzipped, its worker included, in any built-in theme',
    async () => {
      // English fetches the same, less one script.
      const page = await newPage({ viewport: { width: 320, height: 320 }, locale: 'fr-FR' });
      let fetched;
      // Routing turns the cache off, so that each visit is a first one.
      await page.context().route('**', (route) => {
        fetched.add(route.request().url().slice(site.url.length).replace(/\/$/, '/index.html'));
        return route.continue();
      });
      const warnings = [];
      page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
      // What is fetched depends on the types of the layers, so a theme whose types another has too is no larger.
      const typesOf = ({ id }) => {
        const { light, dark } = JSON.parse(readFileSync(join(site.folder, `play/themes/${id}.json`))).forms;
        return [...new Set([...light.layers, ...dark.layers].map(({ type }) => type))];
      };
      const gzipped = (path) => gzipSync(readFileSync(join(site.folder, path))).length;
      const inWorstLanguage = (path) =>
        Math.max(...['fr', 'es', 'de'].map((code) => gzipped(path.replace('/first-fr-', `/first-${code}-`))));
      const largestRecipe = Math.max(...BUILT_IN.map(({ id }) => gzipped(`play/themes/${id}.json`)));
      const visited = [];
      const sizes = [];
      for (const theme of BUILT_IN.toSorted((a, b) => typesOf(b).length - typesOf(a).length)) {
        if (visited.some((types) => typesOf(theme).every((type) => types.includes(type)))) continue;
        visited.push(typesOf(theme));
        fetched = new Set();
        await page.goto('about:blank');
        const painted = page
          .waitForEvent('worker')
          .then((worker) => new Promise((done) => worker.on('close', done)));
        await page.goto(encodeLink({ ...WALK, theme: theme.id }, site.url, 'play'));
        await painted;
        expect([...fetched].filter((path) => /themes|worker/.test(path))).toHaveLength(2);
        const code = [...fetched].filter((path) => !path.endsWith('.json'));
        sizes.push([code.reduce((sum, path) => sum + inWorstLanguage(path), largestRecipe), theme.id]);
      }
      const [bytes, id] = sizes.sort((a, b) => b[0] - a[0])[0];
      console.info(`A themed level loads at most ${bytes} bytes gzipped, in ${id}.`);
      expect(warnings).toEqual([]);
      expect(bytes).toBeLessThanOrEqual(80_000);
    },
  );
});

test('the studio tries themes on, an undo for each, and its playable file carries one', async () => {
  const studio = await newPage({ reducedMotion: 'reduce' });
  await studio.goto(encodeLink({ ...WALK, theme: 'moss' }, site.url, 'edit', [MOSS]));
  const button = (name) => studio.getByRole('button', { name, exact: true });
  await poll(() => slabHue(studio)).toMatch(GREEN);

  await studio.getByRole('button', { name: /^Theme: moss/i }).click();
  await studio.getByRole('option', { name: 'Gold', exact: true }).click();
  await poll(() => slabHue(studio)).toMatch(GOLD);
  await studio.getByRole('option', { name: 'None' }).click();
  await poll(() => slabHue(studio)).toMatch(PLAIN);
  await studio.keyboard.press('Escape');
  await button('Theme: None').waitFor();
  for (const hue of [GOLD, GREEN]) {
    await studio.getByRole('button', { name: /^Undo/ }).click();
    await poll(() => slabHue(studio)).toMatch(hue);
  }

  await button('Share').click();
  await studio.getByLabel('Site address').fill('levels.example');
  const [download] = await Promise.all([
    studio.waitForEvent('download'),
    button('Download playable file').click(),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'playproof-dressed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await download.saveAs(join(folder, 'walk.html'));
  await studio.close();

  const page = await newPage({ offline: true });
  await page.goto(pathToFileURL(join(folder, 'walk.html')).href);
  await poll(() => slabHue(page)).toMatch(GREEN);
  await page.keyboard.press('KeyF');
  await poll(() => slabHue(page)).toMatch(BLUE);
  expect((await remixAfterWinning(page)).library).toEqual([MOSS]);
});
