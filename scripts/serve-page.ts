// Builds one module as the site is built, and serves it as a page. For tests and benchmarks of what has no page of its own.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, loadConfigFromFile, preview, type Plugin } from 'vite';

/** The page puts the module's exports in `window.exported`. `entry` is a path from the root of the checkout. */
export async function servePage(entry: string): Promise<{ url: string; close(): Promise<void> }> {
  const { config } = (await loadConfigFromFile({ command: 'build', mode: 'production' }))!;
  const outDir = await mkdtemp(join(tmpdir(), 'playproof-page-'));
  const shared = { configFile: false, logLevel: 'error' } as const;
  await build({
    ...config,
    ...shared,
    plugins: (config.plugins as Plugin[]).filter(({ name }) => name === 'playproof:sandbox-engine'),
    build: {
      ...config.build,
      outDir,
      rolldownOptions: {
        input: resolve(entry),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'entry.js' },
      },
    },
  });
  await writeFile(
    join(outDir, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><script type="module">import * as all from './entry.js'; window.exported = all;</script>`,
  );
  const server = await preview({ ...shared, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls!.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
