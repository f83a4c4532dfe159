// From a folder to one HTML file, played from disk with no network, and back into the studio.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderOf, ledges, playproof } from '../studio/cli/cli.fixtures';
import { site, useBrowser } from './support/browser';
import { playRun } from './support/play-run';
import { storedDocuments } from './support/stored';
import { BOARD, button, click, PLAIN_THEME, poll } from './support/table';

const newPage = useBrowser();

const HOSTILE = '</script><img src=x onerror=alert(1)> "$&" 水 🙂';
const example = (path) => readFileSync(`plugins/examples/${path}`, 'utf8');

const DOCUMENTS = {
  'walk.json': `// The first.\r\n${JSON.stringify({ ...ledges, id: 'walk', name: HOSTILE, tier: 'easy', theme: 'plain' }, null, '\t')}\r\n`,
  'more/warp.json': example('portal/here-and-there.json'),
  'push.json': JSON.stringify({
    ...{ ...BOARD, id: 'walk', name: { en: 'Last Push', fr: 'Dernière poussée' } },
    position: { black: ['e7', 'e8'], white: ['e9', 'a1'] },
    goal: { type: 'eject', within: 1 },
  }),
  'plain.json': `${JSON.stringify({ ...PLAIN_THEME, skin: undefined })} /* </script> */`,
};
const PACK = {
  ...{ kind: 'pack', version: 1, id: 'tides', name: `Tides ${HOSTILE}`, author: HOSTILE },
  documents: ['walk.json', 'push.json', 'more/warp.json'],
  plugins: ['./portal.ts'],
};

/** A dev server has no folder, and builds the player when it is asked for. */
async function builtPlayers() {
  if (site.folder) return site.folder;
  const path = 'play/standalone-pack-plugins.html';
  return folderOf({ 'index.html': '', [path]: await (await fetch(site.url + path)).text() })();
}

test('a pack is won from disk with the network off, and opens in the studio as it was written', async () => {
  const at = folderOf({ ...DOCUMENTS, 'pack.json': PACK, 'portal.ts': example('portal/portal.ts') });
  const out = folderOf();
  vi.stubEnv('PLAYPROOF_SITE', await builtPlayers());
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await playproof('export', at(), '--to', 'html', '-o', out(), '--trust')).toMatchObject({ code: 0 });
  const html = readFileSync(out('tides.html'), 'utf8');
  expect(html).not.toContain(at());
  const [{ witness }] = (await playproof('check', at('walk.json'), '--json')).json.results;

  const file = pathToFileURL(out('tides.html')).href;
  const page = await newPage({
    // With no script of the tests' that reads storage too early: see scripts/vite/standalone-player.ts.
    isFirstVisit: true,
    offline: true,
    viewport: { width: 900, height: 640 },
    reducedMotion: 'reduce',
  });
  const fetched = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || fetched.push(request.url()));
  const link = (name) => page.getByRole('link', { name });
  const title = (name) => page.getByRole('heading', { name, exact: true, level: 1 }).waitFor();
  await page.goto(file);
  await title(PACK.name);
  const drawn = () => page.evaluate(() => [...document.images].map((image) => image.naturalWidth > 0));
  await poll(drawn).toEqual([true, true, true]);

  await link('Play').click();
  await title(HOSTILE);
  await page.locator('.pp-surface[data-mode="stopped"]').waitFor();
  await playRun(page, witness);
  await page.getByRole('heading', { name: 'Level complete' }).waitFor();
  await page.keyboard.press('Enter');

  await title('Last Push');
  expect(page.url()).toBe(`${file}#walk-2`);
  await button(page, 'Text').click();
  await click(page, 'e7', 'e8', 'e9');
  await link('Next').click();

  await title('Here and There');
  expect(page.frames()).toHaveLength(2);
  await page.goBack();
  await title('Last Push');
  expect(page.frames()).toHaveLength(1);
  await link('Back to the list').click();
  expect(await page.locator(':focus').textContent()).toMatch(/Last Push.*Done/);
  expect(await link('Continue').getAttribute('href')).toBe('#here-and-there');
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual(
    [],
  );
  expect(fetched).toEqual([file]);

  await page.goto(`${file}?lang=fr#gone`);
  await page.getByText('Terminés : 2 sur 3').waitFor();
  await link('Dernière poussée').waitFor();
  expect(await page.getByRole('status').textContent()).toContain('gone');
  await page.close();

  const studio = await newPage();
  await studio.goto(site.url);
  await studio.locator('.pp-surface').waitFor();
  async function drop(name, text) {
    const dataTransfer = await studio.evaluateHandle(
      ([name, text]) => {
        const carried = new DataTransfer();
        carried.items.add(new File([text], name, { type: 'text/html' }));
        return carried;
      },
      [name, text],
    );
    await studio.dispatchEvent('body', 'drop', { dataTransfer });
  }
  const TRAP = '<img src=x onerror="window.hasRun = true"><script>window.hasRun = true</script>';
  await drop('other.html', TRAP);
  await studio.getByText('not a playable file from Playproof').waitFor();
  await drop('tides.html', TRAP + html);
  const dialog = studio.getByRole('dialog', { name: PACK.name });
  await dialog.getByText('portal.ts').waitFor();
  expect(await dialog.getByRole('checkbox', { name: 'Run its plugins' }).isChecked()).toBe(false);
  expect([await studio.evaluate(() => window.hasRun), studio.frames().length]).toEqual([undefined, 1]);
  await button(studio, 'Open as a new pack').click();
  await studio.getByRole('row', { name: 'Here and There' }).waitFor();
  const stored = (await storedDocuments(studio)).map(({ path, text }) => [path, text]);
  expect(Object.fromEntries(stored)).toEqual(DOCUMENTS);
  expect(studio.frames()).toHaveLength(1);

  // As the Publish dialog previews it: with no address to go to, and no storage.
  await studio.evaluate((page) => {
    const frame = Object.assign(document.createElement('iframe'), {
      sandbox: 'allow-scripts',
      width: 900,
      height: 640,
    });
    frame.src = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
    document.body.replaceChildren(frame);
  }, html);
  const preview = studio.frameLocator('body > iframe');
  await preview.getByRole('link', { name: 'Play' }).click();
  await preview.getByRole('heading', { name: HOSTILE, exact: true }).waitFor();
});
