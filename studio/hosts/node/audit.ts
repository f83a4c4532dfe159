import { inTextOrder, verdictWithout, type Problem } from '../../engine/document/problem';
import { hasError } from '../../engine/finding';
import type { Verdict } from '../../engine/solver/proof';
import type { Entry } from './gather';
import type { Kit } from './kit';
import { loadLevel } from './load';
import { pluginsOf } from './plugins/needs';

export interface AuditAnswer {
  passed: boolean;
  summary: string;
  problems: Problem[];
  data: unknown;
}

export interface AuditOutcome {
  verdict: Verdict;
  /** Those of the verdict. */
  problems: Problem[];
  /** By key. None, unless it is accepted. */
  audits: Record<string, AuditAnswer>;
}

/** Runs those of `keys` that the kit has. */
async function auditEntry(kit: Kit, entry: Entry, keys: readonly string[]): Promise<AuditOutcome> {
  const { level, problems, place } = loadLevel(kit, entry);
  if (!level || hasError(problems)) return { verdict: verdictWithout(problems), problems, audits: {} };
  const loaded = keys.filter((key) => kit.mechanics.audits.has(key));
  const { proof, audits } = await kit.tools.audit(level, loaded);
  const answers = Object.entries(audits).map(([key, { summary, findings, data = null }]) => [
    key,
    { passed: findings.length === 0, summary, problems: place(findings), data },
  ]);
  return {
    verdict: proof.verdict,
    problems: inTextOrder([...problems, ...place(proof.findings)]),
    audits: Object.fromEntries(answers),
  };
}

export const auditJob = { name: 'audit', run: auditEntry, alsoNeeds: pluginsOf };
