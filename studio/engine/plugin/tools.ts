import { buildLevel } from '../level/build';
import type { AuditResult } from '../registry/audit';
import { kindsOf } from '../registry/exporter';
import type { Plugin } from '../registry/plugin';
import * as registries from '../registry/registry';
import { breathing } from '../runtime/breathing';
import { proveInSlices } from '../solver/prove';
import type { PaintHost } from '../theme/paint/host';
import { runAudit } from './audit-context';
import { checkContract } from './contract/check';
import { optionsFault } from './export-options';
import { exportSubject } from './export-subject';
import { checkWardrobe } from './export-wardrobe';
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
    const proof = await breathing(proveInSlices(buildLevel(level, registry)), breathe);
    const audits: Record<string, AuditResult> = {};
    for (const key of proof.witness ? keys : [])
      audits[key] = await runAudit(known(registry.audits, key), level, proof.witness!, registry, breathe);
    return { proof, audits };
  },

  async export(key, document, size, settings = {}) {
    const exporter = known(registry.exporters, key);
    const kinds = kindsOf(exporter);
    if (!kinds.includes(document.kind)) throw new Error(`"${key}" exports only a ${kinds.join(' or a ')}.`);
    const fault = optionsFault(exporter.options, settings.options);
    if (fault) throw new Error(fault);
    const host = { registry, paintHost, breathe };
    if (exporter.usesTheme) await checkWardrobe(document, settings.library ?? [], host);
    const files = await exporter.write(exportSubject(exporter, document, host, size, settings));
    return files.map(({ name, contents, notes }) => ({ name, contents, ...(notes && { notes }) }));
  },
});
