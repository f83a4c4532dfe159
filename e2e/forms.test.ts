import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'forms-test',
  name: 'Forms test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 40 },
  steps: [{ rise: 70 }, { rise: 70 }],
};

test("a number is scrubbed, and the pack's jump is tuned against its verdicts", async () => {
  const page = await newPage({ reducedMotion: 'reduce', hasTouch: true });
  await page.goto(encodeLink(LEVEL, site.url, 'edit'));
  const status = page.getByRole('region', { name: 'Verdict' }).getByRole('status');
  const verdict = () => eventually(() => status.textContent());
  const button = (name) => page.getByRole('button', { name, exact: true });
  await verdict().toContain('Accepted');

  await page.locator('.stage-overlay [data-pointer="/steps/0"]').first().click();
  const rise = () => eventually(() => page.getByRole('textbox', { name: 'Rise', exact: true }).inputValue());
  const box = await page.locator('label', { hasText: /^Rise$/ }).boundingBox();
  const [x, y] = [Math.round(box.x) + 12, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 10, y);
  await rise().toBe('60');
  await page.keyboard.down('Shift');
  await page.mouse.move(x - 12, y);
  await page.keyboard.up('Shift');
  await rise().toBe('40');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await rise().toBe('70');

  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const travel of [20, 30, 40]) await touch('touchMove', { x: x - travel, y });
  await touch('touchEnd');
  await rise().toBe('30');
  await button('Undo').click();
  await rise().toBe('70');

  await page.locator('.inspector-trail').getByRole('button').click();
  await button('Tune the jump…').click();
  const panel = page.getByRole('dialog', { name: 'Physics' });
  await panel.getByRole('radio', { name: 'The whole pack' }).click();
  await panel.getByRole('slider', { name: 'Top of the jump' }).focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Shift+ArrowDown');
  await panel
    .getByRole('listitem')
    .filter({ hasText: /Forms test.*Accepted.*Rejected/ })
    .waitFor();
  await button('Apply').click();
  await verdict().toContain('Rejected');
  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await verdict().toContain('Accepted');
});
