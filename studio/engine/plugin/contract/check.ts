// Checks that a plugin keeps the promises on which rewind, caching and the solver rest.
import type { Registry } from '../../registry/registry';
import type { PaintHost } from '../../theme/paint/host';
import type { ExportableDocument } from '../protocol';
import { Examiner } from './examiner';
import { checkLayer } from './layer';
import { checkMechanic } from './mechanic';
import type { ContractCheck, ContractReport } from './report';
import { checkRuleset } from './ruleset';
import { checkAudit, checkExporter } from './tools';

/** Tries each of its parts with generated parameters, and with the `samples`, which have passed their schemas. */
export async function checkContract(
  registry: Registry,
  plugin: string,
  samples: readonly unknown[],
  paintHost: PaintHost,
): Promise<ContractReport> {
  const documents = samples as readonly ExportableDocument[];
  const levels = documents.filter((each) => each.kind === 'level');
  const boards = documents.filter((each) => each.kind === 'board');
  const recipes = documents.filter((each) => each.kind === 'theme' || each.kind === 'skin');
  const examine: Record<keyof Registry, (examiner: Examiner) => Promise<void>> = {
    layers: (examiner) => checkLayer(examiner, registry.layers.get(examiner.part)!, recipes, paintHost),
    mechanics: (examiner) => checkMechanic(examiner, registry, levels),
    rulesets: (examiner) => checkRuleset(examiner, registry, boards),
    audits: (examiner) => checkAudit(examiner, registry, levels),
    exporters: (examiner) => checkExporter(examiner, registry, documents, paintHost),
  };

  const checks: ContractCheck[] = [];
  for (const kind of Object.keys(examine) as (keyof Registry)[])
    for (const part of registry[kind].keys()) {
      if (!part.startsWith(`${plugin}/`)) continue;
      const examiner = new Examiner(part, () => paintHost.breathe());
      await examine[kind](examiner);
      checks.push(...examiner.checks);
    }
  if (checks.length > 0) return { checks };
  const failure =
    'It lists no part. Give definePlugin its "layers", "mechanics", "rulesets", "audits" or "exporters".';
  return { checks: [{ part: plugin, title: 'registers something', failure }] };
}
