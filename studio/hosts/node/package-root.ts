import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : rootAbove(dirname(folder));

/** This file lies at one depth as source, and at another once bundled. */
export const inPackage = (...path: string[]): string =>
  join(rootAbove(dirname(fileURLToPath(import.meta.url))), ...path);
