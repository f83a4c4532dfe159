import { existsSync, readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf, ledges } from '../studio/cli/cli.fixtures';
import { startServer } from '../studio/hosts/node/server/server';
import { site, useBrowser } from './support/browser';
import { siteAt } from './support/folder';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

const TITLE = '<b>"Été" $& 迷路 😀</b>';
const MOSS = { kind: 'theme', version: 1, id: 'moss', name: 'Moss', extends: 'forest' };

test('a folder’s pack is ordered, searched, renamed, held to an audit, zipped and added to', async () => {
  const at = folderOf({
    'pack.json': { kind: 'pack', version: 1, name: 'Tides', documents: ['ebb.json', 'flow.json'] },
    'ebb.json': { ...ledges, id: 'ebb', name: TITLE, theme: 'moss' },
    'flow.json': { ...ledges, id: 'flow', name: 'Flow', levers: ['resize'] },
    'moss.json': MOSS,
  });
  const onDisk = (name) => (existsSync(at(name)) ? JSON.parse(readFileSync(at(name), 'utf8')) : {});
  const server = await startServer({ folder: at(), site: siteAt(site.url), ports: [0] });
  onTestFinished(server.close);
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(server.url);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const row = (name) => page.getByRole('row', { name, exact: true });
  const search = page.getByRole('searchbox', { name: 'Search documents' });
  async function fromPackMenu(name) {
    await button('Tides: settings and zip').click();
    await page.getByRole('menuitem', { name }).click();
  }

  await row('Flow').click();
  const target = () => page.locator(':focus').getAttribute('aria-label');
  await page.keyboard.press('ArrowRight');
  await eventually(target).toBe('Move Flow');
  await page.keyboard.press('Enter');
  await eventually(async () => (await page.keyboard.press('ArrowUp'), target())).toBe(
    `Insert before ${TITLE}`,
  );
  await page.keyboard.press('Enter');
  await eventually(() => onDisk('pack.json').documents).toEqual(['flow.json', 'ebb.json']);

  await search.fill('moss theme');
  await row('Moss').click();
  await page.keyboard.press('F2');
  await page
    .getByRole('dialog', { name: 'Rename Moss' })
    .getByRole('textbox', { name: 'Name' })
    .fill('Lichen');
  await page.keyboard.press('Enter');
  await eventually(() => [onDisk('lichen.json').id, onDisk('ebb.json').theme]).toEqual(['lichen', 'lichen']);
  await button('Undo').click();
  await eventually(() => [onDisk('moss.json').id, onDisk('ebb.json').theme]).toEqual(['moss', 'moss']);

  // Flow does not need its lever.
  await button('3 accepted').waitFor();
  await fromPackMenu('Pack settings…');
  await page.getByRole('textbox', { name: 'Player address' }).fill('half');
  await page.getByRole('dialog').getByText('Necessity', { exact: true }).click();
  await eventually(() => onDisk('pack.json').require).toEqual(['necessity']);
  expect(onDisk('pack.json').playerUrl).toBeUndefined();
  await button('Close').click();
  await button('1 rejected').click();
  await row('Flow').getByRole('img', { name: 'Rejected' }).waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    fromPackMenu('Download the pack as a zip'),
  ]);
  const held = unzipSync(readFileSync(await download.path()));
  for (const name of ['pack.json', 'ebb.json', 'flow.json', 'moss.json'])
    expect(strFromU8(held[`Tides/${name}`])).toBe(readFileSync(at(name), 'utf8'));
  expect(held).toHaveProperty(['Tides/.vscode/schemas/theme.schema.json']);

  const more = {
    'Tides/neap.json': strToU8(JSON.stringify({ ...ledges, id: 'neap', name: 'Neap' })),
    'Tides/plugins/loud.js': strToU8('throw new Error("It ran.");'),
  };
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromPackMenu('Open a zipped pack…'),
  ]);
  await chooser.setFiles({
    name: 'more.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync({ ...held, ...more })),
  });
  await button('Add to this pack').click();
  await page.getByText('3 documents were here already.').waitFor();
  await eventually(() => onDisk('neap.json').name).toBe('Neap');
  await fromPackMenu('Plugins…');
  expect(await page.getByRole('dialog').getByRole('switch').isChecked()).toBe(false);
});
