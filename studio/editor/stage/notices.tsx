// What the stage says over the level, or in place of one.
import { FilePenLine, Flag, Rewind, RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../engine/level/snapshot';
import { KeepRunNotice } from '../runs/RunNotices';
import { strings } from '../runs/strings';
import { useStudio } from '../store';
import { Button, EmptyState } from '../ui';
import { ControlButton } from './ControlButton';
import { secondsLabel } from './ghost';
import { useStage } from './stage-store';

function titleOf(outcome: Outcome, ticks = 0): string {
  if (outcome === 'won') return strings.outcome.won(secondsLabel(ticks));
  return strings.outcome[outcome === 'playing' ? 'rewinding' : outcome];
}

function ShowProblemButton({ variant }: { variant: 'quiet' | 'secondary' }): ReactNode {
  const problem = useStudio((studio) => studio.problems[0]);
  if (!problem) return null;
  return (
    <Button variant={variant} onPress={() => useStudio.getState().revealProblem(problem)}>
      {strings.stage.goToLine(problem.line)}
    </Button>
  );
}

export function StaleBanner(): ReactNode {
  return (
    <div className="stage-banner stage-stale">
      <TriangleAlert size={15} aria-hidden />
      <p>{strings.stage.stale}</p>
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
        title={strings.stage.empty}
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
          <p>{titleOf(outcome, ticks)}</p>
          {!isWon && <ControlButton control="rewind" icon={Rewind} label={strings.outcome.holdToRewind} />}
          <ControlButton
            control="retry"
            icon={RotateCcw}
            label={isWon ? strings.outcome.playAgain : strings.outcome.tryAgain}
          />
          {isWon && <KeepRunNotice />}
        </div>
      )}
    </div>
  );
}
