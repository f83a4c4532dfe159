import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'repair-test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 0 },
  steps: [
    { rise: 56, gap: 64, w: 140 },
    { rise: 48, gap: 70 },
    { rise: 60, gap: 102 },
  ],
};
const FIX = 'Step 3: gap 132 → 102';

test('a broken level is fixed on the stage, and after an undo, in Monaco', async () => {
  const page = await newPage({ reducedMotion: 'reduce', viewport: { width: 1440, height: 1100 } });
  await page.goto(encodeLink(LEVEL, site.url, 'edit'));
  const status = page.getByRole('region', { name: 'Verdict' }).getByRole('status');
  const says = (verdict) => eventually(() => status.textContent()).toContain(verdict);
  await says('Accepted');
  const tab = page.getByRole('tab', { name: 'JSON' });
  if (await tab.count()) await tab.click();
  const gap = (value) => page.locator('.view-line').getByText(String(value), { exact: true });
  await gap(102).dblclick();
  await page.keyboard.insertText('132');
  await says('Rejected');

  const fix = page.getByRole('group', { name: 'Fixes' }).getByRole('button', { name: FIX, exact: true });
  await fix.focus();
  await page.locator('.repair-preview polyline[points*=","]').waitFor();
  expect(await page.locator('.repair-coming').count()).toBe(1);
  await page.keyboard.press('Enter');
  await says('Accepted');
  await gap(102).waitFor();

  await page.keyboard.press('Control+z');
  await says('Rejected');
  await gap(132).click();
  await fix.waitFor();
  await page
    .locator('.monaco-editor [class*="codicon-light"], .monaco-editor [class*="gutter-lightbulb"]')
    .first()
    .waitFor();
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').getByText(FIX, { exact: true }).waitFor();
  await page.keyboard.press('Enter');
  await says('Accepted');
  await gap(102).waitFor();
  expect(await fix.count()).toBe(0);
});
