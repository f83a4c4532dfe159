// Bundles the command line and the package's entries into dist/node.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const ENTRIES = {
  cli: 'studio/cli/main.ts',
  index: 'studio/index.ts',
  plugin: 'studio/plugin.ts',
  worker: 'studio/cli/worker.ts',
  watchdog: 'studio/hosts/node/jobs/watchdog.ts',
};
const outputFolder = join(root, 'dist/node');
/** What the bundles were made from. It is outside dist/node, so that it is not published. */
const stampFile = join(root, 'dist/node-inputs.json');

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.ctimeMs;

/** Another run may be reading the file, or writing it too: each sees a whole one. */
function writeWhole(path, contents) {
  const draft = join(root, 'dist', `.${process.pid}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

export function isStale() {
  const outputs = Object.keys(ENTRIES).map((name) => join(outputFolder, `${name}.js`));
  if (![stampFile, ...outputs].every(existsSync)) return true;
  const stamps = JSON.parse(readFileSync(stampFile, 'utf8'));
  return Object.entries(stamps).some(([path, time]) => changedAt(path) !== time);
}

/** `FILE?raw` is that file's text, as it is in Vite. */
export const rawText = {
  name: 'raw-text',
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace(/\?raw$/, '')),
      pluginData: 'raw',
    }));
    build.onLoad({ filter: /[\\/]templates[\\/]/ }, ({ path, pluginData }) =>
      pluginData === 'raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

export async function buildNode() {
  const { build } = await import('esbuild');
  const startedAt = Date.now();
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir: outputFolder,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    packages: 'external',
    // Inlines constants, which the simulation's hot loop needs.
    minifySyntax: true,
    metafile: true,
    plugins: [rawText],
    write: false,
    logLevel: 'silent',
  });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
  // A file that was saved during the build may not be in it.
  const stampOf = (path) => (changedAt(path) <= startedAt ? changedAt(path) : null);
  const inputs = [...Object.keys(metafile.inputs), 'scripts/build-node.js', 'tsconfig.json'];
  writeWhole(stampFile, JSON.stringify(Object.fromEntries(inputs.map((path) => [path, stampOf(path)]))));
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await buildNode();
