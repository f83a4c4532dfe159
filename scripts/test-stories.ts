// Runs every story of the built Storybook as a test, in Chromium. See docs/architecture.md.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { build } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright-core';
import { preview } from 'vite';
import { messageOf } from '../studio/engine/wording';
import { findChromium } from './find-chromium.js';

/** Only a story that fails waits so long. */
const PATIENCE_MS = 60_000;
/** A page keeps one core busy. */
const FRAMES = 2;
/** Time for the workers to paint, before a screenshot. */
const POSE_MS = 1000;

const program = new Command('npm run test-stories --')
  .argument('[words...]', 'only the stories whose ids hold one of these')
  .option('--from <folder>', 'the built Storybook', 'storybook-static')
  .option('--screenshots <folder>', 'saves a picture of each story there')
  .option('--verbose', 'lists each story with its time')
  .parse();
const options = program.opts<{ from: string; screenshots?: string; verbose?: boolean }>();

const indexFile = join(options.from, 'index.json');
if (!existsSync(indexFile)) program.error(`error: ${indexFile} is missing. Run "npm run build-storybook".`);
const { entries } = JSON.parse(readFileSync(indexFile, 'utf8')) as {
  entries: Record<string, { id: string; type: string }>;
};
const ids = Object.values(entries)
  .filter(({ type }) => type === 'story')
  .map(({ id }) => id)
  .filter((id) => program.args.length === 0 || program.args.some((word) => id.includes(word)));
if (ids.length === 0) program.error('error: no story matches.');
const executablePath = findChromium();
if (!executablePath) program.error('error: Chromium was not found. Put it on PATH, or set CHROME_PATH.');

const bundle = await build({
  entryPoints: ['scripts/test-stories-page.ts'],
  bundle: true,
  write: false,
  define: { TAKES_SCREENSHOTS: String(options.screenshots !== undefined) },
  globalName: 'storyTests',
  footer: { js: 'window.storyTests = storyTests;' },
});

async function openFrame(browser: Browser, site: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 800 },
    reducedMotion: 'reduce',
    // By this word Storybook knows to end animations, where it would wait for them.
    userAgent: `Mozilla/5.0 (X11; Linux x86_64) Chrome/${browser.version()} StorybookTestRunner`,
  });
  await page.addInitScript(`if (window === top) { ${bundle.outputFiles[0].text} }`);
  // The addon would run axe once more.
  await page.goto(`${site}iframe.html?globals=a11y.manual:!true`);

  await page.waitForFunction('"__STORYBOOK_PREVIEW__" in window');
  await page.evaluate('__STORYBOOK_PREVIEW__.ready().then(() => {})');
  return page;
}

async function faultsOf(page: Page, id: string): Promise<string[]> {
  const faults: string[] = [];
  const onError = (error: Error): void => void faults.push(`Uncaught: ${error.message}`);
  page.on('pageerror', onError);
  try {
    const failures = await page.evaluate<string[]>(`storyTests.show(${JSON.stringify(id)}, ${PATIENCE_MS})`);
    faults.push(...failures);
    if (options.screenshots) {
      await page.waitForTimeout(POSE_MS);
      await page.screenshot({ path: join(options.screenshots, `${id}.png`) });
    }
    if (failures.length === 0) faults.push(...(await page.evaluate<string[]>('storyTests.audit()')));
  } catch (thrown) {
    faults.push(messageOf(thrown));
  }
  page.off('pageerror', onError);
  return [...new Set(faults)];
}

const secondsSince = (ms: number): string => ((performance.now() - ms) / 1000).toFixed(1);

const server = await preview({
  configFile: false,
  logLevel: 'error',
  build: { outDir: resolve(options.from) },
  // Many stories start the same workers.
  preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'max-age=3600' } },
});
const site = server.resolvedUrls!.local[0];
const browser = await chromium.launch({ executablePath });
let failed = 0;

async function testInOneFrame(lane: string[]): Promise<void> {
  let page: Page | undefined;
  for (const id of lane) {
    page ??= await openFrame(browser, site);
    const startedAt = performance.now();
    const faults = await faultsOf(page, id);
    if (options.verbose) console.log(`${secondsSince(startedAt).padStart(5)} s  ${id}`);
    if (faults.length === 0) continue;
    failed++;
    console.error([`FAIL ${id}`, ...faults].join('\n    '));
    // So that a story that hangs or crashes does not fail those after it.
    await page.close();
    page = undefined;
  }
  await page?.close();
}

// Dealt out by file, and the same on every run, so that a story always follows the same others.
const fileOf = (id: string): string => id.split('--')[0];
const files = [...new Set(ids.map(fileOf))];
const lanes = Array.from({ length: FRAMES }, (_, lane) =>
  ids.filter((id) => files.indexOf(fileOf(id)) % FRAMES === lane),
);
try {
  await Promise.all(lanes.map(testInOneFrame));
} finally {
  await browser.close();
  await server.close();
}
console.log(`${ids.length - failed} of ${ids.length} stories passed, in ${secondsSince(0)} s.`);
if (failed > 0) process.exitCode = 1;
