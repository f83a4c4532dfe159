// The plugins that this page's runtimes use.
import type { LoadedPlugin } from '../../../engine/plugin/module';

let active: readonly LoadedPlugin[] = [];
const listeners = new Set<() => void>();

/** By name. The same list, until one of them changes. */
export const activePlugins = (): readonly LoadedPlugin[] => active;

/** Their names must differ. */
export function setActivePlugins(plugins: readonly LoadedPlugin[]): void {
  const sorted = plugins.toSorted((a, b) => (a.info.name < b.info.name ? -1 : 1));
  if (sorted.length === active.length && sorted.every((plugin, at) => plugin === active[at])) return;
  active = sorted;
  for (const listener of [...listeners]) listener();
}

/** Gives a function that stops listening. */
export function onPluginsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
