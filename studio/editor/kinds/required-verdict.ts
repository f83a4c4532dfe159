import { requiredAudits } from '../../engine/document/required-audits';
import type { LevelDocument, Witness } from '../../engine/level/document';
import type { PackDocument } from '../../engine/registry/pack-schema';
import type { Runtime } from '../../engine/runtime/protocol';
import type { Verdict } from '../../engine/solver/proof';
import { runAudit } from '../audits/auditor';
import { isBuiltIn, loadedAudits } from '../audits/catalogue';
import { isFlagged, missingEntry } from '../audits/requirements';
import { useStudio } from '../store';

/** What the audits that its pack requires make of a level that the solver accepts. */
export async function requiredVerdict(
  runtime: Runtime,
  level: LevelDocument,
  witness: Witness,
  pack: PackDocument,
): Promise<Verdict> {
  const { plugins } = useStudio.getState();
  const { signal } = new AbortController();
  let verdict: Verdict = 'accepted';
  for (const key of requiredAudits(pack)) {
    if (!loadedAudits(plugins).some((audit) => audit.key === key)) {
      if (isFlagged(missingEntry(key, plugins))) return 'rejected';
      verdict = 'undecided';
      continue;
    }
    // Not in the open level's runtime, where the two would cancel each other.
    const running = isBuiltIn(key)
      ? runtime.audit(level, witness, key)
      : runAudit({ key, level, witness, plugins, signal });
    const result = await running.catch(() => null);
    if (result?.findings.length) return 'rejected';
    if (!result) verdict = 'undecided';
  }
  return verdict;
}
