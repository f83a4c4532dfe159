// Vitest reads every import through a getter, which makes the simulation and the painter several times slower than
// they are in a bundle. So the tests that run them are bundled first, as the product is. They cannot mock modules.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { rawText } from '../build-node.js';

const BUNDLED =
  /^\/(?:plugins|bench|studio\/cli|studio\/engine\/(?:level|plugin|repair|solver|theme))\/.*\.test\.ts$/;

let folder;
let count = 0;

/** Under node_modules, Vitest leaves a file to Node, and does not spend a second transforming it again. */
function nextFile() {
  if (!folder) {
    const cache = join(process.cwd(), 'node_modules/.cache');
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, 'tests-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  }
  return join(folder, `${++count}.mjs`);
}

export const bundledTests = () => ({
  name: 'playproof:bundled-tests',
  enforce: 'pre',
  async load(id) {
    if (!BUNDLED.test(id.slice(process.cwd().length))) return undefined;
    const outfile = nextFile();
    const { metafile } = await build({
      entryPoints: [id],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      minifySyntax: true,
      define: { 'import.meta.url': JSON.stringify(pathToFileURL(id).href) },
      sourcemap: 'linked',
      sourcesContent: false,
      metafile: true,
      plugins: [rawText],
    });
    Object.keys(metafile.inputs).forEach((path) => this.addWatchFile(path));
    return `import ${JSON.stringify(outfile)};`;
  },
});
