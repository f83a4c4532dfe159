import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findChromium } from './find-chromium.js';

const hasBrowser = findChromium() !== undefined;
const where = process.env.CHROME_PATH ? `at CHROME_PATH (${process.env.CHROME_PATH})` : 'on PATH';
const advice =
  `No Chromium was found ${where}. Install one (Debian: apt install chromium; macOS and Windows: Google Chrome), ` +
  'then put it on PATH or set CHROME_PATH to its executable.';

if (!hasBrowser && process.env.CI && process.env.CI !== 'false') {
  console.error(`${advice}\nUnder CI the browser tests must run.`);
  process.exit(1);
}

const vitest = fileURLToPath(new URL('../node_modules/vitest/vitest.mjs', import.meta.url));
const projects = hasBrowser ? [] : ['--project', 'unit*'];
const { status } = spawnSync(process.execPath, [vitest, 'run', ...projects, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
if (!hasBrowser) console.error(`The browser tests were skipped. ${advice}`);
process.exit(status ?? 1);
