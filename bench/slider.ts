// How the page's thread fares while a layer's slider is dragged in the 2D view. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import serveSite from '../e2e/support/site';
import { findChromium } from '../scripts/find-chromium.js';
import { encodeLink } from '../studio/engine/document/link';
import { row, target } from './measure';
import { tasksDuring, type Task } from './slider-trace';

const LONGEST_TASK_MS = 50;
const PLANTED_TASK_MS = 80;
const DRAG_MS = 4000;
const SWEEP_MS = 1600;
const FRAME_MS = 16;
/** The sharp picture and the verdict follow the release, and count too. */
const AFTER_MS = 1000;

/** One that draws its layer again, and one that only lays it again. */
const SLIDERS = ['Scale', 'Opacity'];

const PICTURE = '.recipe-pane[data-view="2d"] .recipe-picture';

async function openNoiseLayer(page: Page, site: string): Promise<void> {
  const theme = JSON.parse(readFileSync('recipes/themes/marble.json', 'utf8'));
  theme.layers.unshift({ type: 'noise', id: 'dragged', blend: 'soft-light', opacity: 0.5, warp: 40 });
  await page.goto(encodeLink({ ...theme, id: 'slider-bench', name: 'Slider bench' }, site, 'edit'));
  await page.getByRole('main').getByRole('radio', { name: '2D' }).click();
  await page.getByRole('grid', { name: 'Layers' }).getByRole('row', { name: 'dragged' }).click();
  await page.locator(`${PICTURE}[data-size="1024"]`).waitFor();
  await page.getByRole('region', { name: 'Verdict' }).getByText('Accepted').first().waitFor();
  // Thumbnails, and the first comparison with the other themes, are still under way, as they would be for a user.
  await sleep(AFTER_MS);
}

async function drag(page: Page, name: string): Promise<{ tasks: Task[]; moves: number; pictures: number }> {
  const slider = page.locator('.ui-slider', { has: page.getByRole('slider', { name, exact: true }) });
  await slider.scrollIntoViewIfNeeded();
  const [track, thumb] = [
    (await slider.boundingBox())!,
    (await slider.locator('.react-aria-SliderThumb').boundingBox())!,
  ];
  const shown = async (): Promise<number> => Number(await page.locator(PICTURE).getAttribute('data-shown'));
  const [before, y] = [await shown(), thumb.y + thumb.height / 2];
  let moves = 0;
  await page.mouse.move(thumb.x + thumb.width / 2, y);
  const tasks = await tasksDuring(page, async () => {
    await page.mouse.down();
    for (const start = Date.now(); Date.now() - start < DRAG_MS; moves++) {
      const share = 0.55 + 0.35 * Math.sin(((Date.now() - start) / SWEEP_MS) * 2 * Math.PI);
      await Promise.all([page.mouse.move(track.x + track.width * share, y), sleep(FRAME_MS)]);
    }
    await page.mouse.up();
    await sleep(AFTER_MS);
  });
  return { tasks, moves, pictures: (await shown()) - before };
}

const plantTask = (page: Page): Promise<void> =>
  page.evaluate(
    (ms) =>
      new Promise<void>((done) =>
        setTimeout(() => {
          for (const end = performance.now() + ms; performance.now() < end;);
          done();
        }),
      ),
    PLANTED_TASK_MS,
  );

async function measure(page: Page): Promise<void> {
  const [planted] = await tasksDuring(page, () => plantTask(page));
  if (!(planted?.ms >= PLANTED_TASK_MS - 1))
    throw new Error(`The trace missed a planted task of ${PLANTED_TASK_MS} ms.`);
  console.log(`A planted task of ${PLANTED_TASK_MS} ms was measured at ${planted.ms.toFixed(0)} ms.\n`);

  row('slider', 'moves', 'pictures', 'tasks', `over ${LONGEST_TASK_MS} ms`, 'longest ms', 'most CPU ms');
  let longest = 0;
  for (const name of SLIDERS) {
    const { tasks, moves, pictures } = await drag(page, name);
    if (pictures === 0) throw new Error(`Dragging ${name} changed no picture.`);
    const counts = [moves, pictures, tasks.length, tasks.filter(({ ms }) => ms > LONGEST_TASK_MS).length];
    const mostCpuMs = Math.max(...tasks.map(({ cpuMs }) => cpuMs));
    row(name, ...counts.map(String), tasks[0].ms.toFixed(1), mostCpuMs.toFixed(1));
    longest = Math.max(longest, tasks[0].ms);
  }
  target(
    longest <= LONGEST_TASK_MS,
    `the page's longest task during a drag is ${longest.toFixed(1)} ms (at most ${LONGEST_TASK_MS})`,
  );
}

async function benchSlider(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    return console.log('Skipped: no Chromium was found. Put one on PATH, or set CHROME_PATH.');
  let site = '';
  const stopServing = await serveSite({ provide: (_name, { url }) => (site = url) });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await openNoiseLayer(page, site);
    await measure(page);
  } finally {
    await browser.close();
    await stopServing?.();
  }
}

await benchSlider();
