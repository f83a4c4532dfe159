// Makes one module of a plugin and all that it imports. None of its code runs here.
import { readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import { decodeText } from '../../../engine/document/decode';
import { PluginError } from '../../../engine/plugin/fault';
import { hashOf } from '../../../engine/plugin/hash';
import type { PluginModule } from '../../../engine/plugin/module';
import { PathError } from '../files';
import { entryFileOf, isAddress } from './locate';

export interface PluginBundle {
  module: PluginModule;
  /** Of the module's code, so of all that would run, wherever its folder lies. */
  hash: string;
  /** The absolute path of every file in it. */
  inputs: string[];
  /** The absolute path of the one that it starts from. */
  entry: string;
  /** As JSON. Its sources are paths from the folder of `entry`. */
  sourceMap: string;
}

const API = 'playproof/plugin';

/** From the working folder, if it is inside. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  return near.split(sep)[0] === '..' || isAbsolute(near) ? path : near;
}

const onlyTheApi: Plugin = {
  name: 'only-the-api',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (path === API) return { path, external: true };
      if (kind === 'entry-point') return undefined;
      const isOutside = isBuiltin(path) || isAddress(path) || /^(\/\/|playproof(\/|$))/.test(path);
      const text = `It imports "${path}". A plugin runs in browsers too, with only "${API}" and what is bundled with it`;
      return isOutside ? { errors: [{ text }] } : undefined;
    });
  },
};

/** esbuild takes every file for UTF-8. One that is not is read as a document would be. */
const asSaved: Plugin = {
  name: 'as-saved',
  setup(build) {
    build.onLoad({ filter: /\.([cm]?[jt]s|json)$/, namespace: 'file' }, ({ path }) => {
      const { text, encoding } = decodeText(readFileSync(path));
      return text && encoding !== 'utf-8' ? { contents: text, loader: 'default' } : undefined;
    });
  },
};

/** By esbuild's rules, which know packages that offer only ES modules. */
async function packageEntry(name: string, fromFolder: string): Promise<string> {
  const { build } = await import('esbuild');
  let found = '';
  const finder: Plugin = {
    name: 'find-package',
    setup(probe) {
      probe.onStart(async () => {
        const options = { kind: 'import-statement', resolveDir: resolve(fromFolder) } as const;
        found = (await probe.resolve(name, options)).path;
      });
    },
  };
  await build({ ...RESOLVING, stdin: { contents: '' }, plugins: [finder] });
  if (isAbsolute(found)) return found;
  throw new PathError(`Cannot read the plugin ${name}: there is no such file, folder or installed package.`);
}

const RESOLVING = {
  bundle: true,
  write: false as const,
  logLevel: 'silent' as const,
  platform: 'neutral' as const,
  mainFields: ['module', 'main'],
  // A tsconfig.json that happens to lie above it would change its code, and so its hash.
  tsconfigRaw: {},
};

function compileError({ text, location }: Message, file: string, folder: string): PluginError {
  const at = location && {
    file: shownPath(resolve(folder, location.file)),
    line: location.line,
    column: location.column + 1,
  };
  const deed = `does not compile: ${text.replace(/\.$/, '')}`;
  return new PluginError({ code: 'plugin/invalid', plugin: file, deed, ...(at && { at }) });
}

/** Rejects with a PathError if it cannot be found or read, and with a PluginError if it does not compile. */
export async function bundlePlugin(pathOrPackage: string, fromFolder: string): Promise<PluginBundle> {
  const entry = realpathSync(
    entryFileOf(pathOrPackage, fromFolder) ?? (await packageEntry(pathOrPackage, fromFolder)),
  );
  const [file, folder] = [shownPath(entry), dirname(entry)];
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    ...RESOLVING,
    entryPoints: [entry],
    absWorkingDir: folder,
    outfile: 'playproof-bundle.js',
    format: 'cjs',
    target: 'es2022',
    // What is imported by a computed name then meets the host's `require`, which refuses it.
    supported: { 'dynamic-import': false },
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    plugins: [onlyTheApi, asSaved],
  }).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? compileError(failure.errors[0], file, folder) : failure;
  });
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  const code = textOf('.js');
  return {
    module: { file, code },
    hash: hashOf(code),
    inputs: Object.keys(metafile.inputs).map((input) => resolve(folder, input)),
    entry,
    sourceMap: textOf('.js.map'),
  };
}
