import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { reveal, type SourceProblem } from './bench-store';
import { strings } from './strings';

/** One that has a place goes there when pressed. */
export function ProblemRow({ problem, detail }: { problem: SourceProblem; detail?: string }): ReactNode {
  const { message, at } = problem;
  const Row = at ? 'button' : 'div';
  return (
    <Row className="bench-row" data-tone="danger" onClick={at && (() => reveal(at))}>
      <CircleX size={14} role="img" aria-label={strings.fail} />
      <span>
        {message}
        {detail && <small>{detail}</small>}
      </span>
      {at && <span className="bench-place">{strings.line(at.line)}</span>}
    </Row>
  );
}
