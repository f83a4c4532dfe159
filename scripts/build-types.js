// Writes the package's declarations to dist/types.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = 'dist/types';
rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});

// Under `moduleResolution: nodenext`, an import with no extension silently types everything as `any`.
for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.d.ts'))) {
  const path = join(folder, name);
  writeFileSync(
    path,
    readFileSync(path, 'utf8')
      // A stylesheet is not in the package, and a declaration has no use for one.
      .replace(/^import '.*\.css';\n/gm, '')
      .replace(/((?:from |import\()['"]\.\.?\/[^'"]+)(['"])/g, '$1.js$2'),
  );
}
