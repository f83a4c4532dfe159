// What the zoom controls, the keys and the palette can ask for.
import { notify, useStage } from '../stage-store';
import { selectedArea } from './selected-area';
import type { StageCamera } from './stage-camera';
import { strings } from './strings';

const withCamera = (act: (camera: StageCamera) => void) => (): void => {
  const { camera } = useStage.getState();
  if (camera) act(camera);
};

export const cameraActions = {
  zoomIn: withCamera((camera) => camera.step(1)),
  zoomOut: withCamera((camera) => camera.step(-1)),
  zoomToFit: withCamera((camera) => camera.fit()),
  zoomToActual: withCamera((camera) => camera.zoomTo(1)),
  zoomToSelection: withCamera((camera) => {
    const area = selectedArea();
    if (area) camera.frame(area);
    else notify(strings.nothingSelected);
  }),
};

export type CameraAction = keyof typeof cameraActions;
