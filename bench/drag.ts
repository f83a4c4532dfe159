// How much of each frame the page's thread spends while a step of a long level is dragged. docs/stage.md gives the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import serveSite from '../e2e/support/site';
import { findChromium } from '../scripts/find-chromium.js';
import { encodeLink } from '../studio/engine/document/link';
import { longLevel } from './long-level';
import { median, row, sum, target } from './measure';
import { traceOf, type Trace } from './slider-trace';

const STEPS = 200;
const HELD = '/steps/104';
const FRAME_MS = 16;
const MOVES = 600;
const MOVES_IN_A_LAP = 80;
/** In screen pixels: far enough to go out of reach and back. */
const RADIUS = 30;
const PLANTED_MS = 20;
const PLANTED_MOVES = 60;
const MOVE_MARK = 'move';
const FRAME_MARK = 'frame';

const percentile95 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];

async function openLevel(page: Page, site: string): Promise<void> {
  await page.goto(encodeLink(longLevel(STEPS), site, 'edit'));
  await page
    .getByRole('region', { name: 'Verdict' })
    .getByText('Accepted')
    .first()
    .waitFor({ timeout: 120_000 });
  await page.locator('.monaco-editor .view-line').first().waitFor();
  await page.evaluate(
    ([move, frame]) => {
      addEventListener('pointermove', () => performance.mark(move), { capture: true });
      const onFrame = (): void => {
        performance.mark(frame);
        requestAnimationFrame(onFrame);
      };
      onFrame();
    },
    [MOVE_MARK, FRAME_MARK],
  );
}

/** A frame is all that the thread does from one animation frame up to the next. One with no move is left out. */
function framesOf({ tasks, marks }: Trace): { ms: number[]; cpuMs: number[] } {
  const [starts, moves] = [marks(FRAME_MARK), marks(MOVE_MARK)];
  const firstTasks = starts.map((at) => tasks.findLastIndex(({ startMs }) => startMs <= at));
  const frames = firstTasks
    .slice(1, -1)
    .flatMap((first, index) =>
      moves.some((at) => at > starts[index] && at <= starts[index + 1])
        ? [tasks.slice(first, firstTasks[index + 2])]
        : [],
    );
  const total = (key: 'ms' | 'cpuMs'): number[] => frames.map((frame) => sum(frame.map((task) => task[key])));
  return { ms: total('ms'), cpuMs: total('cpuMs') };
}

async function drag(page: Page, moves: number): Promise<{ ms: number[]; cpuMs: number[] }> {
  const box = (await page.locator(`.stage-overlay [data-pointer="${HELD}"]`).boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const tag = page.locator('.stage-selection-tag');
  await page.mouse.move(x, y);
  await page.mouse.down();
  const before = await tag.textContent();
  // Playwright's own mouse runs a script in the page at each move with a button down, which would be counted.
  const input = await page.context().newCDPSession(page);
  const trace = await traceOf(page, async () => {
    const sent: Promise<unknown>[] = [];
    for (let move = 0; move < moves; move++) {
      const angle = (2 * Math.PI * move) / MOVES_IN_A_LAP;
      const [dx, dy] = [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)];
      // A hand does not wait for the page.
      sent.push(
        input.send('Input.dispatchMouseEvent', {
          type: 'mouseMoved',
          x: x + dx,
          y: y + dy,
          button: 'left',
          buttons: 1,
        }),
      );
      await sleep(FRAME_MS);
    }
    await Promise.all(sent);
  });
  if ((await tag.textContent()) === before) throw new Error('The drag moved nothing.');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return framesOf(trace);
}

/** Work that is added to each move has to show in each frame, or the figures would mean nothing. */
async function checkMethod(page: Page): Promise<void> {
  await page.evaluate((ms) => {
    const work = (): void => {
      for (const end = performance.now() + ms; performance.now() < end;);
    };
    addEventListener('pointermove', () => setTimeout(work), { capture: true });
  }, PLANTED_MS);
  const planted = median((await drag(page, PLANTED_MOVES)).ms);
  if (!(planted >= PLANTED_MS)) throw new Error(`The trace missed ${PLANTED_MS} ms planted in each frame.`);
  console.log(`\nWith ${PLANTED_MS} ms planted in each, the median frame is ${planted.toFixed(1)} ms.\n`);
}

async function measure(page: Page): Promise<void> {
  const { ms, cpuMs } = await drag(page, MOVES);
  row(`${ms.length} frames`, 'median ms', '95th ms', 'longest ms');
  for (const [name, times] of Object.entries({ 'thread CPU': cpuMs, elapsed: ms }))
    row(name, ...[median(times), percentile95(times), Math.max(...times)].map((each) => each.toFixed(1)));
  await checkMethod(page);
  target(
    percentile95(cpuMs) < FRAME_MS,
    `a drag in ${STEPS} steps takes ${percentile95(cpuMs).toFixed(1)} ms of the page's thread a frame, at the 95th percentile (under ${FRAME_MS})`,
  );
}

async function benchDrag(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    return console.log('Skipped: no Chromium was found. Put one on PATH, or set CHROME_PATH.');
  let site = '';
  const stopServing = await serveSite({ provide: (_name, { url }) => (site = url) });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.addInitScript(() => localStorage.setItem('playproof:1:preference:tour', 'seen'));
    await openLevel(page, site);
    await measure(page);
  } finally {
    await browser.close();
    await stopServing?.();
  }
}

await benchDrag();
