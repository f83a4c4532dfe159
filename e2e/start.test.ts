import { expect, test } from 'vitest';
import { site, useBrowser } from './support/browser';
import { STAGE_SCRIPT_BYTES, totalOf, weighUsableStage } from './support/start';

const newPage = useBrowser();

test.skipIf(!site.folder)('a step is dragged and judged after at most 350 KB of gzipped script', async () => {
  const bytes = totalOf(await weighUsableStage(await newPage(), site));
  console.info(`The stage is usable after ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeLessThanOrEqual(STAGE_SCRIPT_BYTES);
});

test('a menu that is asked for before its code has come opens when it does', async () => {
  const page = await newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.addInitScript(() => (localStorage['playproof:1:preference:shows-both'] = 'false'));
  await page.route(/\/MainMenuItems[^/]*$/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: 'commit' });
  const button = page.locator('.top-bar-menu');
  await button.press('ArrowDown');
  release();
  await page.getByRole('menuitem').first().and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Escape');
  await button.and(page.locator(':focus[aria-expanded=false]')).waitFor();
});
