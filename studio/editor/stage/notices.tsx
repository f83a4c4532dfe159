// What the stage says over the level, or in place of one.
import { FilePenLine, Flag, Rewind, RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../engine/level/snapshot';
import { useStudio } from '../store';
import { Button, EmptyState } from '../ui';
import { ControlButton } from './ControlButton';
import { secondsLabel } from './ghost';
import { useStage } from './stage-store';

const DEATHS: Partial<Record<Outcome, string>> = {
  'dead-crush': 'Crushed',
  'dead-fall': 'You fell',
  'dead-spike': 'Spiked',
};

function ShowProblemButton({ variant }: { variant: 'quiet' | 'secondary' }): ReactNode {
  const problem = useStudio((studio) => studio.problems[0]);
  if (!problem) return null;
  return (
    <Button variant={variant} onPress={() => useStudio.getState().revealProblem(problem)}>
      Go to line {problem.line}
    </Button>
  );
}

export function StaleBanner(): ReactNode {
  return (
    <div className="stage-banner stage-stale">
      <TriangleAlert size={15} aria-hidden />
      <p>Showing the last good version</p>
      <ShowProblemButton variant="quiet" />
    </div>
  );
}

export function EmptyStage(): ReactNode {
  const problem = useStudio((studio) => studio.problems[0]);
  const failure = useStudio((studio) => studio.failure);
  return (
    <div className="stage-empty">
      <EmptyState
        icon={FilePenLine}
        title="Your level will appear here"
        help={failure ?? (problem && `${problem.cause} ${problem.fix}`)}
      >
        <ShowProblemButton variant="secondary" />
      </EmptyState>
    </div>
  );
}

export function OutcomeBanner(): ReactNode {
  const outcome = useStage(({ status }) => (status?.mode === 'playing' ? status.outcome : 'playing'));
  const ticks = useStage(({ status }) => (outcome === 'won' ? status?.snapshot?.tick : 0));
  // Kept while rewinding, or its button would vanish under the finger that holds it.
  const isRewinding = useStage(({ status }) => status?.rewinding);
  const isWon = outcome === 'won';
  return (
    <div aria-live="polite">
      {(outcome !== 'playing' || isRewinding) && (
        <div className="stage-banner stage-outcome" data-won={isWon || undefined}>
          {isWon && <Flag size={15} aria-hidden />}
          <p>{isWon ? `You won in ${secondsLabel(ticks ?? 0)}` : (DEATHS[outcome] ?? 'Rewinding')}</p>
          {!isWon && <ControlButton control="rewind" icon={Rewind} label="Hold to rewind" />}
          <ControlButton control="retry" icon={RotateCcw} label={isWon ? 'Play again' : 'Try again'} />
        </div>
      )}
    </div>
  );
}
