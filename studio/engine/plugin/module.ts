// A third party's plugin, in the forms that it takes between its file and the registry.
import type { AuditInfo } from '../registry/audit';
import type { ExporterInfo } from '../registry/exporter';
import type { LayerInfo } from '../registry/layer';
import type { MechanicInfo } from '../registry/registry';
import type { RulesetInfo } from '../registry/ruleset';

/** One module, ready to run. */
export interface PluginModule {
  /** What messages call it: a file's name, a path or an address. */
  file: string;
  /** The body of a CommonJS module, which requires nothing but `playproof/plugin`. */
  code: string;
}

/** A host makes this of a module's `code`, since the engine evaluates nothing. */
export type PluginFactory = (
  require: (name: string) => unknown,
  exports: Record<string, unknown>,
  module: { exports: unknown },
) => void;

/** What a plugin registers, as data. Keys are `plugin/name`. */
export interface PluginInfo {
  name: string;
  mechanics: MechanicInfo[];
  layers: LayerInfo[];
  rulesets: RulesetInfo[];
  audits: AuditInfo[];
  exporters: ExporterInfo[];
}

/** One that has run once, alone, and passed. */
export interface LoadedPlugin {
  module: PluginModule;
  info: PluginInfo;
  /** By `hashOf`, of the text that was compiled. */
  hash: string;
}

/** Where a plugin is published. It is what a link carries. */
export interface PluginAddress {
  name: string;
  url: string;
  hash: string;
}
