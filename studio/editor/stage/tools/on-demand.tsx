import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A component that is fetched after the first picture. `standIn` holds its place, and keeps it should it fail to load. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: ReactNode,
): ComponentType<Props> {
  const Loaded = lazy(async () => ({
    default: await load().catch((): ComponentType<Props> => () => standIn),
  }));
  return (props) => (
    <Suspense fallback={standIn}>
      <Loaded {...props} />
    </Suspense>
  );
}
