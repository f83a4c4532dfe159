// Runs a TypeScript script bundled as the command line is, so that benchmarks time the code that ships.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { rawText } from './build-node.js';

// Neither a benchmark nor a conformance run may touch the user's cache, or be served by it.
process.env.PLAYPROOF_CACHE = 'off';

const [entry] = process.argv.splice(2, 1);
const output = new URL(`../dist/scripts/${basename(entry, '.ts')}.js`, import.meta.url);

await build({
  entryPoints: [entry],
  outfile: fileURLToPath(output),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  // Node cannot see the names that its CommonJS build exports, so its module is bundled.
  alias: { gifenc: './node_modules/gifenc/dist/gifenc.esm.js' },
  // Inlines constants. Bundling turns them into variables, which V8 would load on every use in the hot loop.
  minifySyntax: true,
  plugins: [rawText],
});
await import(output.href);
