// Gives the workbench the declarations of `playproof/plugin`, made from its source.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const NAME = 'virtual:plugin-types';
const ID = `\0${NAME}`;
const CACHE = join(ROOT, 'node_modules/.cache/playproof/plugin-types.json');
/** What decides the declarations, beside their sources. */
const TOOLS = ['scripts/vite/plugin-types.ts', 'node_modules/typescript/package.json'];

interface Declarations {
  /** The text of each, by its path under `studio`. */
  files: Record<string, string>;
  /** From the root. */
  sources: string[];
  hash: string;
}

function hashOf(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of [...TOOLS, ...sources].map((source) => join(ROOT, source)))
    hash.update(existsSync(path) ? readFileSync(path) : '').update('\0');
  return hash.digest('hex');
}

function cached(): Declarations | undefined {
  try {
    const declarations: Declarations = JSON.parse(readFileSync(CACHE, 'utf8'));
    return declarations.hash === hashOf(declarations.sources) ? declarations : undefined;
  } catch {
    return undefined;
  }
}

async function declare(): Promise<Declarations> {
  const { default: ts } = await import('typescript');
  const studio = join(ROOT, 'studio');
  const program = ts.createProgram([join(studio, 'plugin.ts')], {
    ...{ strict: true, declaration: true, emitDeclarationOnly: true, noCheck: true },
    ...{ lib: ['lib.es2023.d.ts'], types: [], target: ts.ScriptTarget.ES2022 },
    ...{ module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler },
  });
  const files: Declarations['files'] = {};
  const { diagnostics } = program.emit(undefined, (path, text) => {
    files[normalizePath(relative(studio, path))] = text;
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  const sources = program
    .getSourceFiles()
    .filter(({ isDeclarationFile }) => !isDeclarationFile)
    .map(({ fileName }) => relative(ROOT, fileName));
  const declarations = { files, sources, hash: hashOf(sources) };
  // By way of another name, since two builds may run at once.
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.${process.pid}`, JSON.stringify(declarations));
  renameSync(`${CACHE}.${process.pid}`, CACHE);
  return declarations;
}

export function pluginTypes(): Plugin {
  return {
    name: 'playproof:plugin-types',
    resolveId: (name) => (name === NAME ? ID : undefined),
    async load(id) {
      if (id !== ID) return undefined;
      const { files, sources } = cached() ?? (await declare());
      for (const source of sources) this.addWatchFile(join(ROOT, source));
      return `export default ${JSON.stringify(files)};`;
    },
  };
}
