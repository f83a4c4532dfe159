import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : rootAbove(dirname(folder));

/** This file lies at one depth as source, and at another once bundled. */
export const inPackage = (...path: string[]): string =>
  join(rootAbove(dirname(fileURLToPath(import.meta.url))), ...path);

/** As a text editor's settings in `folder` would write it: relative, unless it is on another drive. */
export function pathFrom(folder: string, file: string): string {
  const path = relative(realpathSync(folder), file);
  return (isAbsolute(path) || path.startsWith('..') ? path : `.${sep}${path}`).split(sep).join('/');
}
