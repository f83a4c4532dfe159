import { Check, CircleDashed, CircleHelp, CircleX, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { said } from '../../views/language';
import { useStudio } from '../store';
import { ProblemList } from '../verdict/ProblemList';
import { useAudits, type AuditEntry } from './audit-store';
import { Picture } from './pictures/Picture';
import { isFlagged } from './requirements';
import { strings } from './strings';
import './panel.css';

type Standing = 'waiting' | 'did not run' | 'passed' | 'warning' | 'rejects';

const ICONS: Record<Standing, LucideIcon> = {
  waiting: CircleDashed,
  'did not run': CircleHelp,
  passed: Check,
  warning: TriangleAlert,
  rejects: CircleX,
};

function standingOf(entry: AuditEntry): Standing {
  if (!entry.isCurrent) return 'waiting';
  if (!entry.result) return 'did not run';
  return !isFlagged(entry) ? 'passed' : entry.isRequired ? 'rejects' : 'warning';
}

function Findings({ entry: { result, isRequired, title } }: { entry: AuditEntry }): ReactNode {
  const locator = useStudio((studio) => studio.locator);
  if (!result?.findings.length || !locator) return null;
  const problems = locator.place(result.findings).map((problem, at, all) => ({
    ...problem,
    ...(isRequired && { severity: 'error' as const }),
    // Nothing is said twice.
    ...(problem.fix === all[at - 1]?.fix && { fix: '' }),
    ...(problem.cause === result.summary && { cause: problem.fix, fix: '' }),
  }));
  return (
    <ProblemList
      label={strings.findings(said(title))}
      problems={problems}
      onReveal={useStudio.getState().revealProblem}
    />
  );
}

function Answer({ entry, isAccepted }: { entry: AuditEntry; isAccepted: boolean }): ReactNode {
  const { key, description, result, failure, isCurrent, isRequired } = entry;
  const level = useStudio((studio) => studio.level);
  const isShown = isAccepted && (result !== undefined || failure !== undefined);
  const waiting = isAccepted ? strings.searching : strings.notYet;
  return (
    <div
      className="audit-answer"
      data-stale={(isShown && !isCurrent) || undefined}
      inert={isShown && !isCurrent}
    >
      <div className="audit-words">
        <h3>{said(description)}</h3>
        <p className="audit-summary">
          {isShown ? (result ? said(result.summary) : strings.didNotRun(failure!)) : waiting}
        </p>
        {isRequired && (
          <p className="audit-aside">
            {standingOf(entry) === 'rejects' ? strings.rejects : strings.required}
          </p>
        )}
        {isShown && <Findings entry={entry} />}
      </div>
      {isShown && result && level && <Picture name={key} {...{ result, level, isCurrent }} />}
    </div>
  );
}

export function AuditPanel({ isAccepted }: { isAccepted: boolean }): ReactNode {
  const { entries, chosen } = useAudits();
  const front = entries.find(({ key }) => key === chosen) ?? entries[0];
  const list = useRef<HTMLDivElement>(null);
  // On a narrow screen the list scrolls, and a click on a warning may choose a tab that is out of sight.
  useEffect(() => {
    list.current
      ?.querySelector(`[data-key="${CSS.escape(front.key)}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [front.key]);
  return (
    <Tabs
      orientation="vertical"
      selectedKey={front.key}
      onSelectionChange={(key) => useAudits.setState({ chosen: String(key) })}
    >
      <TabList ref={list} aria-label={strings.title}>
        {entries.map((entry) => {
          const standing = standingOf(entry);
          const Icon = ICONS[standing];
          return (
            <Tab
              key={entry.key}
              id={entry.key}
              data-standing={standing}
              aria-label={`${said(entry.title)}: ${strings.standings[standing]}`}
            >
              <Icon size={14} aria-hidden />
              <span>{said(entry.title)}</span>
            </Tab>
          );
        })}
      </TabList>
      <TabPanel key={front.key} id={front.key}>
        <Answer entry={front} isAccepted={isAccepted} />
      </TabPanel>
    </Tabs>
  );
}
