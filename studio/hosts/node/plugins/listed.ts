// The plugins that a pack lists, bundled and not yet run.
import { faultIn, type PluginFault } from '../../../engine/plugin/fault';
import type { PackPlugin } from '../../../engine/registry/pack-schema';
import { PathError } from '../files';
import type { FolderPack } from '../packs';
import { bundlePlugin, type PluginBundle } from './bundle';

export interface ListedPlugin extends PackPlugin {
  /** Of its entry in pack.json. */
  pointer: string;
}

/** With a `path`, it has one of these three. */
export interface BundledListing extends ListedPlugin {
  bundle?: PluginBundle;
  /** It does not compile. */
  fault?: PluginFault;
  /** Why its path cannot be read. */
  unreadable?: string;
}

export const listedPlugins = (folderPack: FolderPack | undefined): ListedPlugin[] =>
  (folderPack?.pack?.plugins ?? []).map((entry, index) => ({
    ...(typeof entry === 'string' ? { path: entry } : entry),
    pointer: `/plugins/${index}`,
  }));

async function bundleListing(listed: ListedPlugin, folder: string): Promise<BundledListing> {
  if (listed.path === undefined) return listed;
  try {
    return { ...listed, bundle: await bundlePlugin(listed.path.replaceAll('\\', '/'), folder) };
  } catch (failure) {
    if (failure instanceof PathError) return { ...listed, unreadable: failure.message };
    const fault = faultIn(failure);
    if (!fault) throw failure;
    return { ...listed, fault };
  }
}

export const bundleListed = (folderPack: FolderPack): Promise<BundledListing[]> =>
  Promise.all(listedPlugins(folderPack).map((listed) => bundleListing(listed, folderPack.folder)));
