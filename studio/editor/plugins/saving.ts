import { pluginAt, usePlugins, type PluginFile } from './plugin-store';
import type { PluginStorage } from './storage';

let storage: PluginStorage | undefined;
/** The last write of each plugin that has one under way. */
const writes = new Map<string, Promise<void>>();

export const fileOf = ({ key, file, text, isOn, name, published, isBundled }: PluginFile): PluginFile => ({
  ...{ key, file, text, isOn },
  ...{ name, published, isBundled },
});

export const saveIn = (next: PluginStorage): void => void (storage = next);

/** Whether storage is behind the studio, so that what it says of this plugin is not to be taken. */
export const isUnwritten = (key: string): boolean =>
  writes.has(key) || usePlugins.getState().unsaved.includes(key);

function noteSaved(key: string, isSaved: boolean): void {
  const { unsaved } = usePlugins.getState();
  if (unsaved.includes(key) !== isSaved) return;
  usePlugins.setState({ unsaved: isSaved ? unsaved.filter((each) => each !== key) : [...unsaved, key] });
}

function write(key: string): void {
  const plugin = pluginAt(key);
  const attempt = async (): Promise<void> => storage?.write(key, plugin && fileOf(plugin));
  const finish = (isSaved: boolean): void => {
    if (writes.get(key) !== writing) return;
    writes.delete(key);
    noteSaved(key, isSaved || !plugin);
    usePlugins.setState({ isWriting: writes.size > 0 });
  };
  const writing: Promise<void> = attempt().then(
    () => finish(true),
    () => finish(false),
  );
  writes.set(key, writing);
  usePlugins.setState({ isWriting: true });
}

/** Those that were refused before are tried again, since this change may have made room. */
export const savePlugin = (key: string): void =>
  new Set([key, ...usePlugins.getState().unsaved]).forEach(write);
