import { error } from '../../engine/finding';
import type { LoadedPlugin } from '../../engine/plugin/module';
import type { AuditEntry, Requirements } from './audit-store';
import { strings } from './strings';

export const isFlagged = ({ result }: AuditEntry): boolean => (result?.findings.length ?? 0) > 0;

/** One that the pack requires, and that is not loaded. */
export function missingEntry(key: string, plugins: readonly LoadedPlugin[]): AuditEntry {
  const entry = {
    key,
    title: key,
    description: strings.unknownQuestion,
    isRequired: true,
    isCurrent: true,
  };
  const [owner, part] = key.split('/');
  if (part && !plugins.some(({ info }) => info.name === owner))
    return { ...entry, failure: strings.noPlugin(owner) };
  const summary = `There is no audit named "${key}".`;
  const finding = error('pack/unknown-audit', '', summary, 'Correct "require" in pack.json.');
  return { ...entry, result: { summary, findings: [finding] } };
}

/** As `check` judges: any finding of a required audit rejects the level. */
export function requirementsOf(entries: readonly AuditEntry[]): Requirements | undefined {
  const required = entries.filter(({ isRequired }) => isRequired);
  const answered = required.filter(({ isCurrent }) => isCurrent);
  const failed = answered.filter(isFlagged);
  if (failed.length > 0)
    return {
      verdict: 'rejected',
      fact: strings.facts.requires(failed.map(({ key }) => key)),
      findings: failed.flatMap(({ result }) =>
        result!.findings.map(({ code, pointer, cause, fix }) => error(code, pointer, cause, fix)),
      ),
    };
  const broken = answered.find(({ failure }) => failure !== undefined);
  if (broken) return { verdict: 'undecided', fact: strings.facts.didNotRun(broken.key), findings: [] };
  if (answered.length === required.length) return undefined;
  return { verdict: 'accepted', fact: strings.facts.toCome, findings: [] };
}
