// What the audits that a pack requires make of a verdict.
import type { Requirements } from '../audits/audit-store';
import type { Locator } from '../store/state';
import type { Shown } from './VerdictBar';

export function underRequirements(
  shown: Shown,
  required: Requirements | undefined,
  locator: Locator | undefined,
): Shown {
  const { summary, problems } = shown;
  if (!required || summary.verdict !== 'accepted') return shown;
  const { verdict, fact, findings } = required;
  return {
    summary: {
      ...summary,
      verdict,
      facts: verdict === 'accepted' ? [...summary.facts, fact] : [fact],
      detail: findings.at(0)?.cause ?? summary.detail,
    },
    problems: [...(locator?.place(findings) ?? []), ...problems],
  };
}
