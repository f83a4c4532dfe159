// A browser that version 1 has used: storage.json is what its studio, player, pack file and site wrote there.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SITE_FILES } from '../scripts/vite/site-player';
import { folderOf, playproof } from '../studio/cli/cli.fixtures';
import { site, useBrowser } from './support/browser';
import { button, poll } from './support/table';

const newPage = useBrowser({ isFirstVisit: true, serviceWorkers: 'block', reducedMotion: 'reduce' });
const sample = (path) => readFileSync(`compat/v1/${path}`, 'utf8');

async function restore({ localStorage: items, databases }) {
  for (const [name, value] of Object.entries(items)) localStorage.setItem(name, value);
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const record of records) store.add(record);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}

/** Its pages under `published/` come from `folder`, so that they share the studio's storage. */
async function usedBrowser(folder = folderOf({ 'index.html': '' })) {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  const root = `${site.url}published/`;
  await page.route(`${root}**`, (route) =>
    route.fulfill({ path: folder(route.request().url().slice(root.length).split('?')[0]) }),
  );
  await page.goto(`${root}index.html`);
  await page.evaluate(restore, JSON.parse(sample('storage.json')));
  return { page, root };
}

test('the studio and the player find their documents, history, plugin, review queue and preferences', async () => {
  const { page } = await usedBrowser();
  await page.goto(site.url);
  await button(page, 'Pack: Keepsake').waitFor();
  await page.getByRole('heading', { name: 'Steep Cliff', level: 1 }).waitFor();
  // Only the stored plugin's geyser lets it be won.
  await page.locator('.verdict-status', { hasText: 'Accepted' }).waitFor();
  await button(page, 'Switch to light').waitFor();
  expect(await page.getByRole('complementary', { name: 'Tour' }).count()).toBe(0);
  expect(await page.getByRole('textbox', { name: 'Level JSON' }).count()).toBe(0);

  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Keepsake: settings and zip')
      .click()
      .then(() => page.getByRole('menuitem', { name: 'Download the pack as a zip' }).click()),
  ]);
  const held = unzipSync(readFileSync(await zip.path()));
  const heldText = (path) => strFromU8(held[`Keepsake/${path}`]);
  const { documents, physics } = JSON.parse(sample('pack/pack.json'));
  const kept = documents.filter((path) => path !== 'levels/elbow.json');
  expect(JSON.parse(heldText('pack.json'))).toMatchObject({ documents: kept, physics });
  for (const path of [...kept, 'looks/cinder.json', 'looks/pool.json', 'looks/speckled.json'])
    expect(heldText(path)).toBe(sample(`pack/${path}`).replace('"Cliff"', '"Steep Cliff"'));
  expect(heldText('plugins/springs.ts')).toBe(sample('pack/springs.ts'));

  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Version history…' }).click();
  await page.getByRole('option', { name: 'The earliest kept' }).click();
  await page.getByRole('region', { name: 'This version' }).getByText('"name": "Cliff"').waitFor();
  await page.getByRole('radio', { name: 'Deleted' }).click();
  await button(page, 'Recover').click();
  await page.getByRole('heading', { name: 'elbow', level: 1 }).waitFor();

  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link to play' });
  await poll(() => link.inputValue()).toMatch(/^https:\/\/example\.org\/mine\/play\/#/);
  await button(page, 'Close').click();
  await button(page, 'Find a command or document').click();
  await page.getByRole('dialog').locator('input').fill('Review desk');
  await page.getByRole('dialog').getByText('Review desk').click();
  await page.getByRole('article').getByRole('heading', { name: 'Last Push' }).waitFor();

  await page.goto(`${site.url}play/${new URL(sample('links/level.txt')).hash}`);
  await page.getByRole('heading', { name: 'Café “Stroll” 水' }).waitFor();
  expect(await button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
  // The hints' own clock would earn this one in 45 s.
  await button(page, 'Hints: a new one is ready').waitFor({ timeout: 30_000 });
});

/** A dev server has no folder, and builds each file when it is asked for. */
async function builtPlayers() {
  if (site.folder) return site.folder;
  const files = { 'index.html': '' };
  for (const name of ['standalone-pack.html', ...Object.keys(SITE_FILES).map((each) => `site/${each}`)])
    files[`play/${name}`] = await (await fetch(`${site.url}play/${name}`)).text();
  return folderOf(files)();
}

test('a pack that is published again finds what was won in its file and on its site', async () => {
  const pack = folderOf({
    'pack.json': { id: 'keepsake', documents: ['stroll.json', 'ferry.json'] },
    // Undressed, since painting is most of an export's work.
    'stroll.json': sample('pack/levels/stroll.json').replace('"theme": "cinder",', ''),
    'ferry.json': sample('pack/levels/ferry.json'),
  });
  const out = folderOf();
  vi.stubEnv('PLAYPROOF_SITE', await builtPlayers());
  onTestFinished(() => vi.unstubAllEnvs());
  for (const format of ['site', 'html'])
    expect(await playproof('export', pack(), '--to', format, '-o', out())).toMatchObject({ code: 0 });

  const { page, root } = await usedBrowser(out);
  await page.goto(`${root}keepsake.html`);
  await page.getByRole('link', { name: 'Café “Stroll” 水 Done 1.41 s' }).waitFor();
  await page.getByText('1 of 2 done').waitFor();
  await page.goto(`${root}index.html`);
  await page.getByRole('listitem').filter({ hasText: 'Stroll' }).getByText('Best time: 1.41 s').waitFor();
  await page.goto(`${root}endless.html`);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.waitForURL(`${root}endless.html?p=10544-1#play`);
});
