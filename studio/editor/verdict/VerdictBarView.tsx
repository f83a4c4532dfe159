import { Check, ChevronUp, Ellipsis, LoaderCircle, X } from 'lucide-react';
import { memo, useId, useState, type ReactNode } from 'react';
import type { Problem } from '../../engine/document/problem';
import { headlineOf } from '../language/headline';
import { strings as shared } from '../strings';
import { Button } from '../ui';
import { ProblemList } from './ProblemList';
import { strings } from './strings';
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

interface ProblemsButtonProps {
  errors: number;
  warnings: number;
  listId: string;
  isListOpen: boolean;
  setListOpen(isOpen: boolean): void;
}

/** Apart from the verdict's words, which a drag changes on every frame. */
const ProblemsButton = memo(function ProblemsButton(props: ProblemsButtonProps): ReactNode {
  const { errors, warnings, listId, isListOpen, setListOpen } = props;
  return (
    <Button
      variant="quiet"
      className="verdict-problems-button"
      aria-label={errors + warnings > 0 ? strings.problems.counts(errors, warnings) : undefined}
      aria-expanded={isListOpen}
      aria-controls={isListOpen ? listId : undefined}
      onPress={() => setListOpen(!isListOpen)}
    >
      {errors + warnings === 0 ? strings.problems.none : strings.problems.title}
      {errors > 0 && <span className="verdict-count" data-severity="error" data-count={errors} />}
      {warnings > 0 && <span className="verdict-count" data-severity="warning" data-count={warnings} />}
      <ChevronUp size={12} aria-hidden />
    </Button>
  );
});

export function VerdictBarView({
  summary,
  problems,
  onReveal,
  children,
  audits,
}: VerdictBarViewProps): ReactNode {
  const [isListOpen, setListOpen] = useState(false);
  const listId = useId();
  const { verdict, headline = shared.verdicts[verdict], facts, detail } = summary;
  const Icon = ICONS[verdict];
  const told = problems.find(({ cause }) => cause === detail);
  const gist = told && headlineOf(told);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return (
    <section
      className="verdict"
      aria-label={strings.bar}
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
            {gist ? `${gist} · ${detail}` : detail}
          </p>
        </div>
        {children}
        <ProblemsButton {...{ errors, warnings, listId, isListOpen, setListOpen }} />
        {audits}
      </div>
      {isListOpen && <ProblemList id={listId} problems={problems} onReveal={onReveal} />}
    </section>
  );
}
