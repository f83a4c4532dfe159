import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';
import { killTab, storedJson, storedVersions } from './support/stored';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

const title = (page) => page.getByRole('heading', { level: 1 }).textContent();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function visit(page) {
  page.setDefaultTimeout(60_000);
  // With the JSON out of sight, Monaco is never fetched.
  await page.goto(site.url);
  await button(page, 'Menu').waitFor();
  return page;
}

async function choose(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name }).click();
}

test('work outlives a tab that is killed in the middle of it, and comes back from the history', async () => {
  const killed = await visit(await newPage());
  await button(killed, 'New level').click();
  await button(killed, 'Saved').waitFor();
  await field(killed, 'Name').press('Enter');
  expect(await field(killed, 'Name').inputValue()).toBe('Untitled level');
  let [takes, isEditing] = [0, true];
  const editing = (async () => {
    while (isEditing) await field(killed, 'Name').fill(`Take ${++takes}`);
  })().catch(() => undefined);
  const takeIn = (name) => Number(/^Take (\d+)$/.exec(name)?.[1] ?? 0);
  let stored;
  await eventually(async () => (stored = takeIn((await storedJson(killed))[0].name))).toBeGreaterThan(2);
  // The history looks for changes twice a second.
  await eventually(async () => (await storedVersions(killed)).length).toBeGreaterThan(0);
  await killTab(killed);
  isEditing = false;
  await editing;

  const page = await visit(await killed.context().newPage());
  const last = await title(page);
  expect(takeIn(last)).toBeGreaterThanOrEqual(stored);

  await choose(page, 'Version history…');
  await page.getByRole('option', { name: 'The earliest kept' }).click();
  await button(page, 'Restore').click();
  await eventually(() => title(page)).toBe('Untitled level');
  await button(page.getByRole('banner'), 'Undo').click();
  await eventually(() => title(page)).toBe(last);

  await choose(page, 'Delete level');
  await eventually(() => storedJson(page)).toEqual([]);
  await button(page, 'Pack: My pack').click();
  await field(page, 'Name of a new pack').fill('Caves');
  await page.keyboard.press('Enter');
  await button(page, 'Pack: Caves').click();
  await button(page, 'Rename “My pack”').click();
  await field(page, 'Pack name').fill('Peaks');
  await page.keyboard.press('Enter');
  await button(page, 'Rename “Peaks”').waitFor();
  await button(page, 'Delete “Caves”').click();
  await button(page, 'Delete pack').click();
  await button(page, 'Pack: Peaks').waitFor();

  await choose(page, 'Version history…');
  await page.getByRole('radio', { name: 'Deleted' }).click();
  await button(page, 'Recover').click();
  await eventually(() => storedJson(page)).toMatchObject([{ name: last }]);
});
