import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../engine/document/problem';
import { headlineOf } from '../language/headline';
import { strings } from './strings';

/** More than anyone reads, and few enough to draw on every keystroke. */
const MOST_SHOWN = 100;

interface ProblemListProps {
  id?: string;
  label?: string;
  problems: readonly Problem[];
  onReveal(problem: Problem): void;
}

export function ProblemList({
  id,
  label = strings.problems.title,
  problems,
  onReveal,
}: ProblemListProps): ReactNode {
  return (
    <ul id={id} className="verdict-problems" aria-label={label}>
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const Icon = problem.severity === 'error' ? CircleX : TriangleAlert;
        const headline = headlineOf(problem);
        return (
          <li key={index}>
            <button type="button" data-severity={problem.severity} onClick={() => onReveal(problem)}>
              <Icon size={14} role="img" aria-label={strings.problems[problem.severity]} />
              <span className="verdict-cause">{headline ?? problem.cause}</span>
              <span className="verdict-place">
                {problem.line}:{problem.column}
              </span>
              <span className="verdict-fix" lang="en">
                {headline ? `${problem.cause} ${problem.fix}` : problem.fix}
              </span>
            </button>
          </li>
        );
      })}
      {problems.length === 0 && <li className="verdict-aside">{strings.problems.empty}</li>}
      {problems.length > MOST_SHOWN && (
        <li className="verdict-aside">{strings.problems.more(problems.length - MOST_SHOWN)}</li>
      )}
    </ul>
  );
}
