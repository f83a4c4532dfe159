import type { PluginFile } from './plugin-store';

/** Where the pack's plugins are kept. */
export interface PluginStorage {
  read(): PluginFile[] | Promise<PluginFile[]>;
  /** Throws or rejects when it cannot. Writing nothing removes the plugin. */
  write(key: string, plugin: PluginFile | undefined): void | Promise<void>;
  /** Calls back when something else has changed them, and they are then read again. Returns the way to stop. */
  watch(onChange: () => void): () => void;
}
