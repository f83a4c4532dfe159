// The installed package's three entries, as a TypeScript project sees them and as Node runs them.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { folder, run, typeCheck } from './project.js';

/** Types that had quietly become `any` would let the misuses through, and tsc would then say so. */
const PROGRAM = `import { solve } from 'playproof';
import { definePlugin } from 'playproof/plugin';
import { themeCanvas } from 'playproof/player';

export function misuse(): void {
  // @ts-expect-error
  void solve(1);
  // @ts-expect-error
  definePlugin({ name: 1, apiVersion: 1 });
  // @ts-expect-error
  document.createElement('playproof-player').src = 1;
}

const reference = { w: 800, h: 480 };
const { verdict } = await solve({ kind: 'level', version: 1, id: 'a', reference, start: { x: 60 }, steps: [{ rise: 40 }] });
console.log(verdict, definePlugin({ name: 'mine', apiVersion: 1 }).name, typeof themeCanvas);
`;

export async function importEntries() {
  const project = join(folder, 'program');
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  mkdirSync(project);
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(project, 'main.ts'), PROGRAM);
  await typeCheck(project, 'typescript');
  assert.equal(await run(process.execPath, ['program/main.js']), 'accepted mine function\n');
  console.log('The three entries import, with their types');
}

export async function lintPackage() {
  const { messages, pkg } = await publint({ pkgDir: join(folder, 'node_modules/playproof'), pack: false });
  assert(messages.length === 0, messages.map((message) => formatMessage(message, pkg)).join('\n'));
  console.log('publint finds nothing');
}
