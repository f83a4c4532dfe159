import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { formatDocument } from '../studio/engine/document/format';
import { site, useBrowser } from './support/browser';
import { storedJson } from './support/stored';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const list = (page, name) => page.getByRole('grid', { name });
const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
const line = (page, text) => page.locator('.view-line', { hasText: text });

async function visit(url = site.url) {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  // Drawing in 3D with no GPU would take most of the time.
  await page.addInitScript(() =>
    localStorage.setItem('playproof:1:preference:theme-stage', '{"views":"2d"}'),
  );
  await page.goto(url);
  await button(page, 'Menu').waitFor();
  return page;
}

async function openFiles(page, ...values) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file…').click(),
  ]);
  const files = values.map((value, index) => ({
    name: `${index}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(formatDocument(value)),
  }));
  await chooser.setFiles(files);
}

async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function command(page, name) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(name);
  await page.getByRole('menuitem', { name }).first().click();
}

async function sharedLink(page, label) {
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: label, exact: true }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

const theme = (id, more) => ({ kind: 'theme', version: 1, id, name: id, ...more });

test('an edit to a built-in makes a copy, which is judged, shared and kept', async () => {
  const page = await visit();
  await page.getByRole('tab', { name: 'Themes' }).click();
  await list(page, 'Themes').getByRole('row', { name: 'Carbon' }).click();
  await button(page, 'Built in').waitFor();
  expect(await button(page, 'Play').count()).toBe(0);

  // The first key makes the copy, and the rest go where the caret was.
  await line(page, '"version"').click();
  await page.keyboard.press('Control+f');
  await page.keyboard.insertText('{ "type"');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.insertText(' "alpha"');
  await page.keyboard.insertText(': 0.5,');
  await page.getByText('You are now editing “Carbon copy”').waitFor();
  await verdict(page)
    .getByText(/alpha.*opacity/)
    .waitFor();
  await eventually(() => page.locator('.squiggly-error').count()).toBe(1);
  const copy = list(page, 'Themes').getByRole('row', { name: 'Carbon copy', selected: true });
  await copy.getByRole('img', { name: 'Rejected' }).waitFor();

  while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('Control+z');
  await verdict(page).getByText('looks much like “Carbon”').waitFor();
  await verdict(page).getByText('No problems').waitFor();

  const other = await visit(await sharedLink(page, 'Link'));
  await eventually(() => title(other)).toBe('Carbon copy');
  await page.close();
  await button(other, 'Saved').waitFor();
  await other.reload();
  await verdict(other).getByText('Accepted').waitFor();
  const carbon = JSON.parse(readFileSync('recipes/themes/carbon.json', 'utf8'));
  expect(await storedJson(other)).toEqual([
    { ...carbon, $schema: undefined, id: 'carbon-copy', name: 'Carbon copy', remixedFrom: 'carbon' },
  ]);
});

test('a level’s link carries its theme, which never takes the place of another with its id', async () => {
  const [red, blue] = ['#aa4444', '#4444aa'].map((surface) => theme('moss', { palette: { surface } }));
  const level = {
    kind: 'level',
    version: 1,
    id: 'climb',
    theme: 'moss',
    reference: { w: 800, h: 500 },
    start: { x: 80 },
  };
  const page = await visit();
  await openFiles(page, level);
  await button(page, 'Problems: 0 errors, 1 warning').click();
  await verdict(page).getByText('No valid theme has the id "moss"').first().waitFor();
  await openFiles(page, red);
  await eventually(() => title(page)).toBe('moss');
  await command(page, 'climb');
  await verdict(page).getByText('Accepted').waitFor();
  await verdict(page).getByText('No problems').waitFor();
  const link = await sharedLink(page, 'Link to edit');
  await page.close();

  const other = await visit();
  await openFiles(other, blue);
  await eventually(() => title(other)).toBe('moss');
  await other.goto(link);
  await other.getByText('“moss 2” came with it').waitFor();
  await eventually(async () => (await storedJson(other)).length).toBe(3);
  expect(await storedJson(other)).toEqual(
    expect.arrayContaining([blue, { ...red, id: 'moss-2', name: 'moss 2' }, { ...level, theme: 'moss-2' }]),
  );
});

test('a saved creator theme is converted, and a theme with an image leaves as a file or a PNG', async () => {
  const page = await visit();
  await openFiles(page, {
    base: 'cuivre',
    c1: '#8a8a90',
    c2: '#525256',
    gutter: '#26262a',
    densite: 1.4,
    intensite: 0.8,
  });
  await line(page, '"extends": "copper"').waitFor();

  const canvas = createCanvas(160, 160);
  canvas
    .getContext('2d')
    .putImageData(new ImageData(new Uint8ClampedArray(randomBytes(160 * 160 * 4)), 160), 0, 0);
  const photo = theme('photo', {
    palette: { surface: '#336699' },
    layers: [{ type: 'image', src: canvas.toDataURL(), opacity: 0.02 }],
  });
  await openFiles(page, photo);
  await line(page, /\d+\skB/).waitFor();
  await line(page, '"version"').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText(' "seed": 2,');

  const texture = await download(page, () => command(page, 'Download the texture'));
  const image = await loadImage(texture.bytes);
  expect([texture.name, image.width, image.height]).toEqual(['photo.png', 1024, 1024]);
  canvas.getContext('2d').drawImage(image, 0, 0);
  const [r, g, b] = canvas.getContext('2d').getImageData(5, 5, 1, 1).data;
  expect(Math.hypot(r - 0x33, g - 0x66, b - 0x99)).toBeLessThan(20);

  await button(page, 'Share').click();
  await page.getByText('An embedded image makes this too big for a link').waitFor();
  const file = await download(page, () => button(page, 'Download the file').click());
  expect(JSON.parse(file.bytes)).toEqual({ ...photo, seed: 2 });
});

test('a projector that joins late follows the theme, and then the board, that is being edited', async () => {
  const page = await visit();
  const plain = (id, surface) => ({ kind: 'theme', version: 1, id, palette: { surface } });
  await openFiles(page, plain('reddish', '#c02020'));
  await eventually(() => title(page)).toBe('reddish');
  const projector = await page.context().newPage();
  await projector.setViewportSize({ width: 400, height: 400 });
  await projector.goto(`${site.url}?projector=2d`);
  const isRed = () =>
    projector
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const [red, , blue, alpha] = canvas
          .getContext('2d')
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        return alpha > 0 ? red > blue : undefined;
      });
  await eventually(isRed).toBe(true);
  await openFiles(page, plain('bluish', '#2020c0'));
  await eventually(isRed).toBe(false);

  const position = { black: ['e5'], white: ['a1'], turn: 'white' };
  await openFiles(page, { kind: 'board', version: 1, id: 'pair', ruleset: 'marbles', position });
  await eventually(() => projector.getByRole('status').last().textContent()).toBe('White to move');
});
