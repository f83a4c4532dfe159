// Follows docs/plugins.md from its top, as a reader would: writes each file, and runs each command.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { folderOf } from './cli.fixtures';
import { commandsIn, TUTORIAL as blocks, wordsOf } from './manual.fixtures';

function save(pathOf, text) {
  const path = pathOf(/^\/\/ (\S+)\n/.exec(text)[1]);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const playproof = (args, cwd) =>
  new Promise((done) =>
    execFile(process.execPath, [resolve('bin/playproof.js'), ...args], { cwd }, (failure, out, err) =>
      done({ code: failure?.code ?? 0, output: out + err }),
    ),
  );

test("the tutorial's commands do what it says", { timeout: 180_000 }, async () => {
  const pathOf = folderOf();
  expect(blocks.filter(({ language }) => language === 'console')).not.toEqual([]);
  for (const { language, text } of blocks) {
    if (language !== 'console') save(pathOf, text);
    else
      for (const { line, command, code, printed } of commandsIn(text)) {
        const ran = await playproof(wordsOf(command).slice(1), pathOf());
        expect(ran.code, `${line}\n${ran.output}`).toBe(code);
        for (const part of printed) expect(ran.output, line).toContain(part);
      }
  }
});

test("the tutorial's code has no type error under strict", () => {
  const pathOf = folderOf();
  const files = blocks.filter(({ language }) => language === 'ts').map(({ text }) => save(pathOf, text));
  const program = ts.createProgram(files, {
    ...{ strict: true, noEmit: true, lib: ['lib.es2023.d.ts'], types: [], target: ts.ScriptTarget.ES2022 },
    ...{ module: ts.ModuleKind.ESNext, paths: { 'playproof/plugin': [resolve('studio/plugin.ts')] } },
  });
  const errors = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
});
