// Vitest reads every import through a getter, which makes the simulation and the painter several times slower than
// they are in a bundle. So the tests that run them are bundled first, as the product is. They cannot mock modules.
import { build } from 'esbuild';
import { rawText } from '../build-node.js';

const BUNDLED =
  /^\/(?:plugins|bench|studio\/cli|studio\/engine\/(?:level|plugin|repair|solver|theme))\/.*\.test\.ts$/;

export const bundledTests = () => ({
  name: 'playproof:bundled-tests',
  enforce: 'pre',
  async load(id) {
    if (!BUNDLED.test(id.slice(process.cwd().length))) return undefined;
    const { outputFiles, metafile } = await build({
      entryPoints: [id],
      outfile: id.replace(/\.ts$/, '.js'),
      bundle: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      minifySyntax: true,
      sourcemap: 'external',
      metafile: true,
      plugins: [rawText],
      write: false,
    });
    Object.keys(metafile.inputs).forEach((path) => this.addWatchFile(path));
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
});
