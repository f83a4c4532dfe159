import { expect, test } from 'vitest';
import phrases from '../studio/languages/fr/editor/phrases';
import { site, useBrowser } from './support/browser';
import { STAGE_SCRIPT_BYTES, totalOf, weighUsableStage } from './support/start';

const newPage = useBrowser();

// Another language fetches all that English does, and its own words.
test.skipIf(!site.folder)('a step is dragged and judged after at most 350 KB of gzipped script', async () => {
  const page = await newPage({ locale: 'fr-FR' });
  const bytes = totalOf(await weighUsableStage(page, site));
  console.info(`In French, the stage is usable after ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeLessThanOrEqual(STAGE_SCRIPT_BYTES);
  await page.getByRole('button', { name: 'Partager' }).waitFor();
});

test("what is fetched later waits for the rest of a language's words", async () => {
  const page = await newPage({ locale: 'fr-FR' });
  page.setDefaultTimeout(60_000);
  const isListFetched = page.waitForResponse(/\/DocumentList[^/]*$/);
  await page.route(/\/studio-fr-[^/]*$/, async (route) => {
    await isListFetched;
    await page.locator('[data-verdict=accepted]').first().waitFor();
    await route.continue();
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  await page
    .getByRole('tabpanel')
    .getByText(phrases.Name, { exact: true })
    .filter({ visible: true })
    .first()
    .waitFor();
});

test('a menu that is asked for before its code has come opens when it does', async () => {
  const page = await newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\/MainMenuItems[^/]*$/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: 'commit' });
  const button = page.locator('.top-bar-menu');
  await button.press('ArrowDown');
  release();
  await page.getByRole('menuitem').first().and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Escape');
  await button.and(page.locator(':focus[aria-expanded=false]')).waitFor();
});
