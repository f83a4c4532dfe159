/** In screen pixels. */
const DRAG_THRESHOLD = 5;

interface Follower {
  /** Only once the pointer has moved far enough to be dragging. */
  move(event: PointerEvent): void;
  /** `release` is undefined if the press was cancelled: by Esc, by the browser, or by a second finger. */
  end(release: PointerEvent | undefined, hasDragged: boolean): void;
}

/** Follows a press anywhere on the page, even once what was pressed has gone. */
export function followPointer(press: PointerEvent, follower: Follower): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasDragged = false;

  function end(release?: PointerEvent): void {
    listening.abort();
    follower.end(release, hasDragged);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    hasDragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= DRAG_THRESHOLD;
    if (hasDragged) follower.move(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (!hasDragged) return;
    // No shortcut may edit or play under a drag.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') end();
  }

  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', (event) => event.pointerId === press.pointerId && end(event), options);
  addEventListener('pointercancel', (event) => event.pointerId === press.pointerId && end(), options);
  addEventListener('pointerdown', () => end(), options);
  addEventListener('keydown', onKey, options);
}
