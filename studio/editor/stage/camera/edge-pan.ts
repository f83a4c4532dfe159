import { clamp } from '../../../engine/maths/geometry';
import type { GameSurface } from '../../../views/play';
import { placeIn, type GestureScope } from './pointer-gestures';

const EDGE_PX = 40;
/** A click near the edge trembles, and must not pan. */
const DRAG_THRESHOLD_PX = 8;
const FASTEST_PX_PER_MS = 0.9;
/** After a stall, the stage does not leap. */
const LONGEST_FRAME_MS = 50;

/** From 1 at the start of a side, through 0 for most of it, to -1 at its end. */
const pushAt = (at: number, length: number): number =>
  clamp(1 - at / EDGE_PX, 0, 1) ** 2 - clamp(1 - (length - at) / EDGE_PX, 0, 1) ** 2;

/** Pans while something is dragged near the stage's edge, and keeps it under the pointer however the stage moves. */
export function panAtEdges({ area, camera, isFree, signal }: GestureScope, surface: GameSurface): void {
  const options = { capture: true, signal };
  let press: PointerEvent | undefined;
  /** Its last move, once the press is a drag. */
  let pointer: PointerEvent | undefined;
  let request = 0;

  function step(lastMs: number): void {
    request = requestAnimationFrame((nowMs) => {
      request = 0;
      if (!pointer || !isFree() || signal.aborted) return;
      const at = placeIn(area, pointer);
      const px = clamp(nowMs - lastMs, 1, LONGEST_FRAME_MS) * FASTEST_PX_PER_MS;
      const by = { x: pushAt(at.x, area.clientWidth) * px, y: pushAt(at.y, area.clientHeight) * px };
      if (camera.uncover(by)) step(nowMs);
    });
  }

  function onDown(event: PointerEvent): void {
    const target = event.target as Element;
    // The frame's own handles hold the stage still.
    if (event.button === 0 && area.contains(target) && !target.closest('.pp-handle')) press = event;
  }

  function onMove(event: PointerEvent): void {
    if (!event.isTrusted || event.pointerId !== press?.pointerId) return;
    if (!event.buttons) return onEnd();
    if (!pointer && Math.hypot(event.x - press.x, event.y - press.y) < DRAG_THRESHOLD_PX) return;
    pointer = event;
    if (!request) step(performance.now());
  }

  function onEnd(): void {
    press = pointer = undefined;
  }

  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onEnd, options);
  addEventListener('pointercancel', onEnd, options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && onEnd(), options);

  let { visible } = surface.status;
  const end = surface.subscribe((status) => {
    const hasMoved = status.visible !== visible;
    visible = status.visible;
    if (!hasMoved || !pointer) return;
    const target = pointer.target instanceof Node && pointer.target.isConnected ? pointer.target : area;
    target.dispatchEvent(new PointerEvent('pointermove', pointer));
  });
  signal.addEventListener('abort', end);
}
