// Runs the examples in README.md and under docs/. Each page has a folder of its own, and is followed from its top.
//
// | A block of          | Is                                                                                            |
// | json, jsonc         | Parsed. A level, board, theme or skin (it has `kind` and `id`) is saved as ID.json, where the |
// |                     | page's commands find it, and `check` must accept it. A pack must meet its schema.             |
// | sh, console, or     | Run, a line at a time; `&&` and `> FILE` work. A line must exit with 0, or as its             |
// | one with `$ ` lines | `# exits 1` says, and print what stands under its `$`, where `…` is any text.                 |
// | js                  | Run in Node, with the exports of `playproof` in scope.                                        |
// | html, css, page js  | Run by e2e/manual.test.ts. Page js names `playproof/player`, `document.` or                   |
// |                     | `addEventListener`.                                                                           |
// | ts, diff, text, yaml| Not run: an excerpt of source, a picture or a printout. So is a block with no language.       |
//
// The plugin tutorial is left to tutorial.test.ts. `playproof` may be written `npx playproof` or
// `node bin/playproof.js`. These lines are not run: a server (`studio`, `--watch`), and the tools of a checkout
// (`npm`, `npx vitest`, `git`, `cd`), whose scripts and test files must exist. Any other program or language fails.
//
// Marks follow the language, as in ```json plugin=plugins/examples/portal, and are not shown to a reader:
//   no-run        A synopsis, or a block that needs a person or a network.
//   plugin=PATH   The plugin that a document needs.
//   rejected      A document that is meant to be refused.
//   given=NAME    First writes the reader's own files that the block speaks of: see GIVEN.
//
// A page's folder holds what the page names in levels/, recipes/ and plugins/examples/. So `levels` is a small pack.
// Links and anchors must resolve.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readPack } from '../engine/document/read-pack';
import { openSource } from '../engine/document/source';
import * as entry from '../index';
import { SLOT } from '../publish/file-format';
import { folderOf, LEDGES, playproof } from './cli.fixtures';
import {
  anchorsOf,
  commandsIn,
  isForBrowser,
  linksOf,
  PAGES,
  readPage,
  TUTORIAL,
  wordsOf,
} from './manual.fixtures';
import { keepConfigApart } from './with-plugins.fixtures';

keepConfigApart();

const GIVEN = {
  typo: { 'ledges.json': LEDGES.replace('"rise"', '"rize"') },
  'long-jump': { 'ledges.json': LEDGES.replace('"gap": 58', '"gap": 132') },
  plugins: {
    'portal.ts': readFileSync('plugins/examples/portal/portal.ts', 'utf8'),
    'node_modules/@acme/tiles/package.json': { name: '@acme/tiles', main: 'index.ts' },
    'node_modules/@acme/tiles/index.ts': readFileSync('plugins/examples/truchet/truchet.ts', 'utf8'),
  },
};

const ROOT = resolve('.');
const SCRIPTS = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const ALWAYS = ['levels/doorstep.json', 'recipes/themes/slate.json'];
const MARKS = ['no-run', 'plugin', 'rejected', 'given'];
const SHOWN_ONLY = ['', 'ts', 'diff', 'text', 'yaml'];

/** The browser tests export with the real players. */
const PLAYERS = Object.fromEntries([
  ['index.html', ''],
  ...['', '-board', '-pack'].map((name) => [`play/standalone${name}.html`, `${SLOT}</script>`]),
  ...['site.js', 'site.css', 'level.js', 'board.js', 'fr.js', 'es.js', 'de.js'].map((name) => [
    `play/site/${name}`,
    '',
  ]),
]);

function enterFolderFor(blocks) {
  const named = blocks.flatMap(({ text }) => text.match(/\b(levels|recipes|plugins\/examples)\/[\w./-]+/g));
  const paths = [...new Set([...ALWAYS, ...named])].filter((path) => path && existsSync(path));
  const pack = JSON.parse(readFileSync('levels/pack.json', 'utf8'));
  const documents = pack.documents.filter((path) => paths.includes(`levels/${path}`));
  const at = folderOf({ 'levels/pack.json': { ...pack, documents } });
  for (const path of paths) cpSync(path, at(path), { recursive: true, force: false });
  vi.stubEnv('PLAYPROOF_SITE', folderOf(PLAYERS)());
  process.chdir(at());
  onTestFinished(() => process.chdir(ROOT));
}

async function runJson({ language, text, marks }) {
  const errors = [];
  const json = language === 'json' ? JSON.parse(text) : parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  if (json.kind === 'pack') expect(readPack(openSource(text)).problems).toEqual([]);
  if (!['level', 'board', 'theme', 'skin'].includes(json.kind)) return;
  const file = `${json.id}.json`;
  writeFileSync(file, text);
  const plugin = marks.plugin ? ['--plugin', join(ROOT, marks.plugin)] : [];
  const { code, out, err } = await playproof('check', file, '--strict', ...plugin);
  expect(code, out + err).toBe(marks.rejected ? 1 : 0);
}

async function runCommand(command) {
  const [call, file] = command.split(' > ');
  const [program, ...args] = wordsOf(call.replace(/^(npx playproof|node bin\/playproof\.js)\b/, 'playproof'));
  if (program === 'playproof') {
    if (args[0] === 'studio' || args.includes('--watch')) return undefined;
    const { code, out, err } = await playproof(...args);
    if (file) writeFileSync(file, out);
    return { code, output: out + err };
  }
  expect(call, 'Mark the block no-run').toMatch(/^(npm|npx vitest|git|cd) /);
  if (program === 'npm' && args[0] === 'run') expect(SCRIPTS).toHaveProperty([args[1]]);
  for (const path of args.filter((word) => word.endsWith('.test.ts')))
    expect(existsSync(join(ROOT, path)), path).toBe(true);
  return undefined;
}

async function runShell({ text }) {
  for (const { line, command, code, printed } of commandsIn(text)) {
    let ran;
    for (const part of command.split(' && ')) if (!ran?.code) ran = await runCommand(part);
    if (!ran) continue;
    expect(ran.code, `${line}\n${ran.output}`).toBe(code);
    for (const part of printed) expect(ran.output, line).toContain(part);
  }
}

async function runScript({ text }) {
  const body = text.replace(/^import \{(.*)\} from '(.*)';$/gm, (_, names, from) => {
    const module = from === 'playproof' ? entry : process.getBuiltinModule(from);
    expect(Object.keys(module)).toEqual(expect.arrayContaining(names.match(/\w+/g)));
    return from === 'playproof' ? '' : `const {${names}} = process.getBuiltinModule('${from}');`;
  });
  const script = new Function('console', ...Object.keys(entry), `return (async () => {${body}\n})();`);
  await script({ log: (...values) => expect(values).not.toContain(undefined) }, ...Object.values(entry));
}

function runnerFor(block) {
  const { language, text, marks } = block;
  if (marks['no-run'] || TUTORIAL.includes(block) || isForBrowser(block)) return undefined;
  if (language === 'json' || language === 'jsonc') return runJson;
  if (language === 'sh' || language === 'console' || /^\$ /.test(text)) return runShell;
  if (language === 'js') return runScript;
  if (SHOWN_ONLY.includes(language) && !/^(playproof |\{\s*")/m.test(text)) return undefined;
  return () => expect.fail('Give the block a language that is run, or mark it no-run.');
}

describe.each(PAGES)('$path', (page) => {
  const blocks = page.blocks.filter(runnerFor);

  if (blocks.length > 0)
    test('its examples do what it says', { timeout: 180_000 }, async () => {
      enterFolderFor(blocks);
      const failures = [];
      for (const block of blocks)
        try {
          if (block.marks.given) cpSync(folderOf(GIVEN[block.marks.given])(), '.', { recursive: true });
          await runnerFor(block)(block);
        } catch ({ message, actual }) {
          failures.push(`${block.place}: ${message}\n${actual ?? ''}`);
        }
      expect(failures).toEqual([]);
    });

  test('its fences are closed, and their marks known', () => {
    expect(page.prose).not.toMatch(/^\s*(```|~~~)/m);
    for (const { place, marks } of page.blocks)
      expect(MARKS, place).toEqual(expect.arrayContaining(Object.keys(marks)));
  });

  test('its links lead somewhere', () => {
    const broken = linksOf(page).filter((link) => {
      const [file, anchor] = decodeURI(link).split('#');
      const path = file ? join(dirname(page.path), file) : page.path;
      return !existsSync(path) || (anchor && path.endsWith('.md') && !anchorsOf(readPage(path)).has(anchor));
    });
    expect(broken).toEqual([]);
  });
});
