import { lazy, type ComponentType } from 'react';

/** A component whose code the stage does not wait for. It needs a `Suspense` and an `ErrorBoundary` above it. */
export const deferred = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType => lazy<ComponentType>(async () => ({ default: (await load())[name] }));
