// Bundles the engine as the text of one classic script: the sandbox can fetch nothing, so the page hands it over.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { ROOT } from './evaluate.ts';

const ID = 'virtual:sandbox-engine';
const EXPORTERS_ID = 'virtual:exporters-module';
const ENTRY = 'studio/hosts/browser/plugins/inside/main.ts';

export const inlineFonts: EsbuildPlugin = {
  name: 'inline-fonts',
  setup(bundler) {
    bundler.onResolve({ filter: /\.woff\?inline$/ }, ({ path }) => ({ path, namespace: 'font' }));
    bundler.onLoad({ filter: /./, namespace: 'font' }, async ({ path }) => {
      const file = createRequire(join(ROOT, 'package.json')).resolve(path.replace('?inline', ''));
      return { contents: `data:font/woff;base64,${await readFile(file, 'base64')}`, loader: 'text' };
    });
  },
};

/** A module whose default export is the script, and the files that it was made from. */
async function bundleEngine(): Promise<{ code: string; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [ENTRY],
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    // The source is modules, and means what it does only in strict mode.
    banner: { js: '"use strict";' },
    write: false,
    metafile: true,
    plugins: [inlineFonts],
  });
  return {
    code: `export default ${JSON.stringify(outputFiles[0].text)};`,
    sources: Object.keys(metafile.inputs).flatMap((path) =>
      path.startsWith('font:') ? [] : resolve(ROOT, path),
    ),
  };
}

/** The built-in exporters as a `PluginModule`, which the studio sends to the sandbox only to export. */
async function bundleExporters(): Promise<{ code: string; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: "export { exporters as default } from './plugins/exporters';", resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'cjs',
    target: 'es2022',
    external: ['playproof/plugin'],
    write: false,
    metafile: true,
  });
  return {
    code: `export default ${JSON.stringify({ file: 'built-in-exporters', code: outputFiles[0].text })};`,
    sources: Object.keys(metafile.inputs).flatMap((path) => (path === '<stdin>' ? [] : resolve(ROOT, path))),
  };
}

export function sandboxEngine(): Plugin {
  return {
    name: 'playproof:sandbox-engine',
    resolveId: (id) => (id === ID || id === EXPORTERS_ID ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${ID}` && id !== `\0${EXPORTERS_ID}`) return undefined;
      const { code, sources } = await (id === `\0${ID}` ? bundleEngine() : bundleExporters());
      sources.forEach((path) => this.addWatchFile(path));
      return { code, map: { mappings: '' } };
    },
  };
}

/** For a page that is one file. Its policy must allow `script-src 'unsafe-inline' blob:` and `worker-src blob:`. */
export const sandboxEngineInline: EsbuildPlugin = {
  name: 'sandbox-engine',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^${ID}$`) }, ({ path }) => ({
      path,
      namespace: 'sandbox-engine',
    }));
    bundler.onLoad({ filter: /./, namespace: 'sandbox-engine' }, async () => ({
      contents: (await bundleEngine()).code,
    }));
  },
};
