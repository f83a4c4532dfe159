#!/usr/bin/env node
import { existsSync } from 'node:fs';

// The published package holds its bundle. A checkout holds the script that makes one.
const builder = new URL('../scripts/build-node.js', import.meta.url);

try {
  if (existsSync(builder)) {
    const { isStale, buildNode } = await import(builder.href);
    if (isStale()) await buildNode();
  }
  await import('../dist/node/cli.js');
} catch (failure) {
  if (process.env.PLAYPROOF_DEBUG) throw failure;
  const advice = failure.code === 'ERR_MODULE_NOT_FOUND' ? '\nRun "npm ci" in its folder.' : '';
  console.error(`error: Playproof cannot start: ${failure.message}${advice}`);
  process.exitCode = 2;
}
