import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/vite/bundled-tests.js';
import site from './vite.config.ts';

/** No test touches the user's cache, or is served by it. */
process.env.PLAYPROOF_CACHE = 'off';

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting, so two run at once even on two cores.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        resolve: site.resolve,
        plugins: [bundledTests()],
        test: { name: 'unit', include: ['{studio,plugins,bench}/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
      },
      {
        resolve: site.resolve,
        test: {
          name: 'browser',
          include: ['e2e/**/*.test.ts'],
          globalSetup: ['e2e/support/site.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
