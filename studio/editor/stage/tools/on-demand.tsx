import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

const Nothing = (): ReactNode => null;

/** A component that is fetched after the first picture. The stage works without it, should it fail to load. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Loaded = lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Nothing) }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
