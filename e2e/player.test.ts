import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { decodeLink, encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 30_000 });
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const onFloor = (kind, x, w, h) => ({ kind, rect: { ay: 1, ox: x, oy: -h, ow: w, oh: h } });
/** Won by holding right and jumping the wall at any time, so that no test depends on its timing. */
const HURDLE = {
  kind: 'level',
  version: 1,
  id: 'hurdle',
  name: { en: 'Hurdle', fr: 'La haie' },
  brief: 'Over the <b>wall</b>.',
  author: 'Tester',
  reference: { w: 640, h: 400 },
  start: { x: 40 },
  steps: [],
  goal: { ay: 1, ox: 260, oy: -200, ow: 26, oh: 200 },
  extras: [onFloor('solid', 110, 26, 8)],
};

async function play(level, options, beforeLoad) {
  const page = await newPage(options);
  await beforeLoad?.(page);
  await page.goto(encodeLink(level, site.url, 'play'));
  await page.locator('.pp-frame canvas').waitFor();
  return page;
}

const seconds = async (page) => parseFloat((await page.getByRole('timer').textContent()).replace(',', '.'));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const won = (page) => page.getByRole('heading', { name: /Level complete|Niveau terminé/ });
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** With right held, waits to be stopped by the wall, then jumps until the level is won. */
async function clearHurdle(page, jump) {
  await poll(() => seconds(page)).toBeGreaterThan(1.2);
  expect(await won(page).isVisible()).toBe(false);
  await poll(async () => (await won(page).isVisible()) || jump().then(() => false)).toBe(true);
}

describe('playing a link', () => {
  test('on an AZERTY keyboard, to a win and a remix', async () => {
    const page = await play(HURDLE, { locale: 'fr-FR' });
    expect(await page.locator('header').innerText()).toMatch(
      /La haie\s+par Tester[^]*Over the <b>wall<\/b>\./,
    );
    expect(await page.locator('.toolbar').getByRole('button').count()).toBe(2);
    expect(await page.getByRole('slider').count()).toBe(0);

    const devtools = await page.context().newCDPSession(page);
    const send = (type, key, code) => devtools.send('Input.dispatchKeyEvent', { type, key, code });
    const tap = (key, code) => Promise.all([send('keyDown', key, code), send('keyUp', key, code)]);
    await tap('a', 'KeyQ');
    await frames(page, 3);
    expect(await page.locator('.pp-surface').getAttribute('data-mode')).toBe('stopped');
    await tap('q', 'KeyA');
    await send('keyDown', 'd', 'KeyD');
    await clearHurdle(page, () => tap('z', 'KeyW'));
    await send('keyUp', 'd', 'KeyD');

    expect(await page.locator('.hints').textContent()).toMatch(/QDbouger.*Zsauter/);
    expect(await page.locator('.result').textContent()).toMatch(/^\d+,\d\d\ss$/);
    const remix = await page.getByRole('link', { name: 'Remixer' }).getAttribute('href');
    expect(remix.startsWith(`${site.url}#`)).toBe(true);
    expect(decodeLink(remix).value).toEqual({ ...HURDLE, remixedFrom: 'hurdle' });
    await button(page, 'Rejouer').press('Space');
    await poll(() => seconds(page)).toBe(0);
  });

  test('with two thumbs, on a phone', async () => {
    const page = await play(HURDLE, PHONE);
    const finger = async (id, name) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [right, jump] = [await finger(1, 'Move right'), await finger(2, 'Jump')];
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', right);
    await clearHurdle(page, () => touch('touchStart', right, jump).then(() => touch('touchEnd', jump)));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('with a gamepad', async () => {
    const page = await play(HURDLE);
    await page.evaluate(() => {
      window.pad = { axes: [0.9, 0, 0, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [null, window.pad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await clearHurdle(page, () => page.evaluate(() => (pad.buttons[0].pressed = !pad.buttons[0].pressed)));
  });

  test('rewinds out of a death, by key and by button', async () => {
    const page = await play({ ...HURDLE, extras: [onFloor('spike', 200, 30, 16)] });
    const prompt = page.getByRole('alert');
    const die = async () => {
      await page.keyboard.down('ArrowRight');
      await prompt.waitFor();
      await page.keyboard.up('ArrowRight');
    };
    await die();
    await page.keyboard.down('KeyZ');
    await poll(() => seconds(page)).toBe(0);
    await page.keyboard.up('KeyZ');
    expect(await prompt.isVisible()).toBe(false);

    await die();
    await button(page, 'Hold to rewind').hover();
    await page.mouse.down();
    await poll(() => seconds(page)).toBe(0);
    await page.mouse.up();
    await poll(() => seconds(page)).toBeGreaterThan(0);
  });

  test('pulls each lever', async () => {
    const page = await play({ ...HURDLE, levers: ['drag', 'scheme', 'turn'] });
    const frame = page.locator('.pp-frame');
    const size = () => page.locator('.pp-size').textContent();
    const edge = page.getByRole('slider', { name: 'Right edge of the window' });
    await page.getByRole('slider', { name: 'Height' }).fill('480');
    await edge.press('Shift+ArrowRight');
    await poll(size).toBe('690 × 480');
    expect(await seconds(page)).toBe(0);

    await page.keyboard.press('KeyA');
    await edge.hover();
    const before = await edge.boundingBox();
    await page.mouse.down();
    await page.mouse.move(before.x + before.width / 2 - 100, before.y + before.height / 2, { steps: 3 });
    await poll(async () => Math.abs((await edge.boundingBox()).x - (before.x - 100))).toBeLessThan(2);
    await page.mouse.up();
    expect(parseInt(await size())).toBeLessThan(690);

    await button(page, 'Light / dark').click();
    await poll(() => frame.getAttribute('data-scheme')).toBe('light');
    await button(page, 'Turn left').click();
    await poll(() => frame.getAttribute('data-quarter')).toBe('1');
    await poll(() => frame.boundingBox().then(({ width, height }) => height > width)).toBe(true);
    await page.keyboard.press('KeyE');
    await poll(() => frame.getAttribute('data-quarter')).toBe('0');
  });

  test('asks for no frames until it starts, and pauses in a hidden tab', async () => {
    const countFrames = () => {
      const request = requestAnimationFrame;
      window.requested = 0;
      window.requestAnimationFrame = (callback) => (window.requested++, request(callback));
      window.requestsOver = async (count) => {
        const before = window.requested;
        while (count--) await new Promise(request);
        return window.requested - before;
      };
    };
    const page = await play(HURDLE, {}, (blank) => blank.addInitScript(countFrames));
    await poll(() => page.evaluate(() => requestsOver(20))).toBe(0);

    const setHidden = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await page.keyboard.press('KeyA');
    await poll(() => page.locator('.rates').textContent()).toMatch(/^\d+ FPS · \d+ UPS$/);
    await setHidden(true);
    const pausedAt = await seconds(page);
    expect(await page.evaluate(() => requestsOver(30))).toBe(0);
    expect(await seconds(page)).toBe(pausedAt);
    await setHidden(false);
    await poll(() => seconds(page)).toBeGreaterThan(pausedAt);
  });

  test('stays in 2D, and says why, without WebGL', async () => {
    const page = await play(HURDLE);
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
      };
    });
    await button(page, '3D').click();
    await page.getByText('3D needs WebGL').waitFor();
    expect(await button(page, '2D').getAttribute('aria-pressed')).toBe('true');
  });
});

test('a link that cannot be played says why', async () => {
  const linkTo = (changes) => encodeLink({ ...HURDLE, ...changes }, site.url, 'play');
  const link = linkTo({});
  const page = await play(HURDLE);
  for (const [address, message] of [
    [link.slice(0, -20), /cut|incomplete/i],
    [link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19), /altered|changed/i],
    [linkTo({ version: 2 }), /newer/],
    [linkTo({ steps: [{ rise: 'high' }] }), /not a valid level.*\/steps\/0\/rise/],
    [linkTo({ steps: [{ 'acme/magnet': true }] }), /plugin/],
    [`${site.url}play/`, /No level in this link/],
  ]) {
    await page.goto(address);
    await poll(() => page.getByRole('main').innerText()).toMatch(message);
    expect(await page.locator('canvas').count()).toBe(0);
  }
});

test.skipIf(!site.folder)('a 2D level loads at most 80 KB gzipped, and three only when asked', async () => {
  const fetched = [];
  const page = await play(HURDLE, { viewport: { width: 640, height: 480 } }, (blank) =>
    blank.context().on('request', (request) => fetched.push(request.url())),
  );
  const files = () =>
    fetched.map((url) =>
      readFileSync(join(site.folder, url.slice(site.url.length).replace(/\/(#.*)?$/, '/index.html'))),
    );
  const hasThree = () => files().some((file) => file.includes('WebGLRenderer'));
  await page.keyboard.down('ArrowRight');
  await clearHurdle(page, () => page.keyboard.press('Space'));
  const bytes = files().reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.info(`The player loads ${bytes} bytes gzipped, in ${fetched.length} files.`);
  expect(bytes).toBeLessThanOrEqual(80_000);
  expect(hasThree()).toBe(false);

  await button(page, '3D').click();
  await poll(() => button(page, '3D').getAttribute('aria-pressed')).toBe('true');
  expect(hasThree()).toBe(true);
});

test('Share gives links, and a file that plays offline whatever its title', async () => {
  const level = { ...HURDLE, name: `</script><!-- "$&" <i>水</i> 🙂` };
  const studio = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await studio.goto(encodeLink(level, site.url, 'edit'));
  await studio.getByText(level.name).first().waitFor();
  await button(studio, 'Share').click();
  await studio.getByText('only on this machine').waitFor();
  await studio.getByLabel('Site address').fill('levels.example/mine');
  await button(studio, 'Copy link to play').click();
  await button(studio, 'Copied').waitFor();
  const link = await studio.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^https:\/\/levels\.example\/mine\/play\/#/);
  expect(decodeLink(link).value).toMatchObject({ id: level.id, name: level.name });
  expect(await studio.getByText('only on this machine').count()).toBe(0);

  const [download] = await Promise.all([
    studio.waitForEvent('download'),
    button(studio, 'Download playable file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('hurdle.html');
  const folder = mkdtempSync(join(tmpdir(), 'playproof-file-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = pathToFileURL(join(folder, 'hurdle.html'));
  await download.saveAs(join(folder, 'hurdle.html'));
  await studio.close();

  const page = await newPage({ offline: true });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(file.href);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(level.name);
  await page.keyboard.down('ArrowRight');
  await clearHurdle(page, () => page.keyboard.press('Space'));
  expect(await page.getByRole('link', { name: 'Remix' }).getAttribute('href')).toMatch(
    /^https:\/\/levels\.example\/mine\/#/,
  );
  expect(fetched).toEqual([file.href]);
});
