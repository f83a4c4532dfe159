import type { Point } from '../../../engine/maths/geometry';
import { dragged, ZOOM_STEP, zoomed } from '../../camera';
import type { Camera } from '../../table-view';

export interface GestureListener {
  /** In CSS px. A pointer that travels less taps, and leaves the camera alone. */
  tapTravel: number;
  tap?(point: Point): void;
  /** Whether a tap there would mean something. */
  isTarget?(point: Point): boolean;
  steer(change: (camera: Camera) => Camera): void;
}

const PX_PER_ZOOM_STEP = 100;
/** In px, for each of a wheel event's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 16, 400];
/** A pinch on a touchpad comes as small turns of the wheel, with Ctrl held. */
const TOUCHPAD_GAIN = 8;

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells taps from drags, pinches and the wheel. */
export function followGestures(
  element: HTMLElement,
  listener: GestureListener,
  signal: AbortSignal,
): { isSteering(): boolean } {
  /** Where each pointer last steered from: until it drags, that is where it went down. */
  const held = new Map<number, Point>();
  let isSteering = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, handle, { signal, passive: false });

  Object.assign(element.style, { cursor: 'grab', touchAction: 'none', userSelect: 'none' });
  on('pointerdown', (event) => {
    if (event.button !== 0 || held.size === 2) return;
    held.set(event.pointerId, pointOf(event));
    isSteering = held.size === 2;
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const [from, to] = [held.get(event.pointerId), pointOf(event)];
    if (held.size === 0) element.style.cursor = listener.isTarget?.(to) ? 'pointer' : 'grab';
    if (!from || (!isSteering && apart(from, to) < listener.tapTravel)) return;
    isSteering = true;
    element.style.cursor = 'grabbing';
    held.set(event.pointerId, to);
    const other = [...held.values()].find((point) => point !== to);
    if (!other) return listener.steer((camera) => dragged(camera, to.x - from.x, to.y - from.y));
    const spread = Math.max(1, apart(to, other)) / Math.max(1, apart(from, other));
    listener.steer((camera) => zoomed(camera, Math.log(spread) / Math.log(ZOOM_STEP)));
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    on(type, (event) => {
      const from = held.get(event.pointerId);
      held.delete(event.pointerId);
      if (!from || held.size > 0) return;
      const isTap = type === 'pointerup' && !isSteering && apart(from, pointOf(event)) < listener.tapTravel;
      if (isSteering) element.style.cursor = 'grab';
      isSteering = false;
      if (isTap) listener.tap?.(from);
    });
  on('wheel', (event) => {
    event.preventDefault();
    const px = event.deltaY * WHEEL_UNITS[event.deltaMode] * (event.ctrlKey ? TOUCHPAD_GAIN : 1);
    listener.steer((camera) => zoomed(camera, -px / PX_PER_ZOOM_STEP));
  });
  return { isSteering: () => isSteering };
}
