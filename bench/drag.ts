// How much of each frame the page's thread spends while a step of a long level is dragged. docs/performance.md gives the method.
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
const FOLLOWED_MARK = 'followed';
const DRAWN_MARK = 'drawn';
const VERDICTS = ['accepted', 'rejected'];
/** Of the frames with a move. In the others the step has snapped to where it was. */
const LEAST_FOLLOWED = 0.7;
/** How far from the pointer a snap may leave the step, in screen pixels. */
const SNAP_PX = 6;

interface Frames {
  ms: number[];
  cpuMs: number[];
  /** The shares of them in which the selection's box moved, and in which the canvas was drawn on. */
  followed: number;
  drawn: number;
  /** How often the verdict bar turned to each of `VERDICTS`. */
  verdicts: number[];
}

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
  await page.locator('.inspector-form').waitFor();
  await page.evaluate(
    ([move, frame, drawn, followed]) => {
      // In a level this long, the dragged step's box is on a canvas of its own.
      const { strokeRect } = CanvasRenderingContext2D.prototype;
      let last = '';
      CanvasRenderingContext2D.prototype.strokeRect = function (...box) {
        if (this.canvas.className === 'stage-sketch' && last !== `${box}`) {
          last = `${box}`;
          performance.mark(followed);
        }
        strokeRect.apply(this, box);
      };
      // Each picture begins with the scenery, which is the only image to be drawn at its own size.
      const pen = document.querySelector<HTMLCanvasElement>('.stage-host canvas')!.getContext('2d')!;
      const drawImage = pen.drawImage.bind(pen) as (...given: unknown[]) => void;
      pen.drawImage = (...given: unknown[]) => {
        if (given.length === 3) performance.mark(drawn);
        drawImage(...given);
      };
      const bar = document.querySelector<HTMLElement>('[data-verdict].verdict')!;
      new MutationObserver(() => performance.mark(bar.dataset.verdict!)).observe(bar, {
        attributeFilter: ['data-verdict'],
      });
      addEventListener('pointermove', () => performance.mark(move), { capture: true });
      const onFrame = (): void => {
        performance.mark(frame);
        requestAnimationFrame(onFrame);
      };
      onFrame();
    },
    [MOVE_MARK, FRAME_MARK, DRAWN_MARK, FOLLOWED_MARK],
  );
}

/**
 * A frame is all that the thread does from one animation frame that has a move up to the next that has one. So work
 * that is put off to a frame with no move still counts, and idle frames do not thin the figures.
 */
function framesOf({ tasks, marks }: Trace): Frames {
  const [all, moves] = [marks(FRAME_MARK), marks(MOVE_MARK)];
  const starts = [...new Set(moves.flatMap((move) => all.find((at) => at >= move) ?? []))].map((at) => {
    // The move's handlers may have a task of their own, just ahead of the frame's.
    const move = moves.findLast((each) => each <= at)!;
    return tasks.findLast(({ startMs }) => startMs <= move)!.startMs;
  });
  const spans = starts.slice(1).map((to, index) => (at: number) => at >= starts[index] && at < to);
  const total = (key: 'ms' | 'cpuMs'): number[] =>
    spans.map((holds) => sum(tasks.filter(({ startMs }) => holds(startMs)).map((task) => task[key])));
  const shareWith = (times: number[]): number =>
    spans.filter((holds) => times.some(holds)).length / spans.length;
  return {
    ms: total('ms'),
    cpuMs: total('cpuMs'),
    followed: shareWith(marks(FOLLOWED_MARK)),
    drawn: shareWith(marks(DRAWN_MARK)),
    verdicts: VERDICTS.map((verdict) => marks(verdict).length),
  };
}

async function centreOf(page: Page, selector: string): Promise<[number, number]> {
  const box = (await page.locator(selector).boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function offsetAt(move: number): [number, number] {
  const angle = (2 * Math.PI * move) / MOVES_IN_A_LAP;
  return [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)];
}

async function drag(page: Page, moves: number): Promise<Frames> {
  const [x, y] = await centreOf(page, `.stage-overlay [data-pointer="${HELD}"]`);
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Playwright's own mouse runs a script in the page at each move with a button down, which would be counted.
  const input = await page.context().newCDPSession(page);
  const trace = await traceOf(page, async () => {
    const sent: Promise<unknown>[] = [];
    for (let move = 0; move < moves; move++) {
      const [dx, dy] = offsetAt(move);
      // Or a page that is short of a core would take a whole lap as one move.
      await sent.at(-1);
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
  const [dx, dy] = offsetAt(moves - 1);
  await page.mouse.move(x + dx, y + dy);
  await page.mouse.up();
  const [atX, atY] = await centreOf(page, '.stage-selection');
  if (Math.max(Math.abs(atX - x - dx), Math.abs(atY - y - dy)) > SNAP_PX)
    throw new Error('The step is not under the pointer.');
  await page.keyboard.press('Control+z');
  await page.locator('.verdict[data-verdict=accepted]').waitFor();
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
  const { ms, cpuMs, followed, drawn, verdicts } = await drag(page, MOVES);
  row(`${ms.length} frames`, 'median ms', '95th ms', 'longest ms');
  for (const [name, times] of Object.entries({ 'thread CPU': cpuMs, elapsed: ms }))
    row(name, ...[median(times), percentile95(times), Math.max(...times)].map((each) => each.toFixed(1)));
  await checkMethod(page);
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  target(
    Math.min(followed, drawn) >= LEAST_FOLLOWED,
    `the step's box moves in ${percent(followed)} of the frames, and the canvas is drawn in ${percent(drawn)} (at least ${percent(LEAST_FOLLOWED)})`,
  );
  const laps = Math.floor(MOVES / MOVES_IN_A_LAP);
  target(
    Math.min(...verdicts) >= laps - 1,
    `the verdict turns to accepted ${verdicts[0]} times and to rejected ${verdicts[1]} times in ${laps} laps (at least ${laps - 1} each)`,
  );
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
