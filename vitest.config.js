import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/vite/bundled-tests.js';
import site from './vite.config.ts';

/** No test touches the user's cache, or is served by it. */
process.env.PLAYPROOF_CACHE = 'off';

/** A test that mocks a module, or that uses the editor's stores, needs a process of its own. The rest share what is loaded. */
const ALONE = readdirSync('studio', { recursive: true })
  .map((path) => `studio/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => /vi\.mock\(|indexeddb|\.[gs]etState\(/.test(readFileSync(path, 'utf8')));

const unit = (test) => ({
  resolve: site.resolve,
  plugins: [bundledTests()],
  test: { testTimeout: 60_000, ...test },
});

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting, so two run at once even on two cores.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      unit({
        name: 'unit',
        include: ['{studio,plugins,bench}/**/*.test.{ts,tsx}'],
        exclude: ALONE,
        isolate: false,
      }),
      unit({ name: 'unit-alone', include: ALONE }),
      {
        resolve: site.resolve,
        test: {
          name: 'browser',
          include: ['e2e/**/*.test.ts'],
          isolate: false,
          globalSetup: ['e2e/support/site.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // On two busy cores a gesture now and then outruns the page. The report marks a test that needed this.
          retry: process.env.CI ? 1 : 0,
        },
      },
    ],
  },
});
