import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Problem } from '../../engine/document/problem';
import { pauseGhost, playGhost, scrubGhost } from '../stage/ghost';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { Scrubber } from './Scrubber';
import { summarise, type Summary } from './summary';
import { VerdictBarView } from './VerdictBarView';

const PATIENCE_MS = 500;

interface Shown {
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

function GhostScrubber({ run }: Pick<Summary, 'run'>): ReactNode {
  const tick = useStage(({ status }) => status?.watch?.tick ?? 0);
  const isRunning = useStage(({ status }) => status?.mode === 'watching' && status.running);
  return (
    <Scrubber
      run={run}
      tick={tick}
      isRunning={isRunning}
      onPlay={playGhost}
      onPause={pauseGhost}
      onScrub={scrubGhost}
    />
  );
}

function OpenDocumentBar(): ReactNode {
  const known = useStudio(
    useShallow(({ stale, problems, proof, provedLevel, proofPending, failure }) => ({
      stale,
      problems,
      proof,
      provedLevel,
      proofPending,
      failure,
    })),
  );
  const revealProblem = useStudio((studio) => studio.revealProblem);
  const { summary, problems } = useSteady(
    useMemo(() => ({ summary: summarise(known), problems: known.problems }), [known]),
  );
  return (
    <VerdictBarView summary={summary} problems={problems} onReveal={revealProblem}>
      <GhostScrubber run={summary.run} />
    </VerdictBarView>
  );
}

/** The open document's verdict, the run behind it, and its problems. */
export function VerdictBar(): ReactNode {
  return <OpenDocumentBar key={useStudio((studio) => studio.openKey)} />;
}
