// Wheel, trackpad, middle button, Space and two fingers. All are heard before the overlay, so it never sees a pan.
import { clamp, type Point } from '../../../engine/maths/geometry';
import { takesEveryKey } from './keys';
import type { StageCamera } from './stage-camera';

const MIDDLE_BUTTON = 1;
const LINE_PX = 16;
const ZOOM_PER_PX = 0.01;
/** A pinch sends many small steps, and a wheel's notch one of 100 or so. */
const LARGEST_ZOOM_STEP_PX = 22;

export interface GestureScope {
  area: HTMLElement;
  camera: StageCamera;
  /** False in play, and while the camera follows a run. */
  isFree(): boolean;
  signal: AbortSignal;
}

export function placeIn(area: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = area.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

const isIn = (area: HTMLElement, { target }: Event): boolean =>
  target instanceof Node && area.contains(target);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function followWheel({ area, camera, isFree, signal }: GestureScope): void {
  const onWheel = (event: WheelEvent): void => {
    // Left alone, a pinch would zoom the page, and a sideways swipe go back from it.
    event.preventDefault();
    if (!isFree()) return;
    const unit = [1, LINE_PX, area.clientHeight][event.deltaMode];
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      // A drag is measured at the scale that it began at.
      if (event.buttons & 1) return;
      const px = clamp(y, -LARGEST_ZOOM_STEP_PX, LARGEST_ZOOM_STEP_PX);
      camera.zoomBy(Math.exp(-px * ZOOM_PER_PX), placeIn(area, event));
    } else camera.panBy(event.shiftKey && !x ? { x: -y, y: 0 } : { x: -x, y: -y });
  };
  area.addEventListener('wheel', onWheel, { passive: false, signal });
}

/** A drag with the middle button, or with Space held. */
export function followHand({ area, camera, isFree, signal }: GestureScope): void {
  const options = { capture: true, signal };
  let isSpaceHeld = false;
  /** Whether the pointer has moved over the stage since the last key. If not, Space is the focused control's. */
  let isPointing = false;
  let tookSpace = false;
  let held: { pointerId: number; at: Point } | undefined;

  function showCursor(): void {
    if (held || (isSpaceHeld && isFree())) area.dataset.hand = held ? 'closed' : 'open';
    else delete area.dataset.hand;
  }

  function onKey(event: KeyboardEvent): void {
    const isDown = event.type === 'keydown';
    if (event.code !== 'Space') return void (isPointing &&= !isDown);
    isSpaceHeld = isDown && isFree() && !takesEveryKey(event.target);
    if (isDown && !event.repeat) tookSpace = isSpaceHeld && isPointing;
    if (tookSpace) swallow(event);
    showCursor();
  }

  function onDown(event: PointerEvent): void {
    const pans = event.button === MIDDLE_BUTTON || (event.button === 0 && isSpaceHeld);
    if (!pans || held || !isIn(area, event) || !isFree()) return;
    swallow(event);
    // The capture also keeps the click that follows from whatever is under the pointer.
    area.setPointerCapture(event.pointerId);
    held = { pointerId: event.pointerId, at: placeIn(area, event) };
    showCursor();
  }

  function onMove(event: PointerEvent): void {
    isPointing = isIn(area, event);
    if (held?.pointerId !== event.pointerId) return;
    const at = placeIn(area, event);
    camera.panBy({ x: at.x - held.at.x, y: at.y - held.at.y });
    held.at = at;
  }

  function onRelease({ pointerId }: PointerEvent): void {
    if (held?.pointerId === pointerId) held = undefined;
    showCursor();
  }

  function onBlur(): void {
    isSpaceHeld = tookSpace = false;
    showCursor();
  }

  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onRelease, options);
  addEventListener('pointercancel', onRelease, options);
  addEventListener('blur', onBlur, { signal });
}

function spreadOf([a, b]: Point[]): Point & { width: number } {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, width: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
}

/** One finger edits. A second takes the gesture over, until all have lifted. */
export function followFingers({ area, camera, isFree, signal }: GestureScope): void {
  const options = { capture: true, signal };
  const fingers = new Map<number, Point>();
  let firstTarget: EventTarget | null = null;
  let isTakenOver = false;

  function onDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || !isIn(area, event) || !isFree()) return;
    if (event.isPrimary) {
      fingers.clear();
      isTakenOver = false;
      firstTarget = event.target;
    }
    const [first] = fingers.keys();
    fingers.set(event.pointerId, placeIn(area, event));
    if (fingers.size < 2) return;
    swallow(event);
    area.setPointerCapture(event.pointerId);
    if (isTakenOver) return;
    isTakenOver = true;
    // Whatever the first finger began is called off, as the browser would do on starting to scroll.
    const target = firstTarget instanceof Node && firstTarget.isConnected ? firstTarget : area;
    target.dispatchEvent(
      new PointerEvent('pointercancel', { pointerId: first, pointerType: 'touch', bubbles: true }),
    );
    area.setPointerCapture(first);
  }

  function onMove(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const before = [...fingers.values()];
    fingers.set(event.pointerId, placeIn(area, event));
    if (isTakenOver) event.stopImmediatePropagation();
    if (fingers.size < 2) return;
    const [from, to] = [spreadOf(before), spreadOf([...fingers.values()])];
    camera.zoomBy(to.width / from.width, from);
    camera.panBy({ x: to.x - from.x, y: to.y - from.y });
  }

  function onLift(event: PointerEvent): void {
    if (event.isTrusted && fingers.delete(event.pointerId) && isTakenOver) event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onLift, options);
  addEventListener('pointercancel', onLift, options);
}
