import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const poll = (read) => expect.poll(read, { timeout: 30_000 });

const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'stuck',
  tier: 'easy',
  reference: { w: 600, h: 360 },
  window: { w: 900, h: 360 },
  levers: ['resize'],
  start: { x: 40 },
  steps: [{ rise: 60, when: { maxW: 640 }, ice: true }, { rise: 60 }],
};

test('hints are earned by time, light the button, pause the game, follow the window and are remembered', async () => {
  const page = await newPage({ viewport: { width: 480, height: 640 } });
  await page.clock.install();
  await page.goto(encodeLink(LEVEL, site.url, 'play'));
  await page.locator('.pp-frame canvas').waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const lit = page.getByRole('button', { name: 'Hints: a new one is ready' });
  const panel = page.getByRole('dialog', { name: 'Hints' });
  const wait = (seconds) => page.clock.runFor(seconds * 1000);
  const close = async () => {
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  };
  const read = async () => {
    await page.keyboard.press('h');
    const text = await panel.innerText();
    await close();
    return text;
  };
  const setHidden = (value) =>
    page.evaluate((value) => Object.defineProperty(document, 'hidden', { value, configurable: true }), value);

  // Neither reading nor a hidden tab counts.
  const before = await read();
  expect(before).toMatch(/Opens after another \d+ s of play, or 5 more deaths/);
  await page.keyboard.press('h');
  await panel.waitFor();
  await wait(60);
  await close();
  await setHidden(true);
  await wait(60);
  await setHidden(false);
  expect(await read()).toBe(before);

  await wait(46);
  await lit.waitFor();
  expect(await page.getByRole('status').allTextContents()).toContain('Hint 1 of 3 is ready.');
  expect(await panel.count()).toBe(0);
  const first = await read();
  expect(first).toMatch(/Resizing\s+Window size\s+Ice/);
  expect(first).not.toMatch(/sliding|narrower/);
  expect(await lit.count()).toBe(0);

  await wait(135);
  await page.clock.resume();
  await page.reload();
  await lit.click();
  expect(await panel.innerText()).toMatch(/Ice keeps you sliding[^]*Make the window much narrower/);
  await close();
  await page.getByRole('slider', { name: 'Width' }).fill('660');
  await poll(read).toContain('Make the window a little narrower');

  const timer = () => page.getByRole('timer').textContent();
  await page.keyboard.press('a');
  await poll(timer).not.toBe('0.0 s');
  await page.keyboard.press('h');
  await panel.waitFor();
  await wait(0.1);
  const paused = await timer();
  await wait(1);
  expect(await timer()).toBe(paused);
  await page.getByRole('button', { name: 'Back to the game' }).click();
  await poll(timer).not.toBe(paused);
});
