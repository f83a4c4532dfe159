import { useMemo } from 'react';
import { compareFaults, type Changes } from '../judging/changes';
import { useReports, type Dossier } from '../judging/keep-reports';
import type { Report } from '../judging/report';

interface Known {
  dossier?: Dossier;
  /** The dossier's, unless the pack has changed since. */
  current?: Report;
  changes?: Changes;
}

export function useFindings(key: string): Known {
  const dossier = useReports(({ dossiers }) => dossiers[key]);
  const isPending = useReports(({ pending }) => pending.includes(key));
  const changes = useMemo(
    () => dossier?.earlier && compareFaults(dossier.earlier.report, dossier.report),
    [dossier],
  );
  return { dossier, changes, current: isPending ? undefined : dossier?.report };
}
