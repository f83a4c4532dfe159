import { Check, ChevronUp, Ellipsis, LoaderCircle, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { Problem } from '../../engine/document/problem';
import { counted } from '../../engine/wording';
import { strings } from '../strings';
import { Button } from '../ui';
import { ProblemList } from './ProblemList';
import type { Summary } from './summary';
import './verdict.css';

const ICONS = { accepted: Check, rejected: X, undecided: Ellipsis, pending: LoaderCircle };

export interface VerdictBarViewProps {
  summary: Summary;
  problems: readonly Problem[];
  onReveal(problem: Problem): void;
  /** A level's scrubber. */
  children?: ReactNode;
  /** A level's audits: their notes, their tab and its panel. */
  audits?: ReactNode;
}

export function VerdictBarView({
  summary,
  problems,
  onReveal,
  children,
  audits,
}: VerdictBarViewProps): ReactNode {
  const [isListOpen, setListOpen] = useState(false);
  const listId = useId();
  const { verdict, headline = strings.verdicts[verdict], facts, detail } = summary;
  const Icon = ICONS[verdict];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return (
    <section
      className="verdict"
      aria-label="Verdict"
      data-verdict={verdict}
      onKeyDown={({ key }) => key === 'Escape' && setListOpen(false)}
    >
      <div
        className="verdict-row"
        data-plain={!children || undefined}
        data-audits={audits ? true : undefined}
      >
        <div className="verdict-status" role="status" aria-live="polite">
          <span className="verdict-icon">
            <Icon size={15} aria-hidden />
          </span>
          <p className="verdict-headline">
            <b>{headline}</b>
            {facts.map((fact) => ` · ${fact}`)}
          </p>
          <p className="verdict-detail" title={detail}>
            {detail}
          </p>
        </div>
        {children}
        <Button
          variant="quiet"
          className="verdict-problems-button"
          aria-label={`Problems: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}`}
          aria-expanded={isListOpen}
          aria-controls={isListOpen ? listId : undefined}
          onPress={() => setListOpen(!isListOpen)}
        >
          {problems.length === 0 ? 'No problems' : 'Problems'}
          {errors > 0 && (
            <span className="verdict-count" data-severity="error">
              {errors}
            </span>
          )}
          {warnings > 0 && (
            <span className="verdict-count" data-severity="warning">
              {warnings}
            </span>
          )}
          <ChevronUp size={12} aria-hidden />
        </Button>
        {audits}
      </div>
      {isListOpen && <ProblemList id={listId} problems={problems} onReveal={onReveal} />}
    </section>
  );
}
