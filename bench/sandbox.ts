// What the sandbox and its guards cost the solver, in Chromium. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/find-chromium.js';
import { servePage } from '../scripts/serve-page';
import type { Extra, LevelDocument } from '../studio/engine/level/document';
import { median, row, target } from './measure';
import type * as inPage from './sandbox-page';

const MOST_RATIO = 1.3;
const LONG_SEARCH_STEPS = 1_000_000;

const EXAMPLES = { portal: 'here-and-there', 'double-jump': 'second-wind', lock: 'under-lock-and-key' };

/** Its goal is shut in a box, which the search finds out only by trying. */
function withoutAWayIn(level: LevelDocument): LevelDocument {
  const wall = (ox: number, oy: number, ow: number, oh: number): Extra => ({
    kind: 'solid',
    rect: { ox, oy, ow, oh },
  });
  const box = [wall(0, 0, 10, 100), wall(90, 0, 10, 100), wall(0, 0, 100, 10), wall(0, 90, 100, 10)];
  return { ...level, goal: { ox: 35, oy: 35, ow: 30, oh: 30 }, extras: [...(level.extras ?? []), ...box] };
}

const site = await servePage('bench/sandbox-page.ts');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  row('Level'.padEnd(24), 'Steps', 'Ordinary', 'Sandboxed', 'Ratio');
  const ratios: number[] = [];
  for (const [name, id] of Object.entries(EXAMPLES)) {
    const read = (file: string): string => readFileSync(`plugins/examples/${name}/${file}`, 'utf8');
    const [source, level] = [read(`${name}.ts`), JSON.parse(read(`${id}.json`))];
    const races: Record<string, inPage.Race> = {
      [name]: { source, level, proofs: 5, rounds: 80 },
      [`${name}, shut in`]: {
        source,
        level: withoutAWayIn(level),
        budget: LONG_SEARCH_STEPS,
        proofs: 1,
        rounds: 40,
      },
    };
    for (const [title, race] of Object.entries(races)) {
      const { steps, ordinaryMs, sandboxedMs } = await page.evaluate(
        (given) => (window as unknown as { exported: typeof inPage }).exported.race(given),
        race,
      );
      const ratio = median(sandboxedMs.map((ms, round) => ms / ordinaryMs[round]));
      ratios.push(ratio);
      const times = [ordinaryMs, sandboxedMs].map((each) => `${median(each).toFixed(1)} ms`);
      row(title.padEnd(24), steps.toLocaleString('en'), ...times, ratio.toFixed(2));
    }
  }
  console.log();
  const worst = Math.max(...ratios);
  target(
    worst <= MOST_RATIO,
    `a sandboxed mechanic solves within ${MOST_RATIO} times its ordinary time: at worst ${worst.toFixed(2)}`,
  );
} finally {
  await browser.close();
  await site.close();
}
