// The published package holds the studio built. A checkout builds it when its source has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PathError } from '../files';
import { inPackage } from '../package-root';

const SOURCES = ['studio', 'plugins', 'scripts/vite'];
const IS_IN_NO_PAGE = /^(examples|cli|hosts[\\/]node)[\\/]|\.(test|stories)\.tsx?$/;

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const hasChangedSince = (time: number): boolean =>
  SOURCES.some((source) =>
    readdirSync(inPackage(source), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.\w+$/.test(path) && !IS_IN_NO_PAGE.test(path))
      .some((path) => changedAt(inPackage(source, path)) > time),
  );

/** Returns its folder. One that `PLAYPROOF_SITE` names is taken as it is. */
export function builtSite(onBuild: () => void): string {
  const named = process.env.PLAYPROOF_SITE;
  if (named && !/^https?:/.test(named)) {
    if (existsSync(join(named, 'index.html'))) return resolve(named);
    throw new PathError(`PLAYPROOF_SITE names ${named}, which holds no built studio.`);
  }
  const folder = inPackage('dist', 'site');
  const page = join(folder, 'index.html');
  const vite = inPackage('node_modules', 'vite', 'bin', 'vite.js');
  if (existsSync(inPackage('vite.config.ts')) && existsSync(vite) && hasChangedSince(changedAt(page))) {
    onBuild();
    const { status } = spawnSync(process.execPath, [vite, 'build', '--logLevel', 'error'], {
      cwd: inPackage(),
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (status !== 0) throw new PathError('The studio could not be built. "npm run build" shows why.');
  }
  if (existsSync(page)) return folder;
  throw new PathError(`Cannot read ${page}. Install Playproof again, or run "npm ci" in its checkout.`);
}
