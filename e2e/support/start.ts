// Weighs the script that the built studio needs before its stage can be used. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

export const STAGE_SCRIPT_BYTES = 350_000;

export interface BuiltSite {
  url: string;
  folder: string;
}

/** Gzipped bytes, by file. */
export type Weights = Map<string, number>;

const SCRIPT = /\.js$/;
/** The runtime's worker, and a language's first words. */
const ALSO_NEEDED = /^assets\/(runtime\.worker|first-\w\w)-/;
const STEP = '.stage-overlay [data-pointer="/steps/0"]';

export const totalOf = (weights: Weights): number =>
  [...weights.values()].reduce((sum, each) => sum + each, 0);

/** Visits the studio, and lets through only the scripts that `isLetThrough` names. The rest get no answer. */
async function visit(
  page: Page,
  site: BuiltSite,
  isLetThrough: (path: string, html: string) => boolean,
): Promise<Weights> {
  const html = readFileSync(join(site.folder, 'index.html'), 'utf8');
  const inline = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code).join('');
  const weights: Weights = new Map([['index.html, inline', gzipSync(inline).length]]);
  await page.context().route(SCRIPT, async (route) => {
    const path = route.request().url().slice(site.url.length);
    if (!isLetThrough(path, html)) return;
    if (!weights.has(path)) weights.set(path, gzipSync(readFileSync(join(site.folder, path))).length);
    await route.continue();
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  return weights;
}

const verdictIs = (page: Page, verdict: string): Promise<void> =>
  page.locator(`.centre section[data-verdict=${verdict}]`).waitFor();

/** With only the scripts that the stage needs, drags a step out of reach and waits for the verdict. */
export async function weighUsableStage(page: Page, site: BuiltSite): Promise<Weights> {
  const weights = await visit(page, site, (path, html) => html.includes(path) || ALSO_NEEDED.test(path));
  await verdictIs(page, 'accepted');
  const [step, stage] = [
    (await page.locator(STEP).boundingBox())!,
    (await page.locator('.pp-overlay').boundingBox())!,
  ];
  const x = step.x + step.width / 2;
  await page.mouse.move(x, step.y + step.height / 2);
  await page.mouse.down();
  await page.mouse.move(x, step.y - stage.height * 0.3, { steps: 3 });
  await page.mouse.up();
  await verdictIs(page, 'rejected');
  return weights;
}

/** Holds nothing back, and waits until the JSON editor is there and nothing more is fetched. */
export async function weighIdleScreen(page: Page, site: BuiltSite): Promise<Weights> {
  const weights = await visit(page, site, () => true);
  await verdictIs(page, 'accepted');
  await page.locator('.monaco-editor .view-line').first().waitFor();
  for (let seen = 0; seen < weights.size; await page.waitForTimeout(3000)) seen = weights.size;
  return weights;
}
