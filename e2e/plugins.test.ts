import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { hashOf } from '../studio/engine/plugin/hash';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

const acme = ({ land = '', look = '', draw = '', color = '[255, 0, 0, 1]' } = {}) => `
import { defineLayer, defineMechanic, definePlugin } from 'playproof/plugin';
const about = (name: string, title: string) => ({ name, title, description: 'For a test.' });
const params = { type: 'object', properties: { grip: { type: 'number', default: 3, description: 'Its grip.' } } };
const mechanics = [
  defineMechanic({ ...about('glue', 'Glue'), hint: 'Sticky.', params, on: ['solid'], reach: 'unchanged',
    hooks: { land(game) { ${land} } }, look() { ${look}; return { shapes: [] }; } }),
  defineMechanic({ ...about('sign', 'Signpost'), hint: 'Read it.', params, reach: 'unchanged',
    block: { size: { w: 30, h: 40 } } }),
];
const draw = () => { ${draw}; return [{ type: 'disc', x: 320, y: 320, r: 310, color: ${color} }]; };
const layers = [defineLayer({ ...about('spot', 'Big spot'), params: {}, draw })];
export default definePlugin({ name: 'acme', apiVersion: 1, mechanics, layers });
`;
const THROW = 'throw new Error("no luck")';

const level = (step = {}, rest = {}) => ({
  ...{
    kind: 'level',
    version: 1,
    id: 'ledge',
    name: 'Ledge',
    reference: { w: 1000, h: 560 },
    floor: 'deadly',
  },
  start: { x: 80, up: 60 },
  steps: [
    { rise: 30, gap: 50, w: 120, ...step },
    { rise: 30, gap: 50 },
  ],
  ...rest,
});
const spot = { type: 'acme/spot', id: 'spot' };
const theme = (...layers) => ({ kind: 'theme', version: 1, id: 'spotted', name: 'Spotted', layers });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const item = (page, name) => page.getByRole('menuitem', { name }).first();
const part = (page, name) => page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { name });
const card = (page, name) => page.getByRole('dialog').getByRole('listitem', { name, exact: true });
const banner = (page, text) => page.locator('.plugin-banner', { hasText: text });
const verdictOf = (page, name, verdict) =>
  page.getByRole('row', { name }).getByRole('img', { name: verdict }).waitFor();
const verdictSays = (page, text) => page.locator('.verdict-status', { hasText: text }).waitFor();

async function visit(url = site.url) {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  // 3D is slow without a GPU.
  await page.addInitScript(() => {
    if (window === top)
      localStorage.setItem('playproof:1:preference:theme-stage', '{"theme":"texture","views":"2d"}');
  });
  await page.goto(url);
  await button(page, 'Menu').waitFor();
  return page;
}

async function choose(page, opener, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const drop = (page, name, content) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, typeof content === 'string' ? content : JSON.stringify(content, null, 2)],
  );

async function openManager(page) {
  await button(page, 'Menu').click();
  await item(page, 'Plugins…').click();
}

async function saved(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('the manager adds, refuses, publishes, switches and removes, and all of it survives a reload', async () => {
  const page = await visit();
  await openManager(page);
  await choose(page, button(page, 'Add a file…'), 'acme.ts', acme());
  await card(page, 'acme').getByText('2 mechanics and 1 layer type').waitFor();
  await card(page, 'acme').getByText('acme/spot').waitFor();
  await drop(page, 'bad.js', `\n${THROW}`);
  await card(page, 'bad.js')
    .getByText(/no luck.*bad\.js:2/)
    .waitFor();
  await drop(page, 'twin.ts', `${acme()}// Another.`);
  await card(page, 'twin.ts').getByText('takes a name that acme.ts already uses').waitFor();

  await button(page, 'Actions for acme').click();
  await item(page, 'published').click();
  await type(page, 'Published at', 'javascript:1');
  await page.getByText('Write the whole address').waitFor();
  await type(page, 'Published at', 'https://example.com/acme.ts');
  await page.getByText(hashOf(acme())).waitFor();
  await drop(page, 'acme.ts', acme({ land: ';' }));
  await page.getByText('The source has changed since').waitFor();

  await button(page, 'Actions for bad.js').click();
  await item(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).press('Enter');
  await card(page, 'bad.js').waitFor();
  await page.getByRole('switch', { name: 'Use acme' }).press('Space');
  await card(page, 'acme').getByText('twin.ts · 2 mechanics').waitFor();

  await page.reload();
  await openManager(page);
  await page.getByText('acme.ts · off').waitFor();
  await page.getByText('twin.ts · 2 mechanics').waitFor();
  await card(page, 'bad.js').getByText('no luck').waitFor();
  expect(await field(page, 'Published at').inputValue()).toBe('https://example.com/acme.ts');

  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await drop(page, 'more.ts', acme().replace("'acme'", "'more'"));
  await page.getByRole('alert').getByText('“more.ts” could not be saved').waitFor();
});

test('a linked level is edited without its plugin, and follows each version of it', async () => {
  const sign = { kind: 'acme/sign', rect: { ox: 700, oy: 100, ow: 30, oh: 40 }, 'acme/sign': { grip: 9 } };
  const linked = level({ 'acme/glue': { grip: 5 } }, { extras: [sign] });
  const page = await visit(encodeLink(linked, site.url, 'edit'));
  await verdictOf(page, 'Ledge', 'Undecided');
  await eventually(() => page.locator('.stage-placeholder').allTextContents()).toEqual([
    'acme/glue',
    'acme/sign',
  ]);
  await part(page, 'Step 1').click();
  await page.getByRole('group', { name: 'acme/glue' }).getByText('grip').waitFor();
  await page.getByRole('application').press('ArrowUp');
  const edited = await saved(page);
  expect(edited.steps[0]).toEqual({ ...linked.steps[0], rise: 31 });
  expect(edited.extras).toEqual([sign]);

  await choose(page, banner(page, 'Needs the plugin “acme”').getByRole('button'), 'acme.ts', acme());
  await verdictOf(page, 'Ledge', 'Accepted');
  await eventually(() => page.locator('.stage-placeholder').count()).toBe(0);
  await part(page, 'Step 2').click();
  await button(page, 'Add a mechanic').click();
  await item(page, 'Glue').click();
  await button(page, 'Add an extra').click();
  await item(page, 'Signpost').click();
  await eventually(async () => (await saved(page)).extras).toHaveLength(2);
  const used = await saved(page);
  expect([used.steps[1]['acme/glue'], used.extras[1].kind]).toEqual([true, 'acme/sign']);

  // In the proof, and then as it is built.
  for (const [where, word] of [
    ['land', 'landing'],
    ['look', 'looking'],
  ]) {
    await drop(page, 'acme.ts', acme({ [where]: `throw new Error("${word}")` }));
    await verdictSays(page, new RegExp(`Undecided.*line \\d+.*The plugin "acme".*${word}`));
  }
  await eventually(() => page.locator('.stage-placeholder').count()).toBe(4);
  await verdictOf(page, 'First Light', 'Accepted');
  await drop(page, 'acme.ts', acme());
  await verdictOf(page, 'Ledge', 'Accepted');
  for (let count = 0; count < 3; count++) await page.keyboard.press('Control+z');
  expect(await saved(page)).toEqual(linked);

  await page.locator('.view-line', { hasText: '"gap": 50 }' }).last().click();
  await page.keyboard.press('End');
  for (let count = 0; count < 2; count++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(', "acm');
  await page.locator('.suggest-widget').getByText('acme/glue').first().waitFor();
});

test('a fault that only live play meets is a problem too', async () => {
  const page = await visit();
  // The solver has no reason to go back to the wall behind the start.
  await drop(page, 'acme.ts', acme({ land: THROW }));
  const behind = { kind: 'solid', rect: { ay: 1, ox: 0, oy: -30, ow: 76, oh: 14 }, 'acme/glue': true };
  await drop(page, 'ledge.json', level({}, { steps: [{ rise: 0, gap: 0 }], extras: [behind] }));
  await verdictOf(page, 'Ledge', 'Accepted');
  await button(page, 'Play').click();
  await page.keyboard.down('ArrowLeft');
  await verdictSays(page, /Undecided.*The plugin "acme".*no luck/);
});

test('a theme keeps a layer that it cannot paint, and repaints when its plugin changes', async () => {
  const page = await visit();
  await drop(page, 'spotted.json', theme({ ...spot, seed: 4 }));
  const row = page.locator('.layer-row', { hasText: 'spot' }).last();
  await row.getByText('Needs “acme”').click();
  await verdictOf(page, 'Spotted', 'Undecided');
  await button(page, 'Hide spot').click();
  expect((await saved(page)).layers).toEqual([{ ...spot, seed: 4, hidden: true }]);
  await button(page, 'Undo').click();

  const middleOf = (picture) => () =>
    picture.evaluate((image) => {
      if (!image.naturalWidth) return [];
      const pen = new OffscreenCanvas(9, 9).getContext('2d');
      pen.drawImage(image, 0, 0, 9, 9);
      return [...pen.getImageData(4, 4, 1, 1).data.slice(0, 3)].map((channel) => channel > 127);
    });
  const pictures = [row, page.getByRole('row', { name: 'Spotted' })].map((each) =>
    middleOf(each.locator('img')),
  );
  await drop(page, 'acme.ts', acme());
  for (const picture of pictures) await eventually(picture).toEqual([true, false, false]);
  await drop(page, 'acme.ts', acme({ color: '[0, 0, 255, 1]' }));
  for (const picture of pictures) await eventually(picture).toEqual([false, false, true]);
  await button(page, 'Add a layer').click();
  await page.getByRole('option', { name: 'Big spot' }).click();
  await eventually(() => page.locator('.layer-row').count()).toBe(2);

  await drop(page, 'acme.ts', acme({ draw: THROW }));
  await verdictSays(page, /Undecided.*The plugin "acme".*no luck/);
  await drop(page, 'plain.json', { ...theme({ type: 'noise' }), id: 'plain', name: 'Plain' });
  await verdictOf(page, 'Plain', 'Accepted');

  await drop(page, 'odd.json', { ...theme({ type: 'other/spot' }), id: 'odd', name: 'Odd' });
  await drop(page, 'ledge.json', level({}, { theme: 'odd' }));
  await banner(page, /Needs the plugin “other”.*Only its theme/).waitFor();
});

test('a board waits for its ruleset, and lets go of it when it is switched off', async () => {
  const example = (file) =>
    readFileSync(new URL(`../plugins/examples/leapfrog/${file}`, import.meta.url), 'utf8');
  const page = await visit();
  await drop(page, 'frog.json', example('last-frog.json'));
  await banner(page, 'Needs the plugin “leapfrog”').waitFor();
  await field(page, 'Name').fill('Pond');
  await verdictOf(page, 'Pond', 'Undecided');
  expect(await saved(page)).toEqual({ ...JSON.parse(example('last-frog.json')), name: 'Pond' });

  await drop(page, 'leapfrog.ts', example('leapfrog.ts'));
  await verdictOf(page, 'Pond', 'Accepted');
  await openManager(page);
  await page.getByRole('switch', { name: 'Use leapfrog' }).press('Space');
  await page.keyboard.press('Escape');
  await verdictOf(page, 'Pond', 'Undecided');
  await banner(page, 'is switched off').getByRole('button', { name: 'Switch on' }).click();
  await verdictOf(page, 'Pond', 'Accepted');
  await button(page, 'New board…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leapfrog' }).waitFor();
});
