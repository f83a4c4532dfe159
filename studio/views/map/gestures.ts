// Pointers, the wheel and keys, as pans, zooms and taps.
import type { Point } from '../../engine/maths/geometry';
import { TAP_TRAVEL } from '../table-view';

/** Points and distances are in client px. */
export interface Steering {
  /** The board follows the hand. */
  pan(dx: number, dy: number, isEased?: boolean): void;
  /** About the middle, if no point is given. */
  zoom(factor: number, at?: Point, isEased?: boolean): void;
  fit(): void;
  tap(at: Point): void;
  /** Whether one finger and the left button belong to the map's owner. */
  leavesDrags(): boolean;
}

export const ZOOM_STEP = 1.5;
const KEY_PAN_PX = 96;
const WHEEL_LINE_PX = 32;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function followPointers(canvas: HTMLElement, steering: Steering, signal: AbortSignal): void {
  const held = new Map<number, Point>();
  /** A `press` has not yet gone far enough to be a drag. */
  let gesture: 'press' | 'drag' | 'owners' = 'press';

  function press(event: PointerEvent): void {
    if (event.isPrimary) held.clear();
    held.set(event.pointerId, pointOf(event));
    const isPlain = held.size === 1 && event.button === 0;
    gesture = !isPlain ? 'drag' : steering.leavesDrags() ? 'owners' : 'press';
    if (gesture !== 'owners' && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // The middle button would otherwise start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  }

  function move(event: PointerEvent): void {
    const [from, to] = [held.get(event.pointerId), pointOf(event)];
    if (!from || (gesture === 'press' && distance(from, to) < TAP_TRAVEL)) return;
    held.set(event.pointerId, to);
    if (gesture === 'owners') return;
    gesture = 'drag';
    canvas.style.cursor = 'grabbing';
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    steering.pan((to.x - from.x) / held.size, (to.y - from.y) / held.size);
    if (other && distance(from, other) > 0)
      steering.zoom(distance(to, other) / distance(from, other), between(to, other));
  }

  function release(event: PointerEvent): void {
    const from = held.get(event.pointerId);
    held.delete(event.pointerId);
    if (held.size === 0) canvas.style.cursor = '';
    if (from && gesture === 'press' && event.type === 'pointerup') steering.tap(from);
  }

  canvas.addEventListener('pointerdown', press, { signal });
  // On the document, since an owner may capture a pointer that the map also follows.
  const options = { signal, capture: true };
  canvas.ownerDocument.addEventListener('pointermove', move, options);
  canvas.ownerDocument.addEventListener('pointerup', release, options);
  canvas.ownerDocument.addEventListener('pointercancel', release, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}

export function followGestures(canvas: HTMLElement, steering: Steering, signal: AbortSignal): void {
  followPointers(canvas, steering, signal);

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives with Ctrl, in small steps. A wheel's notch is cut down to suit.
    if (event.ctrlKey || event.metaKey)
      steering.zoom(Math.exp(-Math.sign(dy) * Math.min(Math.abs(dy), 25) * 0.01), pointOf(event));
    else if (event.shiftKey && dx === 0) steering.pan(-dy, 0);
    else steering.pan(-dx, -dy);
  }
  canvas.addEventListener('wheel', wheel, { signal, passive: false });

  /** Last of all listeners, so that it takes only the keys that the map's owner has left. */
  function key(event: KeyboardEvent): void {
    const { target, key: name } = event;
    const hasFocus =
      target instanceof HTMLElement &&
      target !== canvas.ownerDocument.body &&
      (target.contains(canvas) || canvas.parentElement!.contains(target));
    if (!hasFocus || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, name))
      steering.pan(ARROWS[name][0] * KEY_PAN_PX, ARROWS[name][1] * KEY_PAN_PX, true);
    else if (name === '+' || name === '=') steering.zoom(ZOOM_STEP, undefined, true);
    else if (name === '-') steering.zoom(1 / ZOOM_STEP, undefined, true);
    else if (name === '0') steering.fit();
    else return;
    event.preventDefault();
  }
  canvas.ownerDocument.defaultView?.addEventListener('keydown', key, { signal });
}
