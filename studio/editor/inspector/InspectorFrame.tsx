import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button } from '../ui';
import './inspector.css';

export function ShowProblem(): ReactNode {
  const problem = useStudio((state) => state.problems[0]);
  return (
    problem && (
      <Button onPress={() => useStudio.getState().revealProblem(problem)}>
        {strings.inspector.showProblem(problem.line)}
      </Button>
    )
  );
}

export interface InspectorFrameProps {
  /** Another one starts again from the top. */
  scrollKey: string | number;
  /** The form is the last good one, in sight but out of use. */
  isBroken: boolean;
  brokenTitle?: string;
  children: ReactNode;
}

export function InspectorFrame({
  scrollKey,
  isBroken,
  brokenTitle = strings.inspector.brokenTitle,
  children,
}: InspectorFrameProps): ReactNode {
  return (
    <div className="inspector">
      <div key={scrollKey} className="inspector-scroll" inert={isBroken}>
        {children}
      </div>
      {isBroken && (
        <div className="inspector-broken">
          <TriangleAlert size={14} aria-hidden />
          <p>{brokenTitle}</p>
          <ShowProblem />
        </div>
      )}
    </div>
  );
}
