import { lazy, Suspense, type ReactNode } from 'react';
import { useStage } from '../stage-store';

// The stage is usable without it, so it is fetched after the first picture, and may fail to come.
const CameraLayer = lazy(() => import('./CameraLayer').catch(() => ({ default: (): ReactNode => null })));

export function Camera(): ReactNode {
  const surface = useStage((stage) => (stage.status?.scene ? stage.surface : undefined));
  return <Suspense>{surface && <CameraLayer surface={surface} />}</Suspense>;
}
