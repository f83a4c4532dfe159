// The trusted plugins that published documents name.
import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { decodeLink } from '../../engine/document/link';
import { isAddress } from '../../engine/plugin/address';
import type { PluginAddress, PluginModule } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { ExportedFile } from '../../engine/registry/exporter';
import { readBytes } from '../../hosts/node/files';
import type { Entry } from '../../hosts/node/gather';
import type { PluginBundle } from '../../hosts/node/plugins/bundle';
import { listedPlugins } from '../../hosts/node/plugins/listed';
import type { PluginSession } from '../../hosts/node/plugins/session';
import { PublishError } from '../../publish/publication';
import { isAstray, type Contents } from './contents';

export interface NamedPlugins {
  plugins: Map<string, PluginModule>;
  addresses: PluginAddress[];
  /** For the studio to offer. */
  scripts: ExportedFile[];
}

/** One of several files goes as its bundle. One that the folder's pack.json lists from inside keeps its place. */
function scriptOf(
  name: string,
  { inputs, entry, module }: PluginBundle,
  { folder, entries }: Contents,
): ExportedFile {
  const ending = /\.(m?ts|[cm]?js)$/i.exec(entry)?.[0];
  if (inputs.length > 1 || !ending) return { name: `plugins/${name}.js`, contents: module.code };
  const path = folder && relative(realpathSync(folder), entry).split(sep).join('/');
  const listed = listedPlugins(entries[0].folderPack).map((each) => each.path?.replace(/^\.\//, ''));
  const isInPlace = path && listed.includes(path) && !isAstray(path);
  return { name: isInPlace ? path : `plugins/${name}${ending}`, contents: readBytes(entry) };
}

function addressesInLink({ file, carried }: Entry): unknown[] {
  const link = carried && decodeLink(file);
  return (link && 'addresses' in link && link.addresses) || [];
}

export async function pluginsNamedIn(session: PluginSession, contents: Contents): Promise<NamedPlugins> {
  const bundles = new Map<string, PluginBundle>();
  const addresses = new Map<string, PluginAddress>();
  for (const entry of contents.entries) {
    const used = pluginsUsedBy(entry.source.value);
    if (used.length === 0) continue;
    const candidates = await session.candidatesIn(entry.folderPack);
    for (const { info, bundle } of candidates) {
      if (!info || !bundle || !used.includes(info.name)) continue;
      if ((bundles.get(info.name) ?? bundle).hash !== bundle.hash)
        throw new PublishError(
          `Two packs here have different plugins named "${info.name}". Export one at a time.`,
        );
      bundles.set(info.name, bundle);
    }
    const published = [
      ...addressesInLink(entry),
      ...listedPlugins(entry.folderPack),
      ...candidates.map(({ listed, name }) => ({ ...listed, name })),
    ];
    for (const address of published.filter(isAddress)) addresses.set(address.name, address);
  }
  return {
    plugins: new Map([...bundles].map(([name, { module }]) => [name, module])),
    addresses: [...addresses.values()],
    scripts: [...bundles].map(([name, bundle]) => scriptOf(name, bundle, contents)),
  };
}
