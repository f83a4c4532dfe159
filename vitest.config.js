import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/vite/bundled-tests.js';
import site from './vite.config.ts';

/** No test touches the user's cache, or is served by it. */
process.env.PLAYPROOF_CACHE = 'off';

/** These keep no state in their modules, so their files can share a process and what it has loaded. */
const PURE = '{studio/engine,plugins,bench}/**/*.test.ts';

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
      unit({ name: 'unit-pure', include: [PURE], isolate: false }),
      unit({ name: 'unit', include: ['studio/**/*.test.{ts,tsx}'], exclude: [PURE] }),
      {
        resolve: site.resolve,
        test: {
          name: 'browser',
          include: ['e2e/**/*.test.ts'],
          isolate: false,
          globalSetup: ['e2e/support/site.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
