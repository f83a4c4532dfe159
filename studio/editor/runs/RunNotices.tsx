// Each is fetched when it is first due.
import { lazy, Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { hasBrokenRun, hasStrayStep } from './run-state';

const GrowOffer = lazy(async () => ({ default: (await import('./Offers')).GrowOffer }));
const BrokenRunOffer = lazy(async () => ({ default: (await import('./Offers')).BrokenRunOffer }));
const KeepRun = lazy(async () => ({ default: (await import('./KeepRun')).KeepRun }));

const WhenFetched = ({ children }: { children: ReactNode }): ReactNode => (
  <ErrorBoundary fallback={<></>}>
    <Suspense>{children}</Suspense>
  </ErrorBoundary>
);

export const KeepRunNotice = (): ReactNode => (
  <WhenFetched>
    <KeepRun />
  </WhenFetched>
);

export function RunOffers(): ReactNode {
  const isStray = useStudio(hasStrayStep);
  const isBroken = useStudio(hasBrokenRun);
  const openKey = useStudio((studio) => studio.openKey);
  const isBusy = useStage(({ dragging, status }) => dragging || status?.mode !== 'stopped');
  // Hidden and not removed, so that one that was dismissed stays so.
  return (
    <div aria-live="polite" hidden={isBusy} key={openKey}>
      <WhenFetched>{isStray ? <GrowOffer /> : isBroken && <BrokenRunOffer />}</WhenFetched>
    </div>
  );
}
