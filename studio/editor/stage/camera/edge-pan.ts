import { clamp } from '../../../engine/maths/geometry';
import type { GameSurface } from '../../../views/play';
import { useStage } from '../stage-store';
import { placeIn, type GestureScope } from './pointer-gestures';

const EDGE_PX = 40;
const FASTEST_PX_PER_MS = 0.9;
/** After a stall, the stage does not leap. */
const LONGEST_FRAME_MS = 50;

/** From 1 at the start of a side, through 0 for most of it, to -1 at its end. */
const pushAt = (at: number, length: number): number =>
  clamp(1 - at / EDGE_PX, 0, 1) ** 2 - clamp(1 - (length - at) / EDGE_PX, 0, 1) ** 2;

/** Pans while something is dragged near the stage's edge, and keeps it under the pointer however the stage moves. */
export function panAtEdges({ area, camera, signal }: GestureScope, surface: GameSurface): void {
  let pointer: PointerEvent | undefined;
  let request = 0;

  function step(lastMs: number): void {
    request = requestAnimationFrame((nowMs) => {
      request = 0;
      if (!pointer || !useStage.getState().dragging || signal.aborted) return;
      const at = placeIn(area, pointer);
      const px = clamp(nowMs - lastMs, 1, LONGEST_FRAME_MS) * FASTEST_PX_PER_MS;
      const by = { x: pushAt(at.x, area.clientWidth) * px, y: pushAt(at.y, area.clientHeight) * px };
      if (camera.uncover(by)) step(nowMs);
    });
  }

  const onMove = (event: PointerEvent): void => {
    if (!event.isTrusted) return;
    pointer = event.buttons ? event : undefined;
    if (pointer && !request) step(performance.now());
  };
  addEventListener('pointermove', onMove, { capture: true, signal });
  addEventListener('pointerup', () => (pointer = undefined), { capture: true, signal });

  let { visible } = surface.status;
  const end = surface.subscribe((status) => {
    const hasMoved = status.visible !== visible;
    visible = status.visible;
    if (!hasMoved || !pointer || !useStage.getState().dragging) return;
    const target = pointer.target instanceof Node && pointer.target.isConnected ? pointer.target : area;
    target.dispatchEvent(new PointerEvent('pointermove', pointer));
  });
  signal.addEventListener('abort', end);
}
