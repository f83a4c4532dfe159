// An empty project outside the checkout, with Playproof installed in it.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'playproof-packed-'));
export const bin = join(folder, 'node_modules/.bin/playproof');

process.env.PLAYPROOF_CACHE = 'off';
delete process.env.PLAYPROOF_SITE;
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export async function run(command, args, cwd = folder) {
  try {
    return (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 })).stdout;
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

export const playproof = (...args) => run(bin, args);

export const typeCheck = (project, compiler = 'typescript-native') =>
  run(process.execPath, [join(root, 'node_modules', compiler, 'bin/tsc'), '-p', project]);

async function tarball() {
  const packed = await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder], root);
  return `./${Object.values(JSON.parse(packed))[0].filename}`;
}

/** From the last commit if `fromGit`, and otherwise from what "npm run build" left in dist. */
export async function install(fromGit) {
  const source = fromGit ? `git+${pathToFileURL(root)}` : await tarball();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source]);
}
