import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { folderOf, LEDGES } from './cli.fixtures';

it('builds itself in a fresh checkout, again after a change, and runs without its source', async () => {
  const at = folderOf({ 'a.json': LEDGES });
  for (const path of ['bin', 'plugins', 'studio', 'scripts/build-node.js', 'package.json', 'tsconfig.json'])
    cpSync(path, at(path), { recursive: true });
  symlinkSync(resolve('node_modules'), at('node_modules'), 'junction');
  const check = () =>
    promisify(execFile)(process.execPath, [at('bin/playproof.js'), 'check', at('a.json'), '--json']);

  for (const { stdout, stderr } of await Promise.all([check(), check(), check()])) {
    expect(JSON.parse(stdout).results[0].verdict).toBe('accepted');
    expect(stderr).toBe('');
  }
  const builtAt = statSync(at('dist/node/cli.js')).mtimeMs;
  await check();
  expect(statSync(at('dist/node/cli.js')).mtimeMs).toBe(builtAt);

  appendFileSync(at('studio/cli/main.ts'), "console.error('changed');");
  expect((await check()).stderr).toBe('changed\n');

  for (const path of ['studio', 'plugins', 'scripts']) rmSync(at(path), { recursive: true });
  expect(JSON.parse((await check()).stdout).results).toHaveLength(1);
});
