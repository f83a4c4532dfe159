// Which third parties' parts a document names. It needs no schema, so it works when they are missing.

export interface PluginUse {
  plugin: string;
  /** `plugin/name`. */
  part: string;
  pointer: string;
}

const PART = /^([a-z][a-z0-9-]*)\/[a-z][a-z0-9-]*$/;
/** The keys whose value names a part: a layer's, an extra's and a board's. */
const NAMING_KEYS = new Set(['type', 'kind', 'ruleset']);

/** Of any JSON: a document, a resolved recipe, or a list of them. In the order of the text. */
export function pluginUses(json: unknown, pointer = '', found: PluginUse[] = []): PluginUse[] {
  if (typeof json !== 'object' || json === null) return found;
  for (const [key, value] of Object.entries(json)) {
    const part = PART.exec(NAMING_KEYS.has(key) && typeof value === 'string' ? value : key);
    if (!part && typeof value !== 'object') continue;
    const inner = `${pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    if (part && value !== false) found.push({ plugin: part[1], part: part[0], pointer: inner });
    pluginUses(value, inner, found);
  }
  return found;
}

/** Sorted, which is the order in which their hooks run on every host. */
export const pluginsUsedBy = (json: unknown): string[] =>
  [...new Set(pluginUses(json).map(({ plugin }) => plugin))].sort();
