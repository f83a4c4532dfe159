// The manual's HTML, CSS and page scripts, all in one page. studio/cli/manual.test.ts runs its other blocks.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { isForBrowser, PAGES } from '../studio/cli/manual.fixtures';
import { site, useBrowser } from './support/browser';
import { playRun } from './support/play-run';
import { poll } from './support/table';

const newPage = useBrowser({ reducedMotion: 'reduce' });

const BLOCKS = PAGES.flatMap(({ blocks }) => blocks).filter((it) => isForBrowser(it) && !it.marks['no-run']);
const textsOf = (wanted) => BLOCKS.flatMap(({ language, text }) => (language === wanted ? text : []));

const LEVEL = new URL(readFileSync('compat/v1/links/level.txt', 'utf8')).hash;
const RUN = JSON.parse(readFileSync('compat/v1/witnesses/stroll.json', 'utf8'));

test('the snippets embed a level, style it, hear its win, and paint themes', async () => {
  const three = await build({ entryPoints: ['three'], bundle: true, format: 'esm', write: false });
  const imports = { 'playproof/player': `${site.url}play/element.js`, three: `${site.url}three.js` };
  const html = textsOf('html')
    .join('')
    .replace(/https:\/\/[^"]*?\/(?=play\/)/g, site.url)
    .replace(/#pp1\w*…/g, LEVEL);
  const body = `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports })}</script>
    <style>${textsOf('css').join('')}</style>${html}`;

  const page = await newPage();
  page.setDefaultTimeout(60_000);
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.route(imports.three, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: three.outputFiles[0].text }),
  );
  await page.route(`${site.url}host.html`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site.url}host.html`);
  const player = page.locator('playproof-player').first();
  await player.locator('.pp-surface[data-mode="stopped"]').waitFor();
  expect((await player.boundingBox()).height).toBe(480);

  // As text, which Vitest leaves alone. A script that throws rejects its import.
  for (const script of textsOf('js'))
    await page.evaluate(
      `import(URL.createObjectURL(new Blob([${JSON.stringify(script)}], { type: 'text/javascript' })))`,
    );
  expect(await page.locator('body > canvas').getAttribute('width')).toBe('512');

  await player.evaluate((element) => element.focus());
  await playRun(page, RUN);
  await poll(() => logged).toContain('Won in 1.41 s, after 0 deaths');
});
