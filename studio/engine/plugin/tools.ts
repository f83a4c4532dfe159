import type { AuditResult } from '../registry/audit';
import type { Plugin } from '../registry/plugin';
import * as registries from '../registry/registry';
import type { PaintHost } from '../theme/paint/host';
import { auditContext, proveBreathing } from './audit-context';
import { checkContract } from './contract/check';
import { exportSubject } from './export-subject';
import type { PluginInfo } from './module';
import type { PluginTools } from './protocol';

function describePlugin(plugin: Plugin): PluginInfo {
  const own = registries.createRegistry([], [plugin]);
  return {
    name: plugin.name,
    mechanics: registries.describeMechanics(own),
    layers: registries.describeLayers(own),
    rulesets: registries.describeRulesets(own),
    audits: registries.describeAudits(own),
    exporters: registries.describeExporters(own),
  };
}

function known<Part>(parts: ReadonlyMap<string, Part>, key: string): Part {
  const part = parts.get(key);
  if (!part) throw new Error(`"${key}" is not loaded.`);
  return part;
}

export const createTools = (
  registry: registries.Registry,
  added: readonly Plugin[],
  paintHost: PaintHost,
  breathe: () => Promise<void>,
): PluginTools => ({
  describe: async () => added.map(describePlugin),

  test: (plugin, samples) => checkContract(registry, plugin, samples, paintHost),

  async audit(level, keys) {
    const proof = await proveBreathing(level, registry, breathe);
    const audits: Record<string, AuditResult> = {};
    for (const key of proof.witness ? keys : []) {
      const context = auditContext(level, proof.witness!, registry, breathe);
      const { summary, findings, data } = await known(registry.audits, key).run(context);
      audits[key] = { summary, findings, data };
    }
    return { proof, audits };
  },

  async export(key, document, size) {
    const exporter = known(registry.exporters, key);
    if (exporter.kind !== document.kind) throw new Error(`"${key}" exports only a ${exporter.kind}.`);
    const files = await exporter.write(exportSubject(document, registry, size));
    return files.map(({ name, contents }) => ({ name, contents }));
  },
});
