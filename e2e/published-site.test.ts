// From a folder to a static site, played on a phone under a sub-path.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { preview } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SITE_FILES } from '../scripts/vite/site-player';
import { folderOf, ledges, playproof } from '../studio/cli/cli.fixtures';
import { generateLevel } from '../studio/hosts/generator';
import { site, useBrowser } from './support/browser';
import { playRun } from './support/play-run';
import { BOARD, button, click, PLAIN_THEME, poll } from './support/table';

const newPage = useBrowser({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  reducedMotion: 'reduce',
});

const HOSTILE = '</script><img src=x onerror=alert(1)> "$&" 水 🙂';
const example = (path) => readFileSync(`plugins/examples/${path}`, 'utf8');

const FILES = {
  'pack.json': {
    id: 'tides',
    name: 'Tides',
    documents: ['walk.json', 'push.json'],
    plugins: ['./portal.ts'],
  },
  'walk.json': { ...ledges, id: 'walk', name: HOSTILE, tier: 'easy', theme: 'plain' },
  'push.json': {
    ...{ ...BOARD, id: 'walk', name: { en: 'Last Push', fr: 'Dernière poussée' } },
    position: { black: ['e7', 'e8'], white: ['e9', 'a1'] },
    goal: { type: 'eject', within: 1 },
  },
  'warp.json': example('portal/here-and-there.json'),
  'portal.ts': example('portal/portal.ts'),
  'plain.json': { ...PLAIN_THEME, skin: undefined },
};

/** A dev server has no folder, and builds each file when it is asked for. */
async function builtPlayers() {
  if (site.folder) return site.folder;
  const files = { 'index.html': '' };
  for (const name of Object.keys(SITE_FILES))
    files[`play/site/${name}`] = await (await fetch(`${site.url}play/site/${name}`)).text();
  return folderOf(files)();
}

async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
}

test('a site is played on a phone under a sub-path, and keeps its progress', async () => {
  const [at, out] = [folderOf(FILES), folderOf({ 'endless.json': generateLevel(7, 1) })];
  const server = await preview({
    ...{ configFile: false, base: '/games/tides/', appType: 'mpa', build: { outDir: out() } },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [root] = server.resolvedUrls.local;
  vi.stubEnv('PLAYPROOF_SITE', await builtPlayers());
  onTestFinished(() => (vi.unstubAllEnvs(), server.close()));
  const exported = await playproof('export', at(), '--to', 'site', '--base', root, '-o', out(), '--trust');
  expect(exported.code, exported.err).toBe(0);
  const { results } = (await playproof('check', at('walk.json'), out('endless.json'), '--json')).json;
  const witnessOf = (wanted) => results.find(({ id }) => id === wanted).witness;

  let page = await newPage();
  const strays = [];
  page.on(
    'request',
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(root) || strays.push(request.url()),
  );
  page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
  const link = (name) => page.getByRole('link', { name, exact: true });
  const game = (name) => page.getByRole('dialog').getByRole('heading', { name, exact: true }).waitFor();
  const ready = () => page.locator('.pp-surface[data-mode="stopped"]').waitFor();

  await page.goto(root);
  await link(HOSTILE).click();
  await link('Play').click();
  await ready();
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Play');
  await page.keyboard.press('Enter');
  await ready();
  await playRun(page, witnessOf('walk'));
  await game('Level complete');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');

  await game('Last Push');
  await button(page, 'Text').click();
  await page.getByPlaceholder('Type a move').press('Escape');
  await click(page, 'e7', 'e8', 'e9');
  await page.getByRole('dialog').getByRole('link', { name: 'Next' }).click();

  await game(JSON.parse(FILES['warp.json']).name);
  await ready();
  await page.keyboard.press('Escape');
  await page.waitForURL(`${root}levels/here-and-there.html`);
  expect(await violations(page)).toEqual([]);

  await page.goto(`${root}fr/`);
  await page.reload();
  await page.getByText(/^Terminés\s: 2 sur 3$/).waitFor();
  expect(await link('Continuer').getAttribute('href')).toBe('levels/here-and-there.html#play');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => JSON.parse(localStorage['playproof:1:site:tides']))).toEqual({
    'levels/walk': { seconds: expect.any(Number) },
    'boards/walk': {},
  });

  await page.evaluate(
    () => (localStorage['playproof:1:site-endless:tides'] = '{"seed":7,"tier":1,"deepest":0}'),
  );
  await link('Mode infini').first().click();
  await link('Jouer').click();
  await ready();
  await playRun(page, witnessOf('endless-7-1'));
  await link('Suivant').click();
  await game('Niveau 2');
  expect(page.url()).toBe(`${root}fr/endless.html?p=7-2#play`);
  await button(page, 'Fermer le jeu').click();
  await page.waitForURL(`${root}fr/endless.html`);
  await page.getByText(/^Plus longue série\s: 1$/).waitFor();
  expect(strays).toEqual([]);

  // From the disk, in a browser that refuses storage.
  page = await newPage({ offline: true });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  );
  await page.goto(`${pathToFileURL(out('levels/walk.html'))}#play`);
  await ready();
  await playRun(page, witnessOf('walk'));
  await game('Level complete');
  await page.keyboard.press('Escape');
  await link('Play again').waitFor();
  await page.getByText('your progress will not be kept').waitFor();

  page = await newPage({ javaScriptEnabled: false });
  await page.goto(root);
  await link('Last Push').click();
  await link('Français').click();
  await page.getByRole('heading', { name: 'Dernière poussée', level: 1 }).waitFor();
  expect(await page.locator('main').innerText()).toContain('Il faut JavaScript pour jouer.');
});
