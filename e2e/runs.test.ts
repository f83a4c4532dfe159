import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

/** Won by holding right. Its one step is out of the way, and near the right edge. */
const WALK = {
  kind: 'level',
  version: 1,
  id: 'runs-test',
  reference: { w: 700, h: 400 },
  start: { x: 60 },
  steps: [{ rise: 60, gap: 385, assisted: true }],
  goal: { ay: 1, ox: 200, oy: -34, ow: 26, oh: 34 },
};

test('a win is kept as the proof, an edit breaks it, the level grows, and play starts on a step', async () => {
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.goto(encodeLink(WALK as never, site.url, 'edit'));
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const verdict = () => page.getByRole('region', { name: 'Verdict' }).getByRole('status').textContent();
  const surface = page.locator('.pp-surface').first();
  const block = (pointer) => page.locator(`.stage-overlay [data-pointer="${pointer}"]`).first();
  async function drag(pointer, dx) {
    const { x, y, width, height } = await block(pointer).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + height / 2, { steps: 3 });
    await page.mouse.up();
  }
  async function win() {
    await page.keyboard.down('ArrowRight');
    await eventually(() => surface.getAttribute('data-outcome')).toBe('won');
    await page.keyboard.up('ArrowRight');
  }
  await eventually(verdict).toContain('Accepted');

  await button('Play').click();
  await win();
  await button('Keep this run as the proof').click();
  await eventually(verdict).toContain('played by hand');
  await page.getByText('This run is now the level’s proof.').waitFor();

  // In play, the stage still takes a drag, and the run is no longer one of this level.
  await drag('/goal', 200);
  await page.getByText('The level changed during this run.').waitFor();
  await button('Stop').click();
  await button('Remove it').click();
  await eventually(verdict).not.toContain('stored');

  await drag('/steps/0', 40);
  await button('Grow the level').click();
  await eventually(verdict).toContain('Accepted');
  await button('Undo').click();
  await page.getByRole('group', { name: 'Step 1 is past the edge' }).waitFor();
  await button('Redo').click();

  await page.keyboard.press('Control+Shift+Enter');
  await eventually(() => surface.getAttribute('data-mode')).toBe('playing');
  // From the start, left leads only to the wall. From the step, it leads to the goal.
  await page.keyboard.down('ArrowLeft');
  await page.getByText('Only a run from the start can be kept').waitFor();
});
