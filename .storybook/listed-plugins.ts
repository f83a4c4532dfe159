// Bundles the plugins that PLAYPROOF_PLUGINS names, for the galleries. They run only in the browser's sandbox.
import { join, resolve } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { ROOT } from '../scripts/vite/evaluate.ts';

type Bundler = typeof import('../studio/hosts/node/plugins/bundle');

const NAME = 'virtual:listed-plugins';
const ID = `\0${NAME}`;
const listed = (process.env.PLAYPROOF_PLUGINS ?? '').split(',').flatMap((name) => name.trim() || []);
/** npm runs a script in the project's root, wherever it was typed. */
const fromFolder = process.env.INIT_CWD ?? process.cwd();

export function listedPlugins(): Plugin {
  let bundler: Promise<{ module: Bundler }> | undefined;
  return {
    name: 'playproof:listed-plugins',
    resolveId: (name) => (name === NAME ? ID : undefined),
    async load(id) {
      if (id !== ID) return undefined;
      const plugins = listed.map(async (file) => {
        bundler ??= runnerImport<Bundler>(join(ROOT, 'studio/hosts/node/plugins/bundle.ts'));
        try {
          const { module, inputs } = await (await bundler).module.bundlePlugin(file, fromFolder);
          for (const input of inputs) this.addWatchFile(input);
          return { file, code: module.code };
        } catch (thrown) {
          const { message, fault } = thrown as Error & { fault?: { at?: { file: string } } };
          if (fault?.at) this.addWatchFile(resolve(fault.at.file));
          return { file, failure: message };
        }
      });
      return `export default ${JSON.stringify(await Promise.all(plugins))};`;
    },
  };
}
