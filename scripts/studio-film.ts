// Writes the README's animation, by driving the built studio in Chromium. Each frame is a screenshot, with a pointer added.
import { writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { chromium, type Locator, type Page } from 'playwright-core';
import serveSite from '../e2e/support/site';
import { createEncoder } from '../studio/editor/share/gif/encoder';
import type { Point } from '../studio/engine/maths/geometry';
import { findChromium } from './find-chromium.js';

const OUTPUT = 'docs/images/studio.gif';
const SIZE = { w: 1360, h: 800 };
const FRAME_MS = 70;
const ARROW = [0, 0, 0, 19, 5, 15, 8, 22, 11, 21, 8, 14, 14, 14];

const shots: { png: Buffer; pointer: Point; ms: number }[] = [];
let pointer: Point = { x: 700, y: 420 };

async function shoot(page: Page, ms = FRAME_MS): Promise<void> {
  shots.push({ png: await page.screenshot(), pointer, ms });
}

async function centreOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function glide(page: Page, to: Point, frames = 7): Promise<void> {
  const from = pointer;
  for (let frame = 1; frame <= frames; frame++) {
    const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
    pointer = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    await page.mouse.move(pointer.x, pointer.y);
    await shoot(page);
  }
}

async function press(page: Page, target: Locator): Promise<void> {
  await glide(page, await centreOf(target));
  await page.mouse.click(pointer.x, pointer.y);
}

async function act(page: Page): Promise<void> {
  const verdict = page.getByRole('region', { name: 'Verdict' });
  async function linger(on: Locator, ms: number): Promise<void> {
    await on.first().waitFor();
    await page.waitForTimeout(2500);
    await shoot(page, ms);
  }
  const accepted = verdict.getByRole('status').getByText('Accepted');
  const fixes = page.getByRole('group', { name: 'Fixes' }).getByRole('button');
  await page.locator('.view-line').first().waitFor();
  await linger(accepted, 1400);

  await glide(page, await centreOf(page.locator('.stage-overlay [data-pointer="/steps/0"]')));
  await page.mouse.down();
  await glide(page, { x: pointer.x, y: pointer.y - 44 }, 12);
  await page.mouse.up();
  await linger(fixes, 2400);

  await press(page, fixes.first());
  await linger(accepted, 1400);

  // The page's clock is stepped, so that the run has its own pace however long a screenshot takes.
  await glide(page, await centreOf(verdict.getByRole('button', { name: /^Watch/ })));
  await page.clock.pauseAt(Date.now() + 2000);
  await page.mouse.click(pointer.x, pointer.y);
  for (let frame = 0; frame < 60; frame++) {
    await page.clock.runFor(FRAME_MS);
    await shoot(page);
  }
  await page.clock.resume();

  await press(page, page.getByRole('radio', { name: /3D/ }));
  await page.waitForTimeout(8000);
  await linger(accepted, 2200);
}

async function pixelsOf({ png, pointer: { x, y } }: (typeof shots)[number]): Promise<Uint8ClampedArray> {
  const pen = createCanvas(SIZE.w, SIZE.h).getContext('2d');
  pen.drawImage(await loadImage(png), 0, 0);
  for (let at = 0; at < ARROW.length; at += 2) pen.lineTo(x + ARROW[at], y + ARROW[at + 1]);
  pen.closePath();
  Object.assign(pen, { fillStyle: '#000', strokeStyle: '#fff', lineWidth: 1.5 });
  pen.fill();
  pen.stroke();
  return pen.getImageData(0, 0, SIZE.w, SIZE.h).data.slice();
}

let site = '';
const stopServing = await serveSite({ provide: (_name, { url }) => (site = url) });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: SIZE.w, height: SIZE.h },
    colorScheme: 'dark',
    serviceWorkers: 'block',
  });
  await page.addInitScript(() => localStorage.setItem('playproof:1:preference:tour', 'seen'));
  await page.clock.install();
  await page.goto(site);
  await act(page);
} finally {
  await browser.close();
  await stopServing?.();
}

const encoder = createEncoder();
for (const shot of shots.filter(({ ms }) => ms > FRAME_MS)) encoder.sample(await pixelsOf(shot));
for (const shot of shots) encoder.frame(await pixelsOf(shot), SIZE, shot.ms);
writeFileSync(OUTPUT, encoder.finish());
console.log(`Wrote ${OUTPUT}, in ${shots.length} frames.`);
