import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf } from '../studio/cli/cli.fixtures';
import { startServer } from '../studio/hosts/node/server/server';
import { site, useBrowser } from './support/browser';
import { colourModule, PAINT_PLUGIN, siteAt, whenStageShows } from './support/folder';
import { killTab } from './support/stored';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

const level = (id, gap = 64, more = '') =>
  `{
  // Été
  "kind": "level", "version": 1,
  "id": "${id}",
  "reference": { "w": 1000, "h": 560 },
  "start": { "x": 80 },
  "steps": [
    { "rise": 56, "gap": ${gap} },
    { "rise": 48, "gap": 70${more} },
  ]
}`.replaceAll('\n', '\r\n');

const textAt = (path) => readFileSync(path, 'utf8');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const banner = (page, hasText) => page.getByRole('alert').filter({ hasText });
const rows = (page) => page.getByRole('grid', { name: 'Levels' }).getByRole('row');
const verdictIs = (page, name) =>
  rows(page).and(page.locator('[data-selected]')).getByRole('img', { name }).waitFor();
const gapIs = (page, gap) => eventually(() => field(page, 'Gap').inputValue()).toBe(String(gap));
const selectStep = (page) =>
  page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { name: 'Step 1' }).click();

async function fill(page, name, value) {
  await field(page, name).fill(String(value));
  await page.keyboard.press('Enter');
}

async function serve(at, options = {}) {
  const server = await startServer({ folder: at(), site: siteAt(site.url), ports: [0], ...options });
  onTestFinished(server.close);
  return server;
}

async function visit(url, page) {
  page ??= await newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(url);
  await button(page, 'Menu').waitFor();
  return page;
}

test('edits go to the files, and changes from outside come back', async () => {
  const pack = (names, more = '') => `{ "documents": ${JSON.stringify(names).replaceAll(',', ', ')}${more} }`;
  const at = folderOf({
    'pack.json': pack(['z.json', 'a.json']),
    'z.json': level('z'),
    'a.json': level('a'),
  });
  const untouched = statSync(at('a.json')).mtimeMs;
  const page = await visit((await serve(at)).url);
  expect(page.url()).not.toContain('token');
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('z');
  await selectStep(page);
  await fill(page, 'Gap', 72);
  await eventually(() => textAt(at('z.json'))).toBe(level('z', 72));

  // An outside change, even a half-written one or to a file that has moved, is a step in the same history.
  writeFileSync(at('z.json'), level('z', 50));
  await gapIs(page, 50);
  writeFileSync(at('z.json'), level('z', 50).slice(0, 120));
  await verdictIs(page, 'Rejected');
  await page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { name: 'Step 2' }).waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await eventually(() => textAt(at('z.json'))).toBe(level('z', 72));
  renameSync(at('z.json'), at('y.json'));
  await button(page, 'Undo').click();
  await eventually(() => textAt(at('y.json'))).toBe(level('z'));

  await verdictIs(page, 'Accepted');
  writeFileSync(at('pack.json'), pack(['y.json', 'a.json'], ', "physics": { "gravity": 9000 }'));
  await verdictIs(page, 'Rejected');
  writeFileSync(at('pack.json'), pack(['y.json', 'a.json']));
  await verdictIs(page, 'Accepted');

  await button(page, 'New level').click();
  await eventually(() => readdirSync(at())).toContainEqual(expect.stringMatching(/^untitled-.+\.json$/));
  await fill(page, 'Id', 'third');
  await eventually(() => readdirSync(at())).toEqual(['a.json', 'pack.json', 'third.json', 'y.json']);
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Delete level' }).click();
  await eventually(() => readdirSync(at())).toEqual(['a.json', 'pack.json', 'y.json']);
  expect(textAt(at('pack.json'))).toBe(pack(['y.json', 'a.json']));

  expect(statSync(at('a.json')).mtimeMs).toBe(untouched);
  rmSync(at('a.json'));
  await page.getByText('a.json was deleted on disk.').waitFor();
});

test('work outlives a read-only file, a conflict, a stopped server and a killed tab', async () => {
  const at = folderOf({ 'a.json': level('a') });
  const server = await serve(at);
  const page = await visit(server.url);
  await selectStep(page);
  chmodSync(at('a.json'), 0o444);
  await fill(page, 'Gap', 72);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(banner(page, 'read-only'), 'Download').click(),
  ]);
  expect([file.suggestedFilename(), textAt(await file.path())]).toEqual(['a.json', level('a', 72)]);

  writeFileSync(at('.swap'), level('a', 50));
  renameSync(at('.swap'), at('a.json'));
  await button(page, 'Compare…').click();
  expect(await page.getByRole('dialog').locator('mark').allTextContents()).toEqual(
    [72, 50].map((gap) => expect.stringContaining(`"gap": ${gap}`)),
  );
  await button(page, 'Keep both').click();
  await eventually(() => readdirSync(at())).toEqual([expect.stringMatching(/^a-copy-/), 'a.json']);
  const copy = at(readdirSync(at())[0]);
  expect(textAt(copy)).toContain('"gap": 72');
  expect(textAt(at('a.json'))).toBe(level('a', 50));

  await selectStep(page);
  await server.close();
  await fill(page, 'Gap', 66);
  await button(banner(page, 'The server has stopped'), 'Download').waitFor();
  await killTab(page);
  const again = await serve(at, { ports: [Number(new URL(server.url).port)] });
  const next = await visit(again.url, await page.context().newPage());
  await eventually(() => textAt(copy)).toContain('"gap": 66');
  await button(next, 'Saved').waitFor();
});

test('saving a file that a plugin imports repaints, with the undo history kept', async () => {
  const painted = (gap) => level('a', gap, ', "paint/coat": true');
  const [pink, green] = [
    [255, 0, 200],
    [0, 220, 40],
  ];
  const at = folderOf({
    'a.json': painted(64),
    'pack.json': { plugins: ['./stranger.ts'] },
    'stranger.ts': 'export default {};',
    'paint/paint.ts': PAINT_PLUGIN,
    'paint/colour.ts': colourModule(pink),
  });
  const page = await visit((await serve(at, { plugin: [at('paint/paint.ts')] })).url);
  await banner(page, 'not trusted it: stranger.ts').waitFor();
  await whenStageShows(page, pink);
  await selectStep(page);
  await fill(page, 'Gap', 72);
  await eventually(() => textAt(at('a.json'))).toBe(painted(72));

  writeFileSync(at('paint/colour.ts'), colourModule(green));
  await whenStageShows(page, green);
  writeFileSync(at('paint/colour.ts'), 'export const colour = ;');
  await banner(page, 'paint/colour.ts:1').waitFor();
  await button(page, 'Undo').click();
  await eventually(() => textAt(at('a.json'))).toBe(painted(64));
  await verdictIs(page, 'Accepted');
  await whenStageShows(page, green);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('New plugin: layer');
  await page.keyboard.press('Enter');
  await eventually(() => JSON.parse(textAt(at('pack.json'))).plugins).toHaveLength(2);
  const made = at(JSON.parse(textAt(at('pack.json'))).plugins[1]);
  await page.locator('.view-line').first().click();
  await page.keyboard.press('Control+Home');
  await page.keyboard.insertText('// Mine\n');
  await eventually(() => textAt(made)).toMatch(/^\/\/ Mine\n[^]*definePlugin/);
  writeFileSync(made, textAt(made).replace('Mine', 'From outside'));
  await page.locator('.view-line', { hasText: 'outside' }).waitFor();
});
