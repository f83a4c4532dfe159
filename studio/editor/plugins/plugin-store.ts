import { create } from 'zustand';
import type { PluginFault } from '../../engine/plugin/fault';
import type { LoadedPlugin } from '../../engine/plugin/module';

/** What is saved of a plugin. */
export interface PluginFile {
  /** Names it in this workspace for good. */
  key: string;
  /** Its name, or its path in the pack's folder. The ending says whether it is TypeScript. */
  file: string;
  text: string;
  isOn: boolean;
  /** The name that it last loaded under. It holds that name while it is on, and is known by it while it is off. */
  name?: string;
  /** Where this very text is published, so that a link can name it. */
  published?: { url: string; hash: string };
  /** Set for one that a folder bundled from several files: it is edited there. */
  isBundled?: boolean;
}

export interface StudioPlugin extends PluginFile {
  /** The last text that loaded. It stays in use while a later one is broken. */
  loaded?: LoadedPlugin;
  /** Why the present text does not load. */
  fault?: PluginFault;
  isLoading: boolean;
}

export interface PluginState {
  plugins: StudioPlugin[];
  /** The keys of those that storage refused. */
  unsaved: string[];
  /** Whether a write to storage is under way. */
  isWriting: boolean;
  isManagerOpen: boolean;
  /** The key of the one that is open in the workbench. */
  editing: string | undefined;
}

export const usePlugins = create<PluginState>(() => ({
  plugins: [],
  unsaved: [],
  isWriting: false,
  isManagerOpen: false,
  editing: undefined,
}));

export const showManager = (isManagerOpen: boolean): void => usePlugins.setState({ isManagerOpen });

export const pluginAt = (key: string): StudioPlugin | undefined =>
  usePlugins.getState().plugins.find((plugin) => plugin.key === key);

/** Changes the store alone: `actions.ts` also saves and loads. */
export const patchPlugin = (key: string, change: Partial<StudioPlugin>): void =>
  usePlugins.setState(({ plugins }) => ({
    plugins: plugins.map((plugin) => (plugin.key === key ? { ...plugin, ...change } : plugin)),
  }));

/** The plugin that is on under a name, leaving one out. */
export const holderOf = (name: string | undefined, exceptKey?: string): StudioPlugin | undefined =>
  usePlugins
    .getState()
    .plugins.find(
      (other) => other.key !== exceptKey && other.isOn && name !== undefined && other.name === name,
    );
