import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { GameSurface, SurfaceStatus } from '../../../views/play';
import { useStudio } from '../../store';
import { useStage } from '../stage-store';
import { cameraActions } from './actions';
import { accompanyGhosts, rememberPlaces, revealSelections } from './attention';
import { panAtEdges } from './edge-pan';
import { followKeys } from './keys';
import { followFingers, followHand, followWheel } from './pointer-gestures';
import { ScreenOutline } from './ScreenOutline';
import { StageCamera } from './stage-camera';
import { ZoomControls } from './ZoomControls';

const isFree = (status: SurfaceStatus | undefined): boolean =>
  !!status?.scene && (status.mode === 'stopped' || (status.mode === 'watching' && !status.scene.scroll));

function mountCamera(surface: GameSurface): () => void {
  const lifetime = new AbortController();
  const camera = new StageCamera(surface, () => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const scope = { area: surface.area, camera, isFree: () => isFree(surface.status), signal: lifetime.signal };
  for (const follow of [followWheel, followHand, followFingers, followKeys]) follow(scope);
  for (const attend of [rememberPlaces, revealSelections, accompanyGhosts]) attend(scope);
  panAtEdges(scope, surface);
  useStage.setState({ camera });
  return () => {
    lifetime.abort();
    camera.dispose();
    useStage.setState({ camera: undefined });
  };
}

function Controls(): ReactNode {
  const scale = useStage(({ status }) => status?.scale ?? 1);
  const hasSelection = useStudio((studio) => studio.selection !== undefined);
  return <ZoomControls {...{ scale, hasSelection }} onAction={(action) => cameraActions[action]()} />;
}

/** Pan and zoom for the level on the stage. */
export default function CameraLayer({ surface }: { surface: GameSurface }): ReactNode {
  const hasControls = useStage(({ status }) => isFree(status));
  useEffect(() => mountCamera(surface), [surface]);
  return (
    <>
      {hasControls && <Controls />}
      {createPortal(<ScreenOutline />, surface.overlay)}
    </>
  );
}
