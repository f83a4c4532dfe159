// Every change to the pack's plugins. Each is saved at once, and loaded if it is on.
import { messageOf } from '../../engine/wording';
import { newDraftKey } from '../workspace/draft-key';
import {
  holderOf,
  patchPlugin,
  pluginAt,
  usePlugins,
  type PluginFile,
  type StudioPlugin,
} from './plugin-store';
import { isUnwritten, saveIn, savePlugin } from './saving';
import type { PluginStorage } from './storage';

export type { PluginStorage };

let loader: Promise<void> | undefined;

function fetchLoader(): void {
  if (!usePlugins.getState().plugins.some(({ isLoading }) => isLoading)) return;
  loader ??= import('./loading').then(
    ({ startLoading }) => startLoading(),
    (failure: unknown) => {
      loader = undefined;
      const deed = `could not be run: ${messageOf(failure)}`;
      for (const { key, file, isLoading } of usePlugins.getState().plugins)
        if (isLoading)
          patchPlugin(key, { isLoading: false, fault: { code: 'plugin/invalid', plugin: file, deed } });
    },
  );
}

function change(key: string, patch: Partial<StudioPlugin>): void {
  if (!pluginAt(key)) return;
  patchPlugin(key, patch);
  savePlugin(key);
  fetchLoader();
}

/** Adds one that was removed, as it was. */
export function restorePlugin(plugin: PluginFile): void {
  if (pluginAt(plugin.key)) return;
  const name = plugin.isOn && holderOf(plugin.name) ? undefined : plugin.name;
  const restored = { ...plugin, name, loaded: undefined, fault: undefined, isLoading: plugin.isOn };
  usePlugins.setState(({ plugins }) => ({ plugins: [...plugins, restored] }));
  savePlugin(plugin.key);
  fetchLoader();
}

/** Returns its key. */
export function addPlugin(file: string, text: string): string {
  const key = `${Date.now().toString(36)}-${newDraftKey()}`;
  restorePlugin({ key, file, text, isOn: true });
  return key;
}

const unlist = (key: string): void =>
  usePlugins.setState(({ plugins }) => ({ plugins: plugins.filter((plugin) => plugin.key !== key) }));

export function removePlugin(key: string): void {
  unlist(key);
  savePlugin(key);
}

/** Returns its new key. */
export function renamePlugin(key: string, file: string): string {
  const { text, published } = pluginAt(key)!;
  // First, or the new one would find its name taken. It leaves storage last, so that a tab closed meanwhile loses nothing.
  unlist(key);
  const renamed = addPlugin(file, text);
  if (published) setPublished(renamed, published);
  savePlugin(key);
  return renamed;
}

/** One that is off is not run. `published` stays: its hash tells that it is of another text. */
export function setPluginText(key: string, text: string): void {
  const plugin = pluginAt(key);
  if (plugin && plugin.text !== text) change(key, { text, isLoading: plugin.isOn });
}

export function switchPlugin(key: string, isOn: boolean): void {
  const plugin = pluginAt(key);
  if (!plugin || plugin.isOn === isOn) return;
  const isDisplaced = isOn && holderOf(plugin.name, key);
  change(key, {
    isOn,
    isLoading: isOn,
    fault: undefined,
    ...(isDisplaced && { name: undefined, loaded: undefined }),
  });
}

export const setPublished = (key: string, published: PluginFile['published']): void =>
  change(key, { published });

function takeIn(stored: PluginFile[]): void {
  const taken = stored.flatMap((theirs): StudioPlugin[] => {
    const ours = pluginAt(theirs.key);
    if (isUnwritten(theirs.key)) return ours ? [ours] : [];
    const isSame = ours?.text === theirs.text && ours.file === theirs.file && ours.isOn === theirs.isOn;
    const isLoading = isSame ? ours.isLoading : theirs.isOn;
    return [{ ...ours, published: undefined, ...theirs, name: ours?.name ?? theirs.name, isLoading }];
  });
  const added = usePlugins
    .getState()
    .plugins.filter(({ key }) => isUnwritten(key) && !stored.some((theirs) => theirs.key === key));
  usePlugins.setState({ plugins: [...taken, ...added] });
  fetchLoader();
}

let stopKeeping: (() => void) | undefined;

/** Takes the plugins of `storage` in place of any others, and follows it. Resolves once they are listed. */
export function keepPluginsIn(storage: PluginStorage): Promise<void> {
  stopKeeping?.();
  let turn = 0;
  async function read(): Promise<void> {
    const mine = ++turn;
    const stored = await storage.read();
    if (mine === turn) takeIn(stored);
  }
  const stopWatching = storage.watch(() => void read());
  stopKeeping = () => {
    turn++;
    stopWatching();
  };
  saveIn(storage);
  return read();
}
