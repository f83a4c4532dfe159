import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button, EmptyState } from '../ui';

/** In place of the picture of a document that has never been readable: its first problem, and the way to it. */
export function NothingToShow({ icon, title }: { icon: LucideIcon; title: string }): ReactNode {
  const problem = useStudio((studio) => studio.problems.at(0));
  const help = useStudio((studio) => studio.failure) ?? (problem && `${problem.cause} ${problem.fix}`);
  return (
    help && (
      <div className="stage-empty">
        <EmptyState {...{ icon, title, help }}>
          {problem && (
            <Button onPress={() => useStudio.getState().revealProblem(problem)}>
              {strings.goToLine(problem.line)}
            </Button>
          )}
        </EmptyState>
      </div>
    )
  );
}
