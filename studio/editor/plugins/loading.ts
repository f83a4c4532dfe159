// From a plugin's text to its `loaded` or its `fault`. It is fetched with the first plugin.
import { nameTaken } from '../../engine/plugin/check-info';
import { faultIn, type PluginFault } from '../../engine/plugin/fault';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { messageOf } from '../../engine/wording';
import { loadPlugin } from '../../hosts/browser/plugins/load';
import { holderOf, patchPlugin, pluginAt, usePlugins, type StudioPlugin } from './plugin-store';
import { savePlugin } from './saving';

const running = new Set<string>();

function admit({ key, file, name, loaded: before }: StudioPlugin, fresh: LoadedPlugin): void {
  // The same object for the same code, so that nothing is worked out again.
  const loaded = before?.hash === fresh.hash && before.module.file === fresh.module.file ? before : fresh;
  const holder = holderOf(loaded.info.name, key);
  if (holder)
    return patchPlugin(key, { isLoading: false, fault: nameTaken(loaded.info.name, file, holder.file) });
  patchPlugin(key, { isLoading: false, fault: undefined, loaded, name: loaded.info.name });
  if (name !== loaded.info.name) savePlugin(key);
}

const faultOf = (failure: unknown, file: string): PluginFault =>
  faultIn(failure) ?? {
    code: 'plugin/invalid',
    plugin: file,
    deed: `could not be run: ${messageOf(failure)}`,
  };

/** One run at a time for each plugin, so that typing starts no crowd of sandboxes. */
async function load({ key, file, text }: StudioPlugin): Promise<void> {
  running.add(key);
  const outcome = await loadPlugin(file, text).catch((failure: unknown) => faultOf(failure, file));
  running.delete(key);
  const now = pluginAt(key);
  if (!now?.isLoading || now.text !== text || now.file !== file) return follow();
  if ('info' in outcome) admit(now, outcome);
  else patchPlugin(key, { isLoading: false, fault: outcome });
}

function follow(): void {
  const { plugins } = usePlugins.getState();
  for (const plugin of plugins) if (plugin.isLoading && !running.has(plugin.key)) void load(plugin);
}

const namesHeld = (plugins: StudioPlugin[]): string[] =>
  plugins.flatMap(({ isOn, name }) => (isOn && name ? [name] : []));

/** A plugin that was refused a name gets it once it is free. */
function retryRefused(plugins: StudioPlugin[], before: StudioPlugin[]): void {
  const freed = namesHeld(before).filter((name) => !namesHeld(plugins).includes(name));
  for (const { key, isOn, fault } of plugins)
    if (isOn && fault?.code === 'plugin/name-taken' && freed.includes(fault.plugin))
      patchPlugin(key, { isLoading: true });
}

/** From now on, loads every plugin that is marked `isLoading`. */
export function startLoading(): void {
  usePlugins.subscribe(({ plugins }, before) => {
    if (plugins === before.plugins) return;
    follow();
    retryRefused(plugins, before.plugins);
  });
  follow();
}
