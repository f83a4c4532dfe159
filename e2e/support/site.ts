// Builds the static site once, and serves it under a sub-path, as GitHub Pages would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';

interface Project {
  provide(name: 'site', site: { url: string; folder?: string }): void;
}

function buildSite(): string {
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
  return folder;
}

export default async function serveSite(project: Project): Promise<(() => Promise<void>) | undefined> {
  // For quick rounds: the address of a running `npm start`, or the folder of a site that is already built.
  const given = process.env.PLAYPROOF_SITE;
  if (given?.startsWith('http')) {
    project.provide('site', { url: given });
    return undefined;
  }
  const folder = given || buildSite();
  const server = await preview({
    base: '/site/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  project.provide('site', { url: server.resolvedUrls!.local[0], folder });
  return async () => {
    await server.close();
    if (!given) rmSync(folder, { recursive: true });
  };
}
