export interface DragFollower {
  move(event: PointerEvent): void;
  /** Called only if it moved. */
  end(isCancelled: boolean): void;
}

/** A press that moves less than this is a click. */
const SLACK_PX = 3;

/** Follows a press until its release, or Escape. Gives a function that ends it early. */
export function followDrag(press: PointerEvent, { move, end }: DragFollower): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const handle = press.target as Element;
  let hasMoved = false;

  function finish(isCancelled: boolean): void {
    if (listening.signal.aborted) return;
    listening.abort();
    if (hasMoved) end(isCancelled);
  }
  const on = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    run: (event: PointerEvent) => void,
  ): void => addEventListener(type, (event) => event.pointerId === press.pointerId && run(event), options);

  handle.setPointerCapture(press.pointerId);
  on('pointermove', (event) => {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= SLACK_PX;
    if (hasMoved) move(event);
  });
  on('pointerup', () => finish(false));
  on('pointercancel', () => finish(true));
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape') return;
      event.stopImmediatePropagation();
      finish(true);
    },
    options,
  );
  return () => finish(false);
}
