import { lazy, Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '../../shell/ErrorBoundary';
import { useOffers } from './offers';

const OfferDialog = lazy(async () => ({ default: (await import('./OfferDialog')).OfferDialog }));

/** Without the dialog, the document still says which plugin it lacks. */
export function PluginOffer(): ReactNode {
  const addresses = useOffers((state) => state.addresses);
  return (
    addresses.length > 0 && (
      <ErrorBoundary fallback={null}>
        <Suspense>
          <OfferDialog addresses={addresses} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
