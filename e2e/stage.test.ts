import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser({ withJson: true });
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const levelOf = (parts) => ({
  kind: 'level',
  version: 1,
  id: 'stage-test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 0 },
  ...parts,
});
const STEPS = [
  { rise: 56, gap: 64, w: 140 },
  { rise: 48, gap: 70 },
  { rise: 60, gap: 58 },
];
/** Won by holding right. */
const WALK = levelOf({ steps: [], goal: { ay: 1, ox: 200, oy: -34, ow: 26, oh: 34 } });

async function openStudio(level, options?) {
  const page = await newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(encodeLink(level, site.url, 'edit'));
  const verdict = page.getByRole('region', { name: 'Verdict' }).getByRole('status');
  await eventually(() => verdict.textContent()).toContain('Accepted');
  const boxOf = (pointer) => page.locator(`.stage-overlay [data-pointer="${pointer}"]`).boundingBox();
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const scale = async () =>
    Number(
      await page.locator('.pp-overlay').evaluate((overlay) => overlay.style.getPropertyValue('--pp-scale')),
    );
  return {
    page,
    verdict,
    boxOf,
    centre,
    tag: page.locator('.stage-selection-tag'),
    mode: () => page.locator('.pp-surface').getAttribute('data-mode'),
    button: (name) => page.getByRole('button', { name }).first(),
    async click(pointer) {
      const { x, y } = centre(await boxOf(pointer));
      await page.mouse.click(x, y);
    },
    /** Presses, and moves by a distance in the level's pixels. The caller lets go. */
    async pull(box, dx, dy) {
      const [{ x, y }, by] = [centre(box), await scale()];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx * by, y + dy * by, { steps: 3 });
    },
    /** The level as the JSON editor shows it. */
    async written() {
      const text = await page.locator('.view-line').evaluateAll((lines) =>
        lines
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) => line.textContent)
          .join(''),
      );
      return JSON.parse(text.replaceAll('\u00a0', ' '));
    },
  };
}

async function openWithJson(level) {
  const studio = await openStudio(level, { viewport: { width: 1440, height: 1100 } });
  const tab = studio.page.getByRole('tab', { name: 'JSON' });
  if (await tab.count()) await tab.click();
  const steps = () => eventually(async () => (await studio.written()).steps);
  await eventually(studio.written).toMatchObject({ id: level.id });
  return { ...studio, steps };
}

test('steps are selected, dragged, resized, nudged, added and deleted on the stage', async () => {
  const { page, tag, click, pull, boxOf, centre, steps, button, written } = await openWithJson(
    levelOf({ steps: STEPS, goalOn: 3 }),
  );
  await click('/steps/1');
  await eventually(() => tag.textContent()).toMatch(/Step 2.*rise 48.*gap 70/);
  await page.locator('.json-selected').first().waitFor({ state: 'attached' });

  const home = await boxOf('/steps/1');
  // The stage follows the text by way of a worker.
  const isBackHome = () => eventually(() => boxOf('/steps/1')).toEqual(home);
  await pull(home, 20, -15);
  await page.mouse.up();
  await steps().toEqual([STEPS[0], { rise: 63, gap: 90 }, { rise: 45, gap: 38 }]);
  await page.keyboard.press('ControlOrMeta+z');
  await steps().toEqual(STEPS);
  await isBackHome();

  await page.keyboard.down('Alt');
  await pull(await boxOf('/steps/1'), 20, -15);
  await steps().toEqual([STEPS[0], { rise: 63, gap: 90 }, STEPS[2]]);
  await page.keyboard.up('Alt');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await steps().toEqual(STEPS);
  await isBackHome();

  await pull(await page.locator('.stage-handle').last().boundingBox(), 30, 0);
  await page.mouse.up();
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await steps().toEqual([STEPS[0], { rise: 58, gap: 69, w: 150 }, { rise: 50, gap: 29 }]);

  await page.keyboard.press('Delete');
  await steps().toEqual([STEPS[0], { rise: 108, gap: 248 }]);
  await eventually(written).toMatchObject({ goalOn: 2 });

  const [first, last] = [centre(await boxOf('/steps/0')), centre(await boxOf('/steps/1'))];
  await page.mouse.dblclick((first.x + last.x) / 2, (first.y + last.y) / 2);
  await steps().toHaveLength(3);
  await click('/steps/2');
  await button('Add a step after step 3').click();
  await steps().toHaveLength(4);
  await eventually(() => page.locator('.verdict').getAttribute('data-verdict')).toBe('accepted');
  await eventually(written).toMatchObject({ goalOn: 3 });
});

test('several blocks are boxed, moved, copied and reordered, and the goal is dragged about', async () => {
  const { page, tag, click, pull, boxOf, centre, steps, written } = await openWithJson(
    levelOf({ steps: STEPS, goalOn: 3 }),
  );
  const press = (keys) => page.keyboard.press(keys);
  const [first, second] = [await boxOf('/steps/0'), await boxOf('/steps/1')];
  await page.mouse.move(first.x - 20, second.y - 20);
  await page.mouse.down();
  await page.mouse.move(second.x + 20, first.y + 10, { steps: 2 });
  await page.mouse.up();
  await eventually(() => tag.textContent()).toBe('2 selected');
  await pull(first, 20, -15);
  await page.mouse.up();
  await steps().toEqual([{ rise: 71, gap: 84, w: 140 }, STEPS[1], { rise: 45, gap: 38 }]);
  await press('ControlOrMeta+z');

  await press('ControlOrMeta+x');
  await steps().toHaveLength(1);
  await press('Escape');
  await press('ControlOrMeta+v');
  await eventually(async () => (await written()).steps.slice(1)).toEqual(STEPS.slice(0, 2));
  await press('ControlOrMeta+z');
  await press('ControlOrMeta+z');
  await steps().toEqual(STEPS);
  await eventually(() => page.getByRole('option', { selected: true }).count()).toBe(2);

  await page.getByRole('option', { name: 'Step 3' }).click();
  await press('Alt+ArrowUp');
  await eventually(written).toMatchObject({ steps: [STEPS[0], STEPS[2], STEPS[1]], goalOn: 2 });
  await press('ControlOrMeta+z');
  await eventually(written).toMatchObject({ goalOn: 3 });

  await pull(await boxOf('/goal'), 0, -100);
  await page.mouse.up();
  await eventually(written).toMatchObject({ goal: { ow: 26, oh: 34 } });
  await pull(await boxOf('/goal'), 0, 0);
  await page.mouse.move(centre(first).x, first.y - 8, { steps: 2 });
  await page.mouse.up();
  await eventually(written).toEqual(levelOf({ steps: STEPS, goalOn: 1 }));

  await click('/steps/2');
  await press('Shift+F10');
  await page.getByRole('menuitem', { name: 'Duplicate the selection' }).click();
  await steps().toHaveLength(4);
});

test('a step dragged out of reach is rejected, with an attempt to scrub and a problem to reveal', async () => {
  const { page, verdict, tag, pull, boxOf, mode, button } = await openStudio(levelOf({ steps: STEPS }));
  const frameBefore = await page.locator('.pp-world').boundingBox();
  await pull(await boxOf('/steps/2'), 0, -120);
  await eventually(() => page.locator('.stage-reach').getAttribute('data-reach')).toBe('out');
  await eventually(() => tag.textContent()).toContain('rise 180 (max 74)');
  await page.mouse.up();
  await eventually(() => verdict.textContent()).toMatch(/Rejected · fails at step 3.*out of reach/);
  expect(await page.locator('.pp-world').boundingBox()).toEqual(frameBefore);

  await page.locator('.verdict-track').click();
  await eventually(mode).toBe('watching');
  await eventually(() => page.locator('.verdict-time').textContent()).not.toBe('0.0 s');
  expect(await page.locator('.stage-failure-tag').textContent()).toContain('Step 3');
  await button('Watch the closest attempt').click();
  await eventually(mode).toBe('stopped');

  await button('Problems: 1 error').click();
  await page
    .getByRole('list', { name: 'Problems' })
    .getByRole('button', { name: /Make the rise 74 or less/ })
    .click();
  await eventually(() => page.evaluate(() => Boolean(document.activeElement.closest('.monaco-editor')))).toBe(
    true,
  );

  await page.keyboard.type('}');
  await page.getByText('Showing the last good version').waitFor();
  expect(await page.locator('.stage-hit').count()).toBe(5);
});

test('a level is played to a win in 2D and in 3D, and Esc gives the keys back to the editor', async () => {
  const { page, mode, button } = await openStudio(WALK, { viewport: { width: 1100, height: 600 } });
  async function win() {
    await button(/^Play/).click();
    await eventually(mode).toBe('playing');
    await page.keyboard.down('ArrowRight');
    await page.getByText(/You won in/).waitFor({ timeout: 60_000 });
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('Escape');
    await eventually(mode).toBe('stopped');
    await eventually(() => page.evaluate(() => document.activeElement.className)).toBe('stage-overlay');
  }
  await win();
  await page.getByRole('radio', { name: '3D' }).click();
  const isWebGl = (canvases) => canvases.some((canvas) => canvas.dataset.engine?.startsWith('three'));
  await eventually(() => page.locator('.pp-view canvas').evaluateAll(isWebGl)).toBe(true);
  await win();
});

test('in a resized frame and a turned quarter, a step still follows the pointer', async () => {
  const level = levelOf({
    levers: ['resize', 'turn-standing'],
    segments: [
      {
        steps: [
          { rise: 60, gap: 300, assisted: true },
          { rise: 70, gap: 40, pivot: true },
        ],
      },
      { designedFor: 3, steps: [{ catch: true }, { rise: 40, gap: 50, w: 90, vedge: 'top' }] },
    ],
    goal: WALK.goal,
  });
  const { page, tag, click, pull, boxOf, button } = await openStudio(level);
  const size = () => page.locator('.pp-size').textContent();
  await pull(await page.getByRole('slider', { name: 'Right edge of the window' }).boundingBox(), -100, 0);
  await page.mouse.up();
  await eventually(size).toBe('900 × 560');

  const step = '/segments/1/steps/1';
  await click(step);
  await eventually(() => page.locator('.pp-frame').getAttribute('data-quarter')).toBe('3');
  await eventually(async () => (await boxOf(step)).width > (await boxOf(step)).height).toBe(true);
  await pull(await boxOf(step), 20, -20);
  await page.mouse.up();
  await eventually(() => tag.textContent()).toMatch(/rise 60.*gap 70/);

  await pull(await boxOf('/segments/1/steps/0'), 30, 0);
  await page.mouse.up();
  await eventually(() => page.locator('.stage-notice').textContent()).toContain(
    'A catch hangs beside its pivot',
  );
  await button('Reference size').click();
  await eventually(size).toBe('1000 × 560');
});

test('the label keeps off a low step, and makes way for the jump arc during a drag', async () => {
  const { page, tag, click, pull, boxOf } = await openStudio(levelOf({ steps: STEPS }), {
    viewport: { width: 1280, height: 720 },
  });
  const isOn = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  await click('/steps/0');
  const [label, step] = [await tag.boundingBox(), await page.locator('.stage-selection').boundingBox()];
  expect(Math.max(label.y - step.y - step.height, step.y - label.y - label.height)).toBeGreaterThan(4);

  await click('/steps/2');
  await pull(await boxOf('/steps/2'), 0, -110);
  await eventually(() => tag.textContent()).toContain('max');
  const arc = await page.locator('.stage-reach-arc').evaluate((line) =>
    Array.from({ length: 21 }, (_, at) => line.getPointAtLength((at / 20) * line.getTotalLength()))
      .map(({ x, y }) => new DOMPoint(x, y))
      .map((point) => point.matrixTransform(line.getScreenCTM()))
      .map(({ x, y }) => ({ x, y })),
  );
  const moved = await tag.boundingBox();
  expect(arc.filter((point) => isOn(moved, point))).toEqual([]);
});

test('on a phone, play follows the player at a playable scale', async () => {
  const { page, button } = await openStudio(WALK, { viewport: { width: 390, height: 780 } });
  const width = async () => (await page.locator('.pp-frame canvas').boundingBox()).width;
  await button(/^Play$/).click();
  await eventually(width).toBeCloseTo(560, 0);
  await page.keyboard.press('Escape');
  await eventually(width).toBeLessThan(390);
});
