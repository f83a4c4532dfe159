// The last step of gathering, which the command line and the studio share.
import type { PluginModule } from '../engine/plugin/module';
import { pluginsUsedBy } from '../engine/plugin/uses';
import { PublishError, type Publication, type PublishedItem } from './publication';
import { withoutMachinePaths } from './sources';

export interface Gathered extends Omit<Publication, 'modules'> {
  /** The trusted plugins, by name. */
  plugins: ReadonlyMap<string, PluginModule>;
}

const withoutSchema = <Document extends { $schema?: string }>({ $schema, ...rest }: Document): Document =>
  rest as Document;

/** Keeps only the plugins that the items run or name, and no path of the author's machine. */
export function assemble({ plugins, pack, items, addresses, sources, ...rest }: Gathered): Publication {
  // Themes go in painted, so their plugins need not.
  const modules = pluginsUsedBy(items.map(({ document }) => document)).map((name) => {
    const module = plugins.get(name);
    if (!module) throw new PublishError(`The plugin "${name}" is not loaded, so it cannot be published.`);
    return { name, file: module.file.replace(/.*[/\\]/, ''), code: module.code };
  });
  const named = pluginsUsedBy(items.map(({ document, library }) => [document, library]));
  const portable = (item: PublishedItem): PublishedItem => ({
    ...item,
    document: withoutSchema(item.document),
    library: item.library.map(withoutSchema),
  });
  return {
    ...rest,
    pack: pack && withoutSchema({ ...pack, plugins: undefined }),
    items: items.map(portable),
    modules,
    sources: sources.map(withoutMachinePaths),
    addresses: addresses.flatMap(({ name, url, hash }) => (named.includes(name) ? { name, url, hash } : [])),
  };
}
