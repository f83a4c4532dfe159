// One press of the pointer. It is a click, a long press, or, once it has moved far enough, a drag.
import type { Point } from '../../../engine/maths/geometry';
import { travelFrom } from '../camera/travel';

/** In screen pixels. A finger at rest trembles more. */
const DRAG_THRESHOLD = { fine: 4, touch: 8 };
const LONG_PRESS_MS = 500;

export type Modifiers = Pick<MouseEvent, 'altKey' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

export interface Drag {
  /** `moved` is from the press, in screen pixels. */
  moveBy(moved: Point, modifiers: Modifiers): void;
  commit(): void;
  cancel(): void;
}

export interface PressListener {
  /** Undefined if nothing can be dragged, which ends the press. */
  beginDrag(): Drag | undefined;
  onClick(): void;
  onLongPress(): void;
  /** Whichever way it went. */
  onEnd(): void;
}

/** Follows a press until it is released or cancelled. Returns a way to cancel it. */
export function followPress(press: PointerEvent, listener: PressListener): () => void {
  const listening = new AbortController();
  const isTouch = press.pointerType !== 'mouse';
  const longPress = isTouch ? setTimeout(onLongPress, LONG_PRESS_MS) : undefined;
  const travelOf = travelFrom(press);
  let drag: Drag | undefined;
  let moved: Point = { x: 0, y: 0 };
  /** A fast mouse moves several times in a frame, and only the last counts. */
  let waiting: Modifiers | undefined;

  function follow(): void {
    if (waiting) drag?.moveBy(moved, waiting);
    waiting = undefined;
  }

  function followInFrame(modifiers: Modifiers): void {
    if (!waiting) requestAnimationFrame(follow);
    waiting = modifiers;
  }

  function end(how: 'commit' | 'cancel'): void {
    if (listening.signal.aborted) return;
    listening.abort();
    clearTimeout(longPress);
    if (how === 'commit') follow();
    waiting = undefined;
    if (drag) drag[how]();
    else if (how === 'commit') listener.onClick();
    listener.onEnd();
  }

  function onLongPress(): void {
    end('cancel');
    listener.onLongPress();
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    moved = travelOf(event);
    if (!drag && Math.hypot(moved.x, moved.y) < DRAG_THRESHOLD[isTouch ? 'touch' : 'fine']) return;
    clearTimeout(longPress);
    drag ??= listener.beginDrag();
    // Nothing else needs a mouse that is dragging, and the panels' dividers would lay the page out to look for it.
    if (!isTouch) event.stopPropagation();
    if (drag) followInFrame(event);
    else end('cancel');
  }

  function onKey(event: KeyboardEvent): void {
    if (!drag) return;
    // No shortcut may edit or play under a drag, and Alt alone would open the browser's menu.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') end('cancel');
    else followInFrame(event);
  }

  const options = { signal: listening.signal, capture: true };
  const isOwn = ({ pointerId }: PointerEvent): boolean => pointerId === press.pointerId;
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', (event) => isOwn(event) && end('commit'), options);
  addEventListener('pointercancel', (event) => isOwn(event) && end('cancel'), options);
  // A second finger makes it the camera's gesture.
  addEventListener('pointerdown', (event) => !isOwn(event) && end('cancel'), options);
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  return () => end('cancel');
}
