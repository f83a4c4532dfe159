import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from './program';

export { LEDGES, ledges } from '../engine/document/documents.fixtures';

/** A folder that lasts for one test. Gives a function from a name in it to its path. */
export function folderOf(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'playproof-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents);
    writeFileSync(join(root, name), isRaw ? contents : JSON.stringify(contents, null, 2));
  }
  return (name = '') => join(root, name);
}

export async function playproof(...args) {
  let [out, err] = ['', ''];
  const code = await run(args, { write: (text) => (out += text) }, { write: (text) => (err += text) });
  return { code, out, err, json: args.includes('--json') ? JSON.parse(out) : undefined };
}
