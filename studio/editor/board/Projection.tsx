// Lets a projector follow what is being edited, while no table is on the stage.
import { useEffect, useState, type ReactNode } from 'react';
import type { BoardOutline } from '../../engine/board/protocol';
import { startBoardRuntime } from '../../hosts/browser/board-runtime';
import { DEFAULT_CAMERA } from '../../views/camera';
import { startBroadcast, type Broadcast } from '../../views/table/projector/broadcast';
import type { Resolved } from '../store';
import { SAMPLE_GAME } from './sample-game';

const STILL = {
  hints: [],
  glides: false,
  camera: DEFAULT_CAMERA,
  showsCoordinates: false,
  showsMarks: false,
  gutter: 'exit',
} as const;

export function Projection({ outline, look }: { outline?: BoardOutline; look: Resolved }): null {
  const [broadcast, setBroadcast] = useState<Broadcast>();
  useEffect(() => {
    const started = startBroadcast();
    setBroadcast(started);
    return started.dispose;
  }, []);
  useEffect(() => broadcast?.wear(look), [broadcast, look]);
  useEffect(() => {
    if (outline)
      broadcast?.show(
        { ...STILL, scene: outline.scene, snapshot: outline.snapshot },
        { toMove: outline.toMove },
      );
  }, [broadcast, outline]);
  return null;
}

let sample: Promise<BoardOutline> | undefined;

function outlineSample(): Promise<BoardOutline> {
  const runtime = startBoardRuntime();
  return runtime.outline(SAMPLE_GAME).finally(runtime.dispose);
}

/** A theme, on a board of marbles. */
export function ThemeProjection({ look }: { look: Resolved }): ReactNode {
  const [outline, setOutline] = useState<BoardOutline>();
  useEffect(() => void (sample ??= outlineSample()).then(setOutline), []);
  return <Projection {...{ outline, look }} />;
}
