import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const accepted = (page) => page.getByRole('main').getByText('Accepted').first().waitFor();

/** A copy of the site, whose server the test may stop and whose files it may change. */
async function serveCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'playproof-offline-'));
  cpSync(site.folder, folder, { recursive: true });
  const start = (port) =>
    preview({
      configFile: false,
      base: '/site/',
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port },
    });
  let server = await start(0);
  const url = server.resolvedUrls.local[0];
  onTestFinished(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return {
    url,
    folder,
    stop: () => server.close(),
    restart: async () => void (server = await start(Number(new URL(url).port))),
  };
}

test.skipIf(!site.folder)('a first visit offers a tour, and leaves a studio that works offline', async () => {
  const copy = await serveCopy();
  const page = await newPage({ isFirstVisit: true, viewport: { width: 1000, height: 600 } });
  page.setDefaultTimeout(60_000);
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  // With the JSON behind a tab, Monaco is never fetched while the server is up.
  await page.addInitScript(() => (localStorage['playproof:1:preference:shows-both'] = 'false'));
  await page.goto(copy.url);

  await button(page, 'Take the tour').click();
  const tour = page.getByRole('dialog', { name: 'Tour' });
  for (const stop of [1, 2, 3, 4, 5]) {
    await tour.getByText(`${stop} of 5`).waitFor();
    await page.keyboard.press('Enter');
  }
  await tour.waitFor({ state: 'detached' });

  await page.keyboard.press('?');
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
  await sheet.getByText('Ctrl+Z', { exact: true }).waitFor();
  await page.keyboard.press('Escape');

  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector('[rel=manifest]').href)).json(),
  );
  expect(manifest).toMatchObject({ name: 'Playproof', start_url: './', display: 'standalone' });
  const widths = manifest.icons.map(({ src }) => readFileSync(join(copy.folder, src)).readUInt32BE(16));
  expect(widths).toEqual([192, 512]);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await copy.stop();
  await page.goto(`${copy.url}?lang=en`);
  await accepted(page);
  expect(await button(page, 'Take the tour').count()).toBe(0);
  await page.getByRole('tab', { name: 'JSON' }).click();
  await page.locator('.view-line', { hasText: '"kind"' }).first().waitFor();
  const fetchedThree = page.waitForResponse(/\/three[^/]*\.js$/);
  await page.getByRole('radio', { name: '3D' }).click();
  expect((await fetchedThree).fromServiceWorker()).toBe(true);
  await page.waitForFunction(() => document.querySelector('.stage canvas[data-engine^=three]'));
  await page.getByRole('radio', { name: '2D' }).click();

  // A new version waits until it is asked for.
  const worker = join(copy.folder, 'service-worker.js');
  writeFileSync(worker, `${readFileSync(worker, 'utf8')}\n// Another version`);
  await copy.restart();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await accepted(page);

  const { origin } = new URL(copy.url);
  expect(requests.filter((url) => /^https?:/.test(url) && new URL(url).origin !== origin)).toEqual([]);
});

test('a panel that fails takes nothing else down', async () => {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  await page.addInitScript(() => (localStorage['playproof:1:preference:shows-both'] = 'false'));
  await page.route(/\/DocumentList[^/]*$/, (route) => route.abort());
  await page.goto(site.url);
  await page
    .getByRole('region', { name: 'Documents' })
    .getByRole('alert')
    .getByText('Your text is safe')
    .waitFor();
  await accepted(page);
  await page.getByRole('application').press('.');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => button(page, 'Undo').isEnabled()).toBe(true);
});
