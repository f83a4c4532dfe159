import { Suspense, type ReactNode } from 'react';
import { JsonPanel } from '../json/JsonPanel';
import { useKind } from '../kinds';
import { useStudio } from '../store';
import { strings } from '../strings';
import { deferred } from './deferred';
import { ErrorBoundary } from './ErrorBoundary';
import type { PanelName } from './shell-state';

const DocumentList = deferred(() => import('../sidebar/DocumentList'), 'DocumentList');

export function Content({ name }: { name: PanelName | 'stage' }): ReactNode {
  const { Parts, Inspector, Stage } = useKind();
  const Component = {
    documents: DocumentList,
    parts: Parts,
    stage: Stage,
    inspector: Inspector,
    json: JsonPanel,
  }[name];
  return (
    <ErrorBoundary>
      <Suspense>
        <Component />
      </Suspense>
    </ErrorBoundary>
  );
}

export function Trail(): ReactNode {
  const kind = useKind();
  const blank = <div className="inspector-trail" />;
  return (
    <ErrorBoundary fallback={blank}>
      <Suspense fallback={blank}>
        <kind.Trail />
      </Suspense>
    </ErrorBoundary>
  );
}

export function usePanelTitles(): Record<PanelName, string> {
  return { ...strings.panels, parts: useStudio(({ kind }) => strings.kinds[kind].parts) };
}

/** Asks for a level's side panels all at once, ahead of the first render. Each reports its own failure when shown. */
export function fetchPanes(): void {
  void Promise.allSettled([
    import('../sidebar/DocumentList'),
    import('../sidebar/PartList'),
    import('../inspector/Inspector'),
    import('./TabbedPanes'),
  ]);
}
