// Bundles the plugins that PLAYPROOF_PLUGINS names, for the galleries. They run only in the browser's sandbox.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import type { PluginError } from '../studio/engine/plugin/fault.ts';
import { ROOT } from '../scripts/vite/evaluate.ts';

type Bundler = typeof import('../studio/hosts/node/plugins/bundle.ts');

const NAME = 'virtual:listed-plugins';
const ID = `\0${NAME}`;
const listed = (process.env.PLAYPROOF_PLUGINS ?? '').split(',').flatMap((name) => name.trim() || []);
/** npm runs a script in the project's root, wherever it was typed. */
const fromFolder = process.env.INIT_CWD ?? process.cwd();

/** Vite's config cannot import our source. It goes by way of a file, from which its packages can be found. */
async function loadBundler(): Promise<Bundler> {
  const outfile = join(ROOT, 'node_modules/.cache/playproof/bundler.mjs');
  const entryPoints = [join(ROOT, 'studio/hosts/node/plugins/bundle.ts')];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });
  return import(pathToFileURL(outfile).href);
}

export function listedPlugins(): Plugin {
  return {
    name: 'playproof:listed-plugins',
    resolveId: (name) => (name === NAME ? ID : undefined),
    async load(id) {
      if (id !== ID) return undefined;
      if (listed.length === 0) return 'export default [];';
      const { bundlePlugin } = await loadBundler();
      const plugins = listed.map(async (file) => {
        try {
          const { module, inputs } = await bundlePlugin(file, fromFolder);
          for (const input of inputs) this.addWatchFile(input);
          return { file, code: module.code };
        } catch (thrown) {
          const { message, fault } = thrown as Partial<PluginError>;
          if (fault?.at) this.addWatchFile(resolve(fault.at.file));
          return { file, failure: message };
        }
      });
      return `export default ${JSON.stringify(await Promise.all(plugins))};`;
    },
  };
}
