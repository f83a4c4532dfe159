import { defineConfig } from 'vitest/config';
import site from './vite.config.ts';

export default defineConfig({
  test: {
    projects: [
      {
        resolve: site.resolve,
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
          fileParallelism: false,
        },
      },
    ],
  },
});
