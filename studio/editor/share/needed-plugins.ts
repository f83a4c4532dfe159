import { useMemo } from 'react';
import type { LinkedDocument } from '../../engine/document/link';
import type { LoadedPlugin, PluginAddress } from '../../engine/plugin/module';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { usePlugins, type StudioPlugin } from '../plugins/plugin-store';

type Source = StudioPlugin & { loaded: LoadedPlugin };

/** One that has `changed` is published, but as an earlier text. */
type Standing =
  | { state: 'published'; source: Source; address: PluginAddress }
  | { state: 'unpublished' | 'changed'; source: Source; address?: undefined }
  | { state: 'missing'; source?: undefined; address?: undefined };

export type NeededPlugin = Standing & {
  name: string;
  /** Whether only the theme or the skin needs it. */
  onlyDresses: boolean;
};

function standingOf(name: string, plugins: readonly StudioPlugin[]): Standing {
  const source = plugins.find((each): each is Source => each.isOn && each.loaded?.info.name === name);
  if (!source) return { state: 'missing' };
  const { published, loaded, isBundled } = source;
  if (!published) return { state: 'unpublished', source };
  // What a folder bundled is never the published file, byte for byte.
  if (!isBundled && published.hash !== loaded.hash) return { state: 'changed', source };
  return { state: 'published', source, address: { name, ...published } };
}

/** Where a plugin's present text is published, if it is. */
export const addressOf = (name: string, plugins: readonly StudioPlugin[]): PluginAddress | undefined =>
  standingOf(name, plugins).address;

/** The plugins that it takes to play or see a document, with the themes and skins that it `needs`. */
export function useNeededPlugins(document: LinkedDocument, needs: readonly RecipeDocument[]): NeededPlugin[] {
  const plugins = usePlugins((state) => state.plugins);
  return useMemo(() => {
    // A level has no marbles, so it wears no skin.
    const worn = needs.filter(({ kind }) => document.kind !== 'level' || kind === 'theme');
    const own = pluginsUsedBy(document);
    return pluginsUsedBy([document, worn]).map((name) => ({
      name,
      onlyDresses: !own.includes(name),
      ...standingOf(name, plugins),
    }));
  }, [document, needs, plugins]);
}

export const addressesOf = (plugins: readonly NeededPlugin[]): PluginAddress[] =>
  plugins.flatMap(({ address }) => address ?? []);

/** Whether a link would lack one. */
export const lacksAddress = (plugins: readonly NeededPlugin[]): boolean =>
  plugins.some(({ address }) => !address);
