// <playproof-player> on a page of another origin than the site's, and the same entry through a bundler.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';
import { BOARD, PLAIN_THEME } from './support/table';

const newPage = useBrowser({ reducedMotion: 'reduce' });
const poll = (read) => expect.poll(read, { timeout: 60_000 });

const NASTY = '</script><img src=x onerror=alert(1)> "$&" 水🙂';
const level = (id, rest) => ({
  kind: 'level',
  version: 1,
  id,
  reference: { w: 640, h: 400 },
  start: { x: 40 },
  steps: [],
  ...rest,
});
/** Holding right wins the first, and falls in the second. */
const WALK = level('walk', { name: NASTY, goal: { ay: 1, ox: 120, oy: -200, ow: 26, oh: 200 } });
const PIT = level('pit', {
  floor: 'deadly',
  start: { x: 40, up: 40, w: 40 },
  steps: [{ rise: 0, gap: 300, w: 60 }],
});
const PORTAL = readFileSync('plugins/examples/portal/portal.ts', 'utf8');

const LISTEN = `<script>
  const heard = [];
  for (const type of ['ready', 'failed', 'started', 'died', 'won', 'movePlayed'])
    addEventListener(type, ({ target, detail }) => heard.push({ from: target.id, ...detail }));
</script>`;

/** Serves `body` as a page, beside `files`. */
async function visit(body, files = {}, options = {}, script = `${site.url}play/element.js`) {
  const requests = [];
  const home = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width">${LISTEN}<script type="module" src="${script}"></script>
    <main style="min-height: 3000px"><h1 style="margin: 0; font-size: 1px">Host</h1>${body}</main>`;
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const text = url === '/' ? home : files[url.slice(1)];
    const type = url === '/' ? 'text/html' : 'text/javascript';
    response.writeHead(text ? 200 : 404, { 'Content-Type': type }).end(text);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const page = await newPage(options);
  page.setDefaultTimeout(60_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const heard = async (from) => (await page.evaluate('heard')).filter((event) => event.from === from);
  return { page, heard, requests };
}

const set = (page, id, properties) =>
  page.locator(id).evaluate((player, all) => void Object.assign(player, all), properties);

test('two levels share a page: each has its language, hears keys only in focus, and tells what happens', async () => {
  const { page, heard } = await visit(
    `<playproof-player id="a" style="height: 340px" src="${encodeLink(WALK, site.url, 'play')}"></playproof-player>
     <div lang="fr-CA"><playproof-player id="b" style="height: 340px" src="pit.json"></playproof-player></div>`,
    { 'pit.json': `// With a comment.\n${JSON.stringify(PIT)}` },
    { viewport: { width: 700, height: 720 } },
  );
  await poll(() => heard('a')).toEqual([
    { from: 'a', type: 'ready', kind: 'level', id: 'walk', name: NASTY },
  ]);
  await page.locator('#b').getByText('Jouer', { exact: true }).waitFor();
  expect(await page.locator('#a h1').textContent()).toBe(NASTY);
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run()')).violations.map(({ id }) => id)).toEqual([]);

  await page.keyboard.press('Space');
  await poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  await page.keyboard.press('Tab');
  await page.keyboard.down('ArrowRight');
  await poll(() => heard('a')).toMatchObject([{}, { type: 'started' }, { type: 'won', deaths: 0 }]);
  await page.keyboard.up('ArrowRight');
  expect((await heard('a'))[2].seconds).toBeGreaterThan(0);
  expect(await heard('b')).toHaveLength(1);

  await page.locator('#b .pp-area').click();
  await page.keyboard.down('ArrowRight');
  await poll(() => heard('b')).toMatchObject([
    {},
    { type: 'started' },
    { type: 'died', cause: 'fall', deaths: 1 },
  ]);
  await page.keyboard.up('ArrowRight');
  // The button goes with its card, and must not take the keys with it.
  await page.locator('#b .death button').last().press('Enter');
  await page.locator('#b [data-mode=stopped]').waitFor();
  await page.keyboard.press('ArrowUp');
  await poll(async () => (await heard('b')).at(-1).type).toBe('started');
  await page.locator('#a h1').click();
  await page.locator('#b').getByText('Reprendre').waitFor();
  expect(
    await page.evaluate('[document.title, document.documentElement.lang, document.body.className]'),
  ).toEqual(['Host', 'en', '']);
});

test('one element says why it fails, plays a board, leaves no worker behind, and asks before a plugin', async () => {
  const files = { 'bad.json': '{\n  "kind": "level",\n  "id": [\n}', 'portal.ts': PORTAL };
  const { page, heard, requests } = await visit('<playproof-player id="a"></playproof-player>', files);
  const last = async () => (await heard('a')).at(-1);
  for (const [properties, cause] of [
    [{ src: 'lost.json' }, 'answered 404 for “lost.json”'],
    [{ src: 'bad.json' }, 'bad.json, line '],
    [{ src: '/' }, 'is a web page'],
    [{ src: encodeLink(WALK, site.url, 'play').slice(0, -5) }, 'cut short'],
    [{ document: { ...WALK, version: 2 } }, 'version 2'],
    [{ document: { ...WALK, floor: 'lava' } }, '/floor'],
  ]) {
    await set(page, '#a', properties);
    await poll(last).toMatchObject({ type: 'failed', cause: expect.stringContaining(cause) });
    expect(await page.locator('#a .refusal').innerText()).toContain(cause);
  }

  await set(page, '#a', { document: null, src: encodeLink(BOARD, site.url, 'play', [PLAIN_THEME]) });
  await page.getByPlaceholder('Type a move').fill('c3d4');
  await page.keyboard.press('Enter');
  await poll(last).toMatchObject({ type: 'movePlayed', action: 'c3d4' });
  expect(page.workers()).not.toEqual([]);
  const player = await page.locator('#a').elementHandle();
  await player.evaluate((each) => each.remove());
  await poll(() => page.workers()).toEqual([]);

  const address = {
    name: 'portal',
    url: `${page.url()}portal.ts`,
    hash: createHash('sha256').update(PORTAL).digest('hex'),
  };
  const gated = { ...PIT, steps: [0, 300].map((gap) => ({ rise: 0, gap, w: 60, 'portal/gate': true })) };
  await player.evaluate(
    (each, src) => document.querySelector('main').append(Object.assign(each, { src })),
    encodeLink(gated, site.url, 'play', [], [address]),
  );
  const agree = page.getByRole('button', { name: 'Fetch and play' });
  await agree.waitFor();
  expect(requests).not.toContain('/portal.ts');
  await agree.click();
  await poll(last).toMatchObject({ type: 'ready', id: 'pit' });
  await page.keyboard.press('ArrowUp');
  await poll(last).toMatchObject({ type: 'started' });
});

test('on a phone, upright and on its side, a wide level fits, and every control is in sight at 44 px', async () => {
  const wide = { ...WALK, reference: { w: 1600, h: 500 }, levers: ['resize', 'scheme', 'turn'] };
  const link = encodeLink(wide, site.url, 'play');
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const { page, heard } = await visit(
    `<playproof-player id="a" src="${link}"></playproof-player>`,
    {},
    phone,
  );
  const misfits = () =>
    page.locator(':is(button, input, select, .pp-world):visible').evaluateAll((all) =>
      all.flatMap((each) => {
        const { width, height, left, right, bottom, top } = each.getBoundingClientRect();
        const isOnTop = each.contains(
          each.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2),
        );
        const fits =
          Math.min(width, height) >= 44 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
        return fits && isOnTop ? [] : (each.ariaLabel ?? each.className);
      }),
    );
  async function check() {
    await page.locator('.pp-frame canvas').waitFor();
    for (const [width, height] of [
      [640, 360],
      [390, 844],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await poll(misfits).toEqual([]);
    }
  }
  await page.locator('.pp-area').tap({ position: { x: 100, y: 4 } });
  await check();
  await page.getByRole('button', { name: 'Jump' }).tap();
  await poll(async () => (await heard('a')).at(-1).type).toBe('started');
  await page.goto(link);
  await check();
});

describe.skipIf(!site.folder)('the package entry', () => {
  const entry = () => join(site.folder, 'play/element.js');

  test('is imported by a server', () => {
    // The package says that it is a module, and the site's folder may not.
    const flags = ['--experimental-detect-module', '--no-warnings', '--input-type=module', '-e'];
    const script = `console.log(Object.keys(await import(process.argv[1])).join())`;
    const names = execFileSync(process.execPath, [...flags, script, pathToFileURL(entry()).href], {
      encoding: 'utf8',
    });
    expect(names.trim()).toBe('PlayproofPlayer,themeCanvas,themeMaterial');
  });

  test("through a bundler, plays a level, and gives a theme's canvas and material", async () => {
    const contents = `
      import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MeshPhysicalMaterial } from 'three';
      import { NoColorSpace, RepeatWrapping, SRGBColorSpace } from 'three';
      import * as player from ${JSON.stringify(entry())};
      window.three = { DataTexture, MeshPhysicalMaterial };
      window.wanted = [SRGBColorSpace, NoColorSpace, RepeatWrapping, LinearFilter, LinearMipmapLinearFilter];
      window.player = player;`;
    const options = { bundle: true, splitting: true, format: 'esm', outdir: 'out', write: false };
    const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, ...options });
    const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
    const body = `<playproof-player id="a"></playproof-player><script>a.document = ${JSON.stringify(PIT)}</script>`;
    const { page, heard } = await visit(body, files, {}, 'stdin.js');
    await poll(() => heard('a')).toMatchObject([{ type: 'ready', id: 'pit' }]);

    const red = {
      ...{ kind: 'theme', version: 1, id: 'red', palette: { surface: '#ff0000' } },
      material: { roughness: 0.2, metalness: 1, clearcoat: 0.5 },
      layers: [{ type: 'text', text: 'A', size: 100, color: '#00ff00' }],
      night: { palette: { surface: '#0000ff' } },
    };
    const seen = await page.evaluate(async (theme) => {
      const { themeCanvas, themeMaterial } = window.player;
      const night = await themeCanvas(theme, { size: 64, night: true });
      const material = await themeMaterial(window.three, theme, { size: 64 });
      const { map, normalMap, roughnessMap, metalnessMap } = material;
      let disposed = false;
      map.addEventListener('dispose', () => (disposed = true));
      material.dispose();
      const failures = [['nothing'], ['wood', { size: 0.5 }], [{ ...theme, seed: 'x' }], [{ kind: 'level' }]];
      return {
        builtIn: (await themeCanvas('wood', { size: 16 })).width,
        night: [...night.getContext('2d').getImageData(0, 0, 1, 1).data],
        day: [...map.image.data.slice(0, 3)],
        hasText: map.image.data.some((byte, at) => at % 4 === 1 && byte > 100),
        finish: [
          roughnessMap.image.data[1] * material.roughness,
          metalnessMap.image.data[2] * material.metalness,
          material.clearcoat,
        ],
        constants: [map.colorSpace, normalMap.colorSpace, map.wrapS, map.magFilter, map.minFilter],
        disposed,
        failures: await Promise.all(
          failures.map((args) => themeCanvas(...args).catch(({ message }) => message)),
        ),
      };
    }, red);
    expect(seen).toEqual({
      ...{ builtIn: 16, night: [0, 0, 255, 255], day: [255, 0, 0], hasText: true, disposed: true },
      finish: [51, 255, 0.5],
      constants: await page.evaluate('wanted'),
      failures: ['no theme "nothing"', 'whole number', '/seed', 'not a theme'].map((words) =>
        expect.stringContaining(words),
      ),
    });
  });
});
