import type { ReactNode } from 'react';
import type { Verdict } from '../../engine/solver/proof';
import { strings } from '../strings';
import './verdict-dot.css';

/** Told apart by shape as well as colour: a disc, a diamond, a ring. With no verdict, it is being proved. */
export function VerdictDot({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  const state = verdict ?? 'pending';
  const label = strings.verdicts[state];
  return <span className="ui-verdict-dot" data-verdict={state} role="img" aria-label={label} title={label} />;
}
