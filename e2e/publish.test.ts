// Share and Publish, judged by what they download.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';
import jsQR from 'jsqr';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf } from '../studio/cli/cli.fixtures';
import { encodeLink } from '../studio/engine/document/link';
import { startServer } from '../studio/hosts/node/server/server';
import { site, useBrowser } from './support/browser';
import { siteAt } from './support/folder';
import { playRun } from './support/play-run';

const newPage = useBrowser({ colorScheme: 'dark', viewport: { width: 1200, height: 800 } });

const NAME = `</script><img src=x onerror=alert(1)> "$&" 水🙂`;
const reference = { w: 480, h: 240 };
const WALK = { ticks: 130, hold: ['right'] };
const STROLL = {
  ...{ kind: 'level', version: 1, id: 'stroll', name: NAME, reference, levers: ['scheme'] },
  ...{ start: { x: 20, up: 40, w: 100 }, steps: [{ rise: 0, gap: 0, w: 160 }] },
  witness: {
    window: reference,
    scheme: 'dark',
    inputs: [{ ticks: 24, hold: [] }, { scheme: 'light' }, WALK],
  },
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** By the browser's own decoder. `light` is a frame's mean green. */
const framesOf = (page, bytes) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    await decoder.completed;
    const pen = new OffscreenCanvas(48, 24).getContext('2d', { willReadFrequently: true });
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      pen.reset();
      pen.drawImage(image, 0, 0, 48, 24);
      const pixels = pen.getImageData(0, 0, 48, 24).data;
      const mean = (channel) =>
        pixels.reduce((sum, each, at) => sum + (at % 4 === channel ? each : 0), 0) / 1152;
      const size = [image.displayWidth, image.displayHeight];
      frames.push({ size, ms: image.duration / 1000, light: mean(1), opacity: mean(3) });
      image.close();
    }
    return frames;
  }, bytes.toString('base64'));

test('Share gives a QR code, a snippet and a GIF, and leads to a pack that plays from one file', async () => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  page.setDefaultTimeout(90_000);
  await page.goto(encodeLink(STROLL, site.url, 'edit'));
  await page.getByRole('heading', { name: NAME }).waitFor();
  await button(page, 'Share').click();
  await page.getByLabel('Site address').fill('levels.example/mine');
  const link = await page.getByRole('textbox', { name: 'Link to play' }).inputValue();

  await tab(page, 'QR code');
  const shown = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  for (const png of [shown, (await download(page, 'Download the QR code as PNG')).bytes]) {
    const image = await loadImage(png);
    const { width, height } = image;
    const pen = createCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    expect(jsQR(data, width, height, { inversionAttempts: 'dontInvert' }).data).toBe(link);
  }

  await tab(page, 'Embed');
  await button(page, 'Copy the HTML').click();
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '<script type="module" src="https://levels.example/mine/play/element.js"></script>\n' +
      `<playproof-player src="${link}"></playproof-player>`,
  );

  // The encoder is held back, so that there is something to cancel.
  await page.route(/make-gif/, async (route) => {
    await button(page, 'Cancel').click();
    await route.continue();
  });
  await tab(page, 'GIF');
  await button(page, 'Make the GIF').click();
  const gif = await download(page, 'Download the GIF');
  const frames = await framesOf(page, gif.bytes);
  expect(gif.name).toBe('stroll.gif');
  expect(frames.length).toBeGreaterThan(45);
  for (const frame of frames.slice(1, -1))
    expect(frame).toMatchObject({ size: [480, 240], ms: 40, opacity: 255 });
  expect(frames[4].light).toBeLessThan(100);
  expect(frames[20].light).toBeGreaterThan(150);
  expect(gif.bytes.length).toBeLessThan(1e6);

  await button(page, 'Publish…').click();
  const preview = page.frameLocator('iframe[title^="The pack"]');
  await preview.getByText(NAME).first().waitFor();
  await page.getByRole('radio', { name: 'Phone' }).click();
  await expect
    .poll(() => preview.locator('html').evaluate(() => [innerWidth, origin]))
    .toEqual([390, 'null']);
  await preview.locator('a[href="#stroll"]').first().press('Enter');
  await preview.locator('.pp-frame').waitFor();
  const file = await download(page, 'Download the HTML file');
  const at = folderOf({ [file.name]: file.bytes });
  await page.context().setOffline(true);
  await page.goto(`${pathToFileURL(at(file.name))}#stroll`);
  await page.locator('.pp-frame').waitFor();
  await playRun(page, { inputs: [WALK] });
  await page.locator('.pp-surface[data-outcome=won]').waitFor();
});

test('Publish names what blocks a folder, goes to it, and then gives its site', async () => {
  const far = { ...STROLL, id: 'far', name: 'Too far', witness: undefined };
  const at = folderOf({
    'pack.json': { kind: 'pack', version: 1, id: 'walks', documents: ['stroll.json', 'far.json'] },
    'stroll.json': STROLL,
    'far.json': { ...far, steps: [{ rise: 0, gap: 'wide' }] },
  });
  const server = await startServer({ folder: at(), site: siteAt(site.url), ports: [0] });
  onTestFinished(server.close);
  const page = await newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(server.url);
  async function openPublish() {
    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'Publish…' }).click();
  }

  await openPublish();
  const blockers = page.getByRole('list', { name: 'What blocks the pack' }).getByRole('listitem');
  expect(await blockers.textContent()).toMatch(/^Too far.*gap/);
  expect(await button(page, 'Download the HTML file').count()).toBe(0);
  await button(page, 'Open: Too far').click();
  await page.getByRole('heading', { name: 'Too far' }).waitFor();

  // It follows the disk while it is open, and gets over a player that cannot be fetched.
  await openPublish();
  await blockers.waitFor();
  await page.route(/standalone-pack/, (route) => route.abort(), { times: 1 });
  writeFileSync(at('far.json'), JSON.stringify(far));
  await page.getByRole('alert').getByText('could not be fetched').waitFor();
  await button(page, 'Try again').click();
  await page.getByText('2 levels accepted').waitFor();

  const address = page.getByLabel('Where it will be hosted');
  await address.fill('two words');
  expect(await button(page, 'Download the site as a zip').isDisabled()).toBe(true);
  await address.fill('walks.example/play');
  const zip = await download(page, 'Download the site as a zip');
  const files = unzipSync(zip.bytes);
  expect(zip.name).toBe('walks-site.zip');
  expect(strFromU8(files['index.html'])).toContain('href="https://walks.example/play/"');
  expect(strFromU8(files['index.html'])).not.toContain('<img src=x');
  expect(strFromU8(files['sitemap.xml'])).toMatch(/https:\/\/walks\.example\/play\/[^<]*far/);
  const image = /og:image" content="https:\/\/walks\.example\/play\/([^"]+)/.exec(
    strFromU8(files['index.html']),
  )[1];
  expect(await loadImage(Buffer.from(files[image]))).toMatchObject({ width: 1200, height: 630 });

  await page.keyboard.press('Escape');
  await openPublish();
  expect(await address.inputValue()).toBe('walks.example/play');
});
