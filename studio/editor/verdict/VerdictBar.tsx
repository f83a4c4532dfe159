import { lazy, Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Problem } from '../../engine/document/problem';
import { useAudits } from '../audits/audit-store';
import { useKind } from '../kinds';
import { creditOwedBy, underCredit } from '../review/credit';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { useStage } from '../stage/stage-store';
import { openDocumentOf, useStudio, type StudioState } from '../store';
import { underRequirements } from './requirements';
import type { Summary } from './summary';
import { VerdictBarView } from './VerdictBarView';

const PATIENCE_MS = 500;

const Audits = lazy(async () => ({ default: (await import('../audits/Audits')).Audits }));

/** One element for good, so that a drag which changes the verdict's words does not draw it again. */
const AUDITS = (
  <ErrorBoundary fallback={<></>}>
    <Suspense>
      <Audits />
    </Suspense>
  </ErrorBoundary>
);

export interface Shown {
  summary: Summary;
  problems: Problem[];
}

/** Holds the last verdict through a short spell of proving or of half-typed text, so that typing does not flicker. */
function useSteady(now: Shown): Shown {
  const [held, setHeld] = useState(now);
  const [isOverdue, setOverdue] = useState(false);
  const fleeting = now.summary.isFleeting ? now.summary.verdict : undefined;
  useEffect(() => {
    if (!fleeting) return undefined;
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [fleeting]);
  const isKindShown = held.summary.isFleeting && held.summary.verdict === fleeting;
  const shown = !fleeting || isOverdue || isKindShown ? now : held;
  if (shown !== held) setHeld(shown);
  return shown;
}

/** Figures that change on every frame can be neither read nor spoken, so they wait for the drag to pause. */
const inBrief = ({ verdict, headline, facts, isFleeting }: Summary): Summary => ({
  ...{ verdict, headline, isFleeting },
  facts: verdict === 'accepted' ? [] : facts,
  detail: '',
});

const isUnderDrag = ({ dragging }: StudioState): boolean => dragging && useStage.getState().dragging;

function useProblems(): Problem[] {
  const held = useRef<Problem[]>([]);
  return useStudio((studio) => {
    const { problems } = studio;
    const isAlike =
      problems.length === held.current.length &&
      problems.every(({ code }, at) => code === held.current[at].code);
    if (!isAlike || !isUnderDrag(studio)) held.current = problems;
    return held.current;
  });
}

function OpenDocumentBar(): ReactNode {
  const { verdict, VerdictTools } = useKind();
  // Compared as text, so that a drag which leaves the words alone does not redraw them.
  const said = useStudio((studio) =>
    JSON.stringify(isUnderDrag(studio) ? inBrief(verdict(studio)) : verdict(studio)),
  );
  const found = useProblems();
  const isLevel = useStudio(({ kind }) => kind === 'level');
  const required = useAudits((audits) => audits.required);
  const owed = useStudio((studio) => creditOwedBy(openDocumentOf(studio)));
  const locator = useStudio((studio) => (required || owed.length > 0 ? studio.locator : undefined));
  const revealProblem = useStudio((studio) => studio.revealProblem);
  const { summary, problems } = useSteady(
    useMemo(
      () =>
        underRequirements(
          underCredit({ summary: JSON.parse(said) as Summary, problems: found }, owed, locator),
          isLevel ? required : undefined,
          locator,
        ),
      [said, found, isLevel, required, owed, locator],
    ),
  );
  const audits = isLevel && AUDITS;
  return (
    <VerdictBarView summary={summary} problems={problems} onReveal={revealProblem} audits={audits}>
      {VerdictTools && <VerdictTools summary={summary} />}
    </VerdictBarView>
  );
}

/** The open document's verdict, the run behind it, and its problems. */
export function VerdictBar(): ReactNode {
  return <OpenDocumentBar key={useStudio((studio) => studio.openKey)} />;
}
