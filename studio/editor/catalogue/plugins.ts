// Loads the plugins that Storybook was started with, into the studio's own sandbox.
import listed from 'virtual:listed-plugins';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { messageOf } from '../../engine/wording';
import { setActivePlugins } from '../../hosts/browser/plugins/active';
import { loadPlugin } from '../../hosts/browser/plugins/load';

/** One sentence for each that is left out. */
export const pluginFailures: string[] = [];

const loaded: LoadedPlugin[] = [];
for (const { file, code, failure } of listed) {
  try {
    if (code === undefined) throw new Error(failure);
    const plugin = await loadPlugin(file, code);
    const { name } = plugin.info;
    if (loaded.some(({ info }) => info.name === name)) throw new Error(`Another plugin is named "${name}".`);
    loaded.push(plugin);
  } catch (thrown) {
    pluginFailures.push(`${file}: ${messageOf(thrown)}`);
  }
}
setActivePlugins(loaded);
