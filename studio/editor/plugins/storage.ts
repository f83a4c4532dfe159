import { itemStorage } from '../../hosts/browser/drafts';
import type { PluginFile } from './plugin-store';

/** Where the pack's plugins are kept. */
export interface PluginStorage {
  read(): PluginFile[] | Promise<PluginFile[]>;
  /** Throws or rejects when it cannot. Writing nothing removes the plugin. */
  write(key: string, plugin: PluginFile | undefined): void | Promise<void>;
  /** Calls back when something else has changed them, and they are then read again. Returns the way to stop. */
  watch(onChange: () => void): () => void;
}

const PREFIX = 'playproof:1:plugin:';

function parsePlugin(key: string, item: string): PluginFile {
  try {
    const { file, text, isOn, name, published } = JSON.parse(item) as PluginFile;
    const isPublished = typeof published?.url === 'string' && typeof published.hash === 'string';
    if (typeof file === 'string' && typeof text === 'string')
      return {
        ...{ key, file, text, isOn: isOn === true },
        name: typeof name === 'string' ? name : undefined,
        published: isPublished ? published : undefined,
      };
  } catch {
    // Handled below.
  }
  // A damaged item may still hold someone's work, so it is shown as it is.
  return { key, file: 'damaged.ts', text: item, isOn: false };
}

/** One item each in localStorage, beside the drafts. Keys begin with the time, so they sort as they were added. */
export function browserPlugins(): PluginStorage {
  const items = itemStorage(PREFIX);
  return {
    read: () =>
      items
        .keys()
        .sort()
        .map((key) => parsePlugin(key, items.read(key) ?? '')),
    write: (key, plugin) => items.write(key, plugin && JSON.stringify(plugin)),
    watch(onChange) {
      const hear = ({ key }: StorageEvent): void => void (key?.startsWith(PREFIX) && onChange());
      addEventListener('storage', hear);
      return () => removeEventListener('storage', hear);
    },
  };
}
