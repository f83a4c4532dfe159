import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { nodePaintHost } from '../../studio/hosts/node/paint-host';
import { loadPluginEngine, type PluginEngine } from '../../studio/hosts/plugin-engine';
import type { PluginFactory } from '../../studio/engine/plugin/module';

const read = (path: string): string => readFileSync(`plugins/examples/${path}`, 'utf8');

export const documentAt = (path: string): any => JSON.parse(read(path));

/** Loads examples as a third party's are: compiled alone, admitted and guarded. */
export function engineWith(...names: string[]): PluginEngine {
  const modules = names.map((name) => {
    const { code } = transformSync(read(`${name}/${name}.ts`), { loader: 'ts', format: 'cjs' });
    return {
      file: `${name}.ts`,
      factory: new Function('require', 'exports', 'module', code) as PluginFactory,
    };
  });
  return loadPluginEngine(modules, { paintHost: nodePaintHost, breathe: async () => {} });
}
