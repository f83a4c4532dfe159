// The verdict that the lists give a document: as `check` would, with the audits that its pack requires.
import { useSyncExternalStore } from 'react';
import type { Verdict } from '../../engine/solver/proof';
import { useAudits } from '../audits/audit-store';
import { KINDS } from '../kinds';
import { creditOwedBy } from '../review/credit';
import { useStudio } from '../store';
import { findDocument } from './find-document';
import { useSummaries } from './summaries';

function openVerdict(): Verdict | undefined {
  const studio = useStudio.getState();
  const { verdict } = KINDS[studio.kind].verdict(studio);
  if (verdict === 'pending') return undefined;
  const required = studio.kind === 'level' ? useAudits.getState().required : undefined;
  return verdict === 'accepted' && required ? required.verdict : verdict;
}

/** Unset until the text that it has now has been checked. */
export function verdictOf(key: string): Verdict | undefined {
  const document = findDocument(key);
  if (document && creditOwedBy(document).length > 0) return 'rejected';
  if (key === useStudio.getState().openKey) return openVerdict();
  const summary = useSummaries.getState()[key];
  return summary && summary.text === document?.text ? summary.verdict : undefined;
}

function subscribe(onChange: () => void): () => void {
  const stops = [useStudio, useAudits, useSummaries].map((store) => store.subscribe(onChange));
  return () => stops.forEach((stop) => stop());
}

export const useVerdict = (key: string): Verdict | undefined =>
  useSyncExternalStore(subscribe, () => verdictOf(key));

/** Redraws its component when any document's verdict may have changed, and not at every edit. */
export function useEveryVerdict(): void {
  useVerdict(useStudio((state) => state.openKey));
  useSummaries();
}
