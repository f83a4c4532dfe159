import { ArrowRight, CircleX, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../engine/document/problem';
import { headlineOf } from '../language/headline';
import { Button, VerdictDot } from '../ui';
import { strings } from './strings';
import type { Blocker } from './survey';
import './publish.css';

/** Of each document. The rest are in its own list of problems. */
const MOST_PROBLEMS = 2;

type Listed = Exclude<Blocker, { type: 'empty' }>;

function Causes({ problems }: { problems: readonly Problem[] }): ReactNode {
  return (
    <>
      {problems.slice(0, MOST_PROBLEMS).map((problem, at) => (
        <p key={at}>
          {headlineOf(problem) && `${headlineOf(problem)} `}
          <span lang="en">
            {problem.cause} <small>{problem.fix}</small>
          </span>
        </p>
      ))}
      {problems.length > MOST_PROBLEMS && <small>{strings.more(problems.length - MOST_PROBLEMS)}</small>}
    </>
  );
}

function Row({ blocker, onGo }: { blocker: Listed; onGo(): void }): ReactNode {
  const [mark, title, action] =
    blocker.type === 'document'
      ? [<VerdictDot verdict={blocker.verdict} />, blocker.name, strings.open]
      : blocker.type === 'plugin'
        ? [<Plug size={14} aria-hidden />, strings.plugin(blocker.name), strings.managePlugins]
        : [<CircleX size={14} aria-hidden />, 'pack.json', strings.packSettings];
  return (
    <li>
      <span className="publish-mark">{mark}</span>
      <div>
        <strong>{title}</strong>
        {blocker.type === 'plugin' ? (
          <p>{strings.pluginStates[blocker.state]}</p>
        ) : (
          <Causes problems={blocker.problems} />
        )}
      </div>
      <Button aria-label={`${action}: ${title}`} onPress={onGo}>
        {action}
        <ArrowRight size={14} aria-hidden />
      </Button>
    </li>
  );
}

interface BlockersProps {
  blockers: readonly Listed[];
  onGo(blocker: Listed): void;
}

export function Blockers({ blockers, onGo }: BlockersProps): ReactNode {
  return (
    <>
      <p className="publish-summary" role="status">
        <strong>{strings.blocked(blockers.length)}</strong> {strings.onlyAccepted}
      </p>
      <ul className="publish-blockers" aria-label={strings.blockers}>
        {blockers.map((blocker, at) => (
          <Row key={at} blocker={blocker} onGo={() => onGo(blocker)} />
        ))}
      </ul>
    </>
  );
}
