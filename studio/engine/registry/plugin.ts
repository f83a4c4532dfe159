import type { Audit } from './audit';
import type { Exporter } from './exporter';
import type { LayerType } from './layer';
import type { Mechanic } from './mechanic';
import type { Ruleset } from './ruleset';

export const API_VERSION = 1;

/** What a plugin registers. Documents name each of its parts `plugin/name`. */
export interface Plugin {
  /** Lower-case letters, digits and hyphens. */
  name: string;
  /** A Playproof that has another version refuses the plugin, and says so. */
  apiVersion: typeof API_VERSION;
  mechanics?: readonly Mechanic[];
  layers?: readonly LayerType[];
  rulesets?: readonly Ruleset[];
  audits?: readonly Audit[];
  exporters?: readonly Exporter[];
}

/** Checks a plugin's types. Make the result the file's default export. */
export const definePlugin = (plugin: Plugin): Plugin => plugin;
