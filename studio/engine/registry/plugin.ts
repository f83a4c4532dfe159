import type { Audit } from './audit';
import type { Exporter } from './exporter';
import type { LayerType } from './layer';
import type { Mechanic } from './mechanic';
import type { Ruleset } from './ruleset';

export const API_VERSION = 1;

export interface Plugin {
  /** Lower-case letters, digits and hyphens. */
  name: string;
  apiVersion: typeof API_VERSION;
  mechanics?: readonly Mechanic[];
  layers?: readonly LayerType[];
  rulesets?: readonly Ruleset[];
  audits?: readonly Audit[];
  exporters?: readonly Exporter[];
}

export const definePlugin = (plugin: Plugin): Plugin => plugin;
