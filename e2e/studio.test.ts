import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

const LEDGES = `{
  // Été 😀
  "$schema": "../my games/l.json",
  "kind": "level", "version": 1,
  "id": "ledges", "name": "<b>Ledges</b>",
  "reference": { "w": 1000, "h": 560 },
  "start": { "x": 80 },
  "steps": [
    { "rise": 56, "gap": 64 },
    { "rise": 48, "gap": 70 },
    { "rise": 60, "gap": 58 },
  ]
}`.replaceAll('\n', '\r\n');

const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const levels = (page) => page.getByRole('grid', { name: 'Levels' });
const step = (page, number) =>
  page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { name: `Step ${number}` });
const line = (page, text) => page.locator('.view-line', { hasText: text });
const verdictIs = (page, name) =>
  levels(page).getByRole('row', { selected: true }).getByRole('img', { name }).waitFor();
const saved = (page) => button(page, 'Saved').waitFor();

async function visit(page, url = site.url) {
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await button(page, 'Menu').waitFor();
  return page;
}

async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file…').click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}

async function download(page, start = () => page.keyboard.press('Control+s')) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

/** Puts the caret on the line with this text, `back` characters before its end. */
async function placeCaret(page, text, back = 0) {
  await line(page, text).click();
  await page.keyboard.press('End');
  for (let count = 0; count < back; count++) await page.keyboard.press('ArrowLeft');
}

test('the JSON, the inspector and the stage show one text, with one history', async () => {
  const page = await visit(await newPage());
  await verdictIs(page, 'Accepted');
  await openFile(page, 'ledges.json', Buffer.from(`\uFEFF${LEDGES}`, 'utf16le'));
  await eventually(() => title(page)).toBe('<b>Ledges</b>');

  // The caret selects, and a selection moves the caret.
  await placeCaret(page, '"gap": 70');
  await eventually(() => step(page, 2).getAttribute('aria-selected')).toBe('true');
  await step(page, 3).click();
  await page.getByRole('textbox', { name: 'Level JSON' }).focus();
  await page.keyboard.press('End');
  for (let count = 0; count < 3; count++) await page.keyboard.press('ArrowLeft');

  // Typing reaches the stage, and the builder's problem is marked once, in the text and at its field.
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('132');
  await verdictIs(page, 'Rejected');
  await eventually(() => page.getByRole('main').textContent()).toMatch(/gap\s*132/);
  await eventually(() => page.locator('.squiggly-error').count()).toBe(1);
  expect(await field(page, 'Gap').getAttribute('aria-invalid')).toBe('true');
  expect(await page.locator('.problem-note').first().textContent()).toContain('102');
  await step(page, 3).getByRole('img', { name: 'Has an error' }).waitFor();

  await field(page, 'Gap').fill('80,5');
  await page.keyboard.press('Enter');
  await verdictIs(page, 'Accepted');
  await button(page, 'Add a mechanic').click();
  await page.getByRole('menuitem', { name: 'Conveyor' }).click();
  await step(page, 3).getByText('Conveyor').waitFor();
  expect(await download(page)).toEqual({
    name: 'ledges.json',
    text: LEDGES.replace('"gap": 58', '"gap": 80.5, "conveyor": true'),
  });

  // Undo in the JSON takes back the inspector's edits, and undo in the inspector the typing.
  await placeCaret(page, '"start"');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await line(page, '"gap": 132').waitFor();
  await verdictIs(page, 'Rejected');
  await field(page, 'Rise').focus();
  while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('Control+z');
  expect((await download(page)).text).toBe(LEDGES);
  await eventually(() => page.locator('.squiggly-error').count()).toBe(0);

  // Hover docs and completion come from the schema, mechanics included.
  await line(page, '"rise": 56').getByText('"rise"').hover();
  await page.locator('.monaco-hover', { hasText: 'above the last one' }).waitFor();
  await placeCaret(page, '"gap": 70', 3);
  await page.keyboard.type(', "crum');
  await page.locator('.suggest-widget').getByText('crumble').first().waitFor();
  await page.keyboard.press('Enter');
  await line(page, '"crumble"').waitFor();
  expect((await download(page)).text).toContain('"gap": 70, "crumble"');
});

test('drafts survive a reload, a link, a second tab and a deletion', async () => {
  const page = await visit(await newPage());
  await button(page, 'New level').click();
  await field(page, 'Name').fill('Mine');
  await placeCaret(page, '"version"');
  await page.keyboard.type(' oops');
  await page.reload();
  await line(page, 'oops').waitFor();
  await verdictIs(page, 'Rejected');
  expect(await title(page)).toBe('Mine');

  const theirs = {
    kind: 'level',
    version: 1,
    id: 'untitled',
    name: 'Theirs',
    reference: { w: 800, h: 500 },
    start: { x: 80 },
  };
  const link = encodeLink(theirs, site.url, 'edit');
  await page.goto(link.slice(0, -5));
  await page.getByRole('alert').getByText('cut short').waitFor();
  await page.goto(link);
  await eventually(() => title(page)).toBe('Theirs');
  expect(page.url()).toBe(site.url);

  const other = await visit(await page.context().newPage(), link);
  await field(other, 'Name').fill('Remixed');
  await eventually(() => title(page)).toBe('Remixed');
  await saved(other);
  await other.close();
  await page.reload();
  const drafts = () =>
    levels(page)
      .getByRole('row', { name: /Mine|Theirs|Remixed/ })
      .count();
  await eventually(drafts).toBe(2);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('delete');
  await page.getByRole('menuitem', { name: 'Delete level' }).click();
  await eventually(drafts).toBe(1);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await eventually(() => title(page)).toBe('Remixed');
});

test('on a phone, a full storage gives a lasting warning and a download, and the last good copy stays', async () => {
  const page = await visit(await newPage({ viewport: { width: 390, height: 800 } }));
  await field(page, 'Name, English').fill('Kept');
  await saved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('There is no room.', 'QuotaExceededError');
    };
  });
  const name = 'Too long for what room is left. '.repeat(3);
  await field(page, 'Name, English').fill(name);
  const warning = page.getByRole('alert').filter({ hasText: 'not saved' });
  expect((await download(page, () => button(warning, 'Download').click())).text).toContain(name);
  expect(await warning.isVisible()).toBe(true);
  for (const control of ['Menu', 'Undo', 'Share', 'Play']) {
    const { x, width } = await button(page.getByRole('banner'), control).boundingBox();
    expect(x + width).toBeLessThanOrEqual(390);
  }

  page.on('dialog', (leaving) => leaving.accept());
  await page.reload();
  await eventually(() => title(page)).toBe('Kept');
});

test('the JSON editor can be made again, in another layout, with no error', async () => {
  const page = await visit(await newPage());
  const showsDocs = async () => {
    await line(page, '"version"').getByText('"version"').hover();
    await page.locator('.monaco-hover', { hasText: 'The version of the format.' }).waitFor();
  };
  await showsDocs();
  await button(page, 'Show inspector and JSON').click();
  await page.getByRole('tab', { name: 'JSON' }).click();
  await showsDocs();
  expect(await line(page, '"version"').count()).toBe(1);
});
