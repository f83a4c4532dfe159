// How much script the studio needs before its stage can be used. docs/performance.md gives the method.
import { chromium } from 'playwright-core';
import serveSite from '../e2e/support/site';
import {
  STAGE_SCRIPT_BYTES,
  totalOf,
  weighIdleScreen,
  weighUsableStage,
  type BuiltSite,
  type Weights,
} from '../e2e/support/start';
import { findChromium } from '../scripts/find-chromium.js';
import { LANGUAGES } from '../studio/views/language';
import { target } from './measure';

const LARGEST_SHOWN = 6;

function print(title: string, weights: Weights): void {
  console.log(`${title}: ${totalOf(weights)} bytes gzipped, in ${weights.size} files`);
  for (const [path, bytes] of [...weights].sort((a, b) => b[1] - a[1]).slice(0, LARGEST_SHOWN))
    console.log(`${String(bytes).padStart(10)}  ${path}`);
  console.log();
}

async function benchStart(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath)
    return console.log('Skipped: no Chromium was found. Put one on PATH, or set CHROME_PATH.');
  let site: Partial<BuiltSite> = {};
  const stopServing = await serveSite({ provide: (_name, served) => (site = served) });
  if (!site.folder) return console.log('Skipped: only a built site can be weighed.');
  const browser = await chromium.launch({ executablePath });
  async function weigh(how: typeof weighUsableStage, locale: string): Promise<Weights> {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
      locale,
    });
    const weights = await how(page, site as BuiltSite);
    await page.close();
    return weights;
  }
  try {
    print('Until the first screen is idle, in English', await weigh(weighIdleScreen, 'en'));
    let bytes = 0;
    for (const language of Object.keys(LANGUAGES)) {
      const usable = await weigh(weighUsableStage, language);
      print(`Until the stage is usable, in ${language}`, usable);
      bytes = Math.max(bytes, totalOf(usable));
    }
    target(
      bytes <= STAGE_SCRIPT_BYTES,
      `in any language, the stage is usable after ${bytes} bytes of gzipped script (at most ${STAGE_SCRIPT_BYTES})`,
    );
  } finally {
    await browser.close();
    await stopServing?.();
  }
}

await benchStart();
