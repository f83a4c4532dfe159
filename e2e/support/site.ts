// Builds the static site once, and serves it under a sub-path, as GitHub Pages would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';

interface Project {
  provide(name: 'site', site: { url: string; folder?: string }): void;
}

export default async function serveSite(project: Project): Promise<(() => Promise<void>) | undefined> {
  // For quick rounds against a running `npm start`.
  if (process.env.PLAYPROOF_SITE) {
    project.provide('site', { url: process.env.PLAYPROOF_SITE });
    return undefined;
  }
  const folder = mkdtempSync(join(tmpdir(), 'playproof-site-'));
  // In a child, since Vitest's NODE_ENV would give React's development build.
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder, '--logLevel', 'error'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  const server = await preview({
    base: '/site/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  project.provide('site', { url: server.resolvedUrls!.local[0], folder });
  return async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
}
