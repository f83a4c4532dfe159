import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const LEVEL = {
  kind: 'level',
  version: 1,
  id: 'tools-test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 40 },
  steps: [{ rise: 40, motion: { dx: 20 } }, { rise: 40 }],
};

test('the palette, pins, handles and turns edit a level, by pointer and by keyboard', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(encodeLink(LEVEL, site.url, 'edit'));
  const verdict = page.getByRole('region', { name: 'Verdict' }).getByRole('status');
  await eventually(() => verdict.textContent()).toContain('Accepted');

  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const item = (name) =>
    page.getByRole('toolbar', { name: 'Palette' }).getByRole('button', { name, exact: true });
  const block = (pointer) => page.locator(`.stage-overlay [data-pointer="${pointer}"]`);
  const applied = () =>
    page.locator('.tool-item[data-applied]').evaluateAll((items) => items.map((each) => each.ariaLabel));
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
  }

  // A material, dragged onto a step, is one entry in the history.
  await drag(await centreOf(item('Ice')), await centreOf(block('/steps/0')));
  await eventually(() => page.locator('.tool-label').textContent()).toBe('Ice on Step 1');
  await page.mouse.up();
  await eventually(applied).toEqual(['Ice', 'Motion']);
  await page.keyboard.press('Control+z');
  await block('/steps/0').click({ position: { x: 20, y: 8 } });
  await eventually(applied).toEqual(['Motion']);

  const farEnd = page.getByRole('slider', { name: 'Motion: far end of the path' });
  const held = await centreOf(farEnd);
  await drag(held, { x: held.x + 8, y: held.y + 1 });
  await page.mouse.up();
  await eventually(() => farEnd.getAttribute('aria-valuetext')).toMatch(/^3\d px across, 0 px down$/);

  await page.keyboard.press('e');
  await page.locator('[data-erases="motion"]').click();
  await eventually(applied).toEqual([]);

  // A wall that is drawn against the right side is pinned to it.
  const frame = await page.locator('.stage-overlay').boundingBox();
  await item('Wall or side platform').click();
  await drag(
    { x: frame.x + frame.width - 60, y: frame.y + 20 },
    { x: frame.x + frame.width - 3, y: frame.y + 50 },
  );
  await page.mouse.up();
  await eventually(() => button('Pin to the right').getAttribute('aria-pressed')).toBe('true');
  await button('Pin to the left').click();
  await eventually(() => button('Pin to the right').getAttribute('aria-pressed')).toBe('false');

  // With no pointer, spikes land on the selected step, and the arrows then move them.
  await block('/steps/1').click({ position: { x: 20, y: 8 } });
  await item('Spikes').press('Enter');
  const placed = await centreOf(block('/extras/1'));
  await page.keyboard.press('Shift+ArrowLeft');
  await eventually(async () => (await centreOf(block('/extras/1'))).x).toBeLessThan(placed.x - 4);

  await button('Quarter turns').click();
  await page.getByRole('menuitem', { name: 'Add a turn onto the right wall' }).click();
  await button('Levers: 1 on').waitFor();
  await eventually(async () => {
    const { width, height } = await block('/segments/1/steps/0').boundingBox();
    return width > height;
  }).toBe(true);
  await eventually(() => page.locator('.verdict').getAttribute('data-verdict')).toBe('accepted');
});
