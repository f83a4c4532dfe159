import { lazy, Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import type { OffersProps } from './Offers';
import { useRepairs } from './repair-store';

const Offers = lazy(async () => ({ default: (await import('./Offers')).Offers }));

/** Loads the stage's offers when there first is one. */
export function Repairs(props: OffersProps): ReactNode {
  const isOffering = useRepairs(({ search, storing }) => Boolean(search ?? storing));
  return (
    isOffering && (
      <ErrorBoundary fallback={<></>}>
        <Suspense>
          <Offers {...props} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
