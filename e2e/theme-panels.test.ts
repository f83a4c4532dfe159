import { createCanvas } from '@napi-rs/canvas';
import { parse } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();

const CHALK = `{
  "kind": "theme", "version": 1, "id": "chalk", "name": "Chalk",
  "palette": { "surface": ["#ffffff", "#fafafa"], "ink": "#223355" },
  "layers": [
    // fine
    { "type": "dust", "color": "$ink" },
    { "type": "cracks", "id": "cracks", "color": "$ink" } // deep
  ]
}`;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const layers = (page) => page.getByRole('grid', { name: 'Layers' });
const row = (page, name) => layers(page).getByRole('row', { name });
const names = (page) =>
  expect.poll(() => layers(page).locator('.layer-name > :first-child').allTextContents());
const menuItem = (page, name) => page.getByRole('menuitem', { name }).click();

async function choose(page, start, name, mimeType, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), start()]);
  await chooser.setFiles({ name, mimeType, buffer });
}

/** The last text is the open one. */
async function visit(...texts) {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  await page.addInitScript(() => {
    localStorage.setItem('playproof:1:preference:theme-stage', '{"views":"2d"}');
  });
  await page.goto(site.url);
  for (const text of texts) {
    await choose(
      page,
      () => button(page, 'Open a file…').click(),
      'a.json',
      'application/json',
      Buffer.from(text),
    );
    await page.getByRole('heading', { level: 1, name: parse(text).name }).waitFor();
  }
  await layers(page).locator('img[src]').first().waitFor();
  return page;
}

async function textOf(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  return readFileSync(await file.path(), 'utf8');
}

const jsonOf = async (page) => parse(await textOf(page));

/** Between two places in an element, as shares of its width. */
async function drag(page, element, from, to) {
  await element.hover();
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + width * from, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * to, y + height / 2, { steps: 5 });
  await page.mouse.up();
}

const slide = (page, name, to) =>
  drag(page, page.getByRole('group', { name, exact: true }).locator('.react-aria-SliderTrack'), 0.5, to);

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function act(page, layer, name) {
  await row(page, layer).hover();
  await button(page, `Actions for ${layer}`).click();
  await menuItem(page, name);
}

test('layers are added so that they show, reordered with their comments, hidden, masked and deleted', async () => {
  const page = await visit(CHALK);
  await button(page, 'Add a layer').click();
  await page.getByRole('searchbox', { name: 'Search the layers' }).fill('marble');
  await page.getByRole('option', { name: 'Veins' }).click();
  await row(page, 'Veins').waitFor();
  // Its example is white, as is the chalk.
  expect((await jsonOf(page)).layers[2].color).toMatch(/^#[01]/);

  await row(page, 'Dust').dragTo(row(page, 'Veins'), { targetPosition: { x: 60, y: 4 }, steps: 4 });
  await names(page).toEqual(['Dust', 'Veins', 'cracks']);
  expect(await textOf(page)).toMatch(/\}, \/\/ deep\n.*"veins".*\n {4}\/\/ fine\n {4}\{ "type": "dust"/);
  await row(page, 'Dust').click();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await names(page).toEqual(['Veins', 'cracks', 'Dust']);

  await button(page, /^Mask: /).click();
  await menuItem(page, 'Veins');
  await row(page, 'Dust').getByRole('img', { name: 'Masked by veins' }).waitFor();
  await row(page, 'veins').first().hover();
  await button(page, 'Hide veins').click();
  expect((await jsonOf(page)).layers[2]).toMatchObject({
    id: 'veins',
    hidden: true,
    seed: expect.any(Number),
  });
  await act(page, 'cracks', 'Duplicate');
  await names(page).toEqual(['veins', 'cracks-2', 'cracks', 'Dust']);
  await page.keyboard.press('Control+z');
  await button(page, 'Show veins').focus();
  await page.keyboard.press('Delete');
  await names(page).toEqual(['cracks', 'Dust']);
  expect(await textOf(page)).toBe(CHALK);
});

test('a drag is one undo entry, a bad value is explained and mended, and the night is kept apart', async () => {
  const page = await visit(CHALK);
  await row(page, 'Dust').click();
  await slide(page, 'Count', 0.75);
  expect((await jsonOf(page)).layers[0].count).toBeGreaterThan(1000);
  await page.keyboard.press('Control+z');
  expect(await textOf(page)).toBe(CHALK);

  await type(page, 'Fading', '7');
  await page.locator('.recipe-form .problem-note', { hasText: 'fading' }).waitFor();
  await button(page, 'Reset Fading').click();
  await type(page, 'Radius, low', '5');
  await button(page, /^Color: /).click();
  await drag(page, page.locator('.react-aria-ColorSlider').last(), 0.9, 0.5);
  expect(await field(page, 'CSS colour or $name').inputValue()).toMatch(/^#223355[78]\w$/);
  await button(page, '$trim').click();
  await page.keyboard.press('Escape');
  expect((await jsonOf(page)).layers[0]).toEqual({ type: 'dust', color: '$trim', radius: [5, 5] });

  await button(page, 'Night').click();
  await slide(page, 'Glow', 1.2);
  await row(page, 'dust').getByRole('img', { name: 'Changed at night' }).waitFor();
  const dark = await jsonOf(page);
  expect([dark.layers[0].glow, dark.night]).toEqual([
    undefined,
    { layers: [{ type: 'dust', id: 'dust', glow: 1 }] },
  ]);
  await button(page, 'Revert to day').click();
  expect(await jsonOf(page)).not.toHaveProperty('night');

  await button(page, 'Deselect the layer').click();
  await type(page, 'Name of $ink', 'trim');
  await page.getByRole('alert').getByText('“trim” is taken.').waitFor();
  await type(page, 'Name of $ink', 'navy');
  expect((await jsonOf(page)).layers[1].color).toBe('$navy');
});

test('a derived theme opens in quick mode, takes a photo, and overrides what it inherits', async () => {
  const derived = '{ "kind": "theme", "version": 1, "id": "mine", "name": "Mine", "extends": "wood" }';
  const page = await visit(CHALK, derived);
  await page.getByRole('listbox', { name: 'Base theme' }).getByRole('option', { name: 'Chalk' }).click();
  await button(page, /^Gutter: /).click();
  await type(page, 'CSS colour or $name', '26262a');
  await page.keyboard.press('Escape');
  await slide(page, 'Density', 1.2);
  const quick = await jsonOf(page);
  expect(quick).toMatchObject({
    extends: 'chalk',
    density: 2.2,
    palette: { gutter: ['#ffffff', '#26262a'] },
  });

  const pick = () => button(page, 'From a photo…').click();
  await choose(page, pick, 'notes.png', 'image/png', Buffer.from('no picture'));
  await page.getByText('“notes.png” could not be read as an image.').waitFor();
  const pen = createCanvas(3000, 1500).getContext('2d');
  pen.fillStyle = '#2a7f62';
  pen.fillRect(0, 0, 3000, 1500);
  pen.fillStyle = '#ff8800';
  pen.fillRect(0, 0, 750, 1500);
  const photo = pen.canvas.toBuffer('image/png');
  await choose(page, pick, 'moss.png', 'image/png', photo);
  await button(page, 'Apply the colours').click();
  expect((await jsonOf(page)).palette).toMatchObject({
    surface: ['#2a7f62', expect.any(String)],
    trim: '#ff8800',
  });
  await page.keyboard.press('Control+z');
  expect(await jsonOf(page)).toEqual(quick);

  await row(page, 'cracks').click();
  await slide(page, 'Jag', 1.2);
  expect((await jsonOf(page)).layers).toEqual([{ type: 'cracks', id: 'cracks', jag: 1 }]);
  await button(page, 'Make own').click();
  const own = await jsonOf(page);
  expect([own.extends, own.layers.map(({ type }) => type)]).toEqual([undefined, ['dust', 'cracks']]);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], 'moss.png', { type: 'image/png' }));
      return carried;
    },
    [...photo],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await button(page, 'Add as an image layer').click();
  await page.getByText('reduced to 1024 × 512').waitFor();
  await names(page).toEqual(['Image', 'cracks', 'Dust']);
});

test("a skin's sides have their own stops and layers, and live marbles", async () => {
  const page = await visit(`{ "kind": "skin", "version": 1, "id": "mine", "name": "Mine",
    "layers": [{ "type": "dust", "id": "dust" }],
    "black": { "stops": ["#555555", "#222222", "#000000"] }, "white": { "stops": ["#ffffff", "#dddddd", "#aaaaaa"] } }`);
  const white = page.locator('.skin-sides').getByRole('radio', { name: 'White' });
  await white.click();
  await button(page, 'Stops, stop 2').click();
  expect(await button(page, 'Remove this stop').isDisabled()).toBe(true);
  await type(page, 'CSS colour or $name', 'red');
  await page.keyboard.press('Escape');
  const redness = (image) => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    pen.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
    const [red, green] = pen.getImageData(0, 0, 1, 1).data;
    return red - green;
  };
  await expect
    .poll(() => white.locator('img[src]').evaluate(redness), { timeout: 30_000 })
    .toBeGreaterThan(60);

  await row(page, 'dust').click();
  await page.getByRole('radio', { name: 'White only' }).click();
  await type(page, 'Count', '9');
  const skin = await jsonOf(page);
  expect(skin.white).toEqual({
    stops: ['#ffffff', 'red', '#aaaaaa'],
    layers: [{ type: 'dust', id: 'dust', count: 9 }],
  });
  expect(skin.layers).toEqual([{ type: 'dust', id: 'dust' }]);
});
