// From what a user names, a file, a folder or an installed package, to the file that a bundle starts from.
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { PathError, withPath } from '../files';
import { isFile } from '../packs';

const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];
const PACKAGE = /^(@[\w.-]+\/)?\w[\w.-]*(\/.+)?$/;

export const isAddress = (text: string): boolean => /^[a-z][a-z0-9+.-]+:\/\//i.test(text);

/** The files that a package.json offers, the best first. */
function offeredBy(folder: string): string[] {
  const flatten = (entry: unknown): string[] => {
    if (typeof entry === 'string') return [entry];
    if (typeof entry !== 'object' || entry === null) return [];
    return ['.', 'import', 'default', 'require'].flatMap((key) => flatten(Reflect.get(entry, key)));
  };
  try {
    const { exports, module, main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return [exports, module, main].flatMap(flatten);
  } catch {
    return [];
  }
}

function entryIn(folder: string, written: string): string {
  const stems = ['index', 'plugin', basename(folder), 'src/index'];
  const names = [...offeredBy(folder), ...stems].flatMap((stem) => ['', ...ENDINGS].map((end) => stem + end));
  const entry = names.map((name) => join(folder, name)).find(isFile);
  if (entry) return entry;
  throw new PathError(
    `Cannot read the plugin ${written}: the folder has no index.ts, plugin.ts or ${basename(folder)}.ts, ` +
      'nor a package.json whose "main" is there. Name the file itself.',
  );
}

/** Undefined for what can only be a package. Throws a PathError for a path that cannot be read. */
export function entryFileOf(written: string, fromFolder: string): string | undefined {
  if (isAddress(written))
    throw new PathError(
      `Cannot read the plugin ${written}: Playproof fetches nothing. Download it, read it, and name the file.`,
    );
  const path = resolve(fromFolder, written);
  if (!existsSync(path) && !isAbsolute(written) && PACKAGE.test(written)) return undefined;
  const stats = withPath('read', `the plugin ${written}`, () => statSync(path));
  const entry = stats.isDirectory() ? entryIn(path, written) : path;
  if (!isFile(entry) || !ENDINGS.some((ending) => entry.endsWith(ending)))
    throw new PathError(`Cannot read the plugin ${written}: it is not a .ts or a .js file.`);
  withPath('read', `the plugin ${written}`, () => accessSync(entry, constants.R_OK));
  return entry;
}
