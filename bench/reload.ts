// From saving a plugin's file to the repainted stage, under `playproof studio`. docs/performance.md gives the method.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { colourModule, PAINT_PLUGIN, siteAt, whenStageShows, type Rgb } from '../e2e/support/folder';
import serveSite from '../e2e/support/site';
import { findChromium } from '../scripts/find-chromium.js';
import { startServer } from '../studio/hosts/node/server/server';
import { median, row, target } from './measure';

const WITHIN_MS = 1000;
const SAVES = 10;
/** The verdict and the thumbnails follow a repaint, and an author takes longer than they do. */
const BETWEEN_MS = 1500;

const colourOf = (save: number): Rgb => [255, 10 * save, 200];

const FORMS: Record<string, (rgb: Rgb) => [file: string, text: string]> = {
  'an import': (rgb) => ['colour.ts', colourModule(rgb)],
  'one file': (rgb) => ['paint.ts', PAINT_PLUGIN.replace(/^import { colour }.*\n/m, colourModule(rgb))],
};

async function measure(page: Page, folder: string): Promise<void> {
  await whenStageShows(page, colourOf(0));
  row('saved', 'saves', 'median ms', 'longest ms');
  let [save, longest] = [0, 0];
  async function timeSave(form: (typeof FORMS)[string]): Promise<number> {
    await sleep(BETWEEN_MS);
    const rgb = colourOf(++save);
    const [file, text] = form(rgb);
    const savedAt = Date.now();
    writeFileSync(join(folder, file), text);
    return (await whenStageShows(page, rgb)) - savedAt;
  }
  // This one shares the page's thread with Monaco's start, and is not held to the target.
  const early = String(await timeSave(FORMS['an import']));
  row('while starting', '1', early, early);
  await page.locator('.view-line').first().waitFor();
  for (const [name, form] of Object.entries(FORMS)) {
    const times: number[] = [];
    while (times.length < SAVES) times.push(await timeSave(form));
    row(name, ...[SAVES, median(times), Math.max(...times)].map(String));
    longest = Math.max(longest, ...times);
  }
  target(longest < WITHIN_MS, `the slowest save was on the stage after ${longest} ms (under ${WITHIN_MS})`);
}

async function benchReload(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    return console.log('Skipped: no Chromium was found. Put one on PATH, or set CHROME_PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'playproof-reload-'));
  const steps = [56, 48, 60].map((rise) => ({ rise, gap: 60, 'paint/coat': true }));
  const level = {
    kind: 'level',
    version: 1,
    id: 'coats',
    reference: { w: 1000, h: 560 },
    start: { x: 80 },
    steps,
  };
  writeFileSync(join(folder, 'coats.json'), JSON.stringify(level));
  writeFileSync(join(folder, 'paint.ts'), PAINT_PLUGIN);
  writeFileSync(join(folder, 'colour.ts'), colourModule(colourOf(0)));

  let site = '';
  const stopServing = await serveSite({ provide: (_name, { url }) => (site = url) });
  const server = await startServer({
    folder,
    site: siteAt(site),
    ports: [0],
    plugin: [join(folder, 'paint.ts')],
  });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.goto(server.url);
    await measure(page, folder);
  } finally {
    await browser.close();
    await server.close();
    await stopServing?.();
    rmSync(folder, { recursive: true });
  }
}

await benchReload();
