// The view from round the subject. The subject turns and the lamps stay, so it is as well lit from every side.
import { Vector3, type PerspectiveCamera } from 'three';
import { clamp } from '../../../engine/maths/geometry';

export interface Orbit {
  azimuth: number;
  /** From straight above. */
  polar: number;
  /** At 1 the subject just fits. */
  zoom: number;
}

const POLAR = [0.15, 0.49 * Math.PI] as const;
const ZOOM = [0.75, 3] as const;
const RADIANS_PER_PX = 0.007;
const ZOOM_PER_PX = 0.0012;
/** In px, for each of a wheel event's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 16, 400];

/** Stands the camera as near as it can be with the whole hull in view, and centres that. */
export function aimCamera(camera: PerspectiveCamera, { polar, zoom }: Orbit, hull: readonly Vector3[]): void {
  const back = new Vector3(0, Math.cos(polar), Math.sin(polar));
  const up = new Vector3(0, Math.sin(polar), -Math.cos(polar));
  const slope = Math.tan((camera.fov * Math.PI) / 360);
  const furthest = (need: (point: Vector3) => number): number =>
    Math.max(...hull.map((point) => point.dot(back) + need(point)));
  const [forTop, forBottom] = [1, -1].map((way) => furthest((point) => (way * point.dot(up)) / slope));
  const forWidth = furthest((point) => Math.abs(point.x) / (slope * camera.aspect));
  const distance = Math.max(forWidth, (forTop + forBottom) / 2);
  const target = up.clone().multiplyScalar(((forTop - forBottom) / 2) * slope);
  camera.position.copy(target).addScaledVector(back, distance);
  camera.lookAt(target);
  Object.assign(camera, { zoom, near: distance / 4, far: distance * 3 });
  camera.updateProjectionMatrix();
}

/** A drag turns, the wheel zooms, and a double click goes back to where `orbit` started. */
export function steerOrbit(
  element: HTMLElement,
  orbit: Orbit,
  onChange: () => void,
  signal: AbortSignal,
): { isHeld(): boolean } {
  const home = { ...orbit };
  let held: PointerEvent | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });

  Object.assign(element.style, { cursor: 'grab', touchAction: 'none' });
  on('pointerdown', (event) => {
    if (event.button !== 0 || held) return;
    held = event;
    element.setPointerCapture(event.pointerId);
    element.style.cursor = 'grabbing';
  });
  on('pointermove', (event) => {
    if (event.pointerId !== held?.pointerId) return;
    orbit.azimuth += (event.clientX - held.clientX) * RADIANS_PER_PX;
    orbit.polar = clamp(orbit.polar - (event.clientY - held.clientY) * RADIANS_PER_PX, ...POLAR);
    held = event;
    onChange();
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    on(type, (event) => {
      if (event.pointerId !== held?.pointerId) return;
      held = undefined;
      element.style.cursor = 'grab';
    });
  on('wheel', (event) => {
    event.preventDefault();
    orbit.zoom = clamp(
      orbit.zoom * Math.exp(-event.deltaY * WHEEL_UNITS[event.deltaMode] * ZOOM_PER_PX),
      ...ZOOM,
    );
    onChange();
  });
  on('dblclick', () => {
    Object.assign(orbit, home);
    onChange();
  });
  return { isHeld: () => held !== undefined };
}
