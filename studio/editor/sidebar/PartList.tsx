import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { useStudio } from '../store';
import { useSettled } from '../store/use-settled';
import { strings } from '../strings';
import { AddExtra } from './AddExtra';
import { partRowsOf, type PartRow } from './part-rows';
import './sidebar.css';

// Dragging and dropping is much code, which the stage need not wait for.
const PartRows = lazy(async () => ({ default: (await import('./PartRows')).PartRows }));

export function PartList(): ReactNode {
  const level = useSettled((state) => state.level);
  const problems = useSettled((state) => state.problems);
  const mechanics = useStudio((state) => state.mechanics);
  const stale = useStudio((state) => state.stale);
  // Compared as text, so that an edit which changes no row does not rebuild the list.
  const described = useMemo(
    () => JSON.stringify(partRowsOf({ level, mechanics, problems })),
    [level, mechanics, problems],
  );
  const rows = useMemo(() => JSON.parse(described) as PartRow[], [described]);
  const list = useMemo(() => <PartRows rows={rows} />, [rows]);

  return (
    <>
      <header className="pane-header">
        <h2>{strings.panels.steps}</h2>
        {rows.length > 0 && <small>{rows.filter(({ type }) => type === 'step').length}</small>}
        <AddExtra />
      </header>
      {stale && rows.length === 0 && <p className="sidebar-empty">{strings.sidebar.noSteps}</p>}
      <Suspense>{list}</Suspense>
    </>
  );
}
