// The rules of the orbit camera, which 2D and 3D share. Each manual control stops auto-rotation.
import { clamp } from '../engine/maths/geometry';
import type { Camera } from './table-view';

/** In degrees, so that 36 steps come back to 0. */
export const ANGLE_STEP = 10;
/** From 0.15 to 0.49π rad: never from below. */
export const POLAR_RANGE = [(0.15 * 180) / Math.PI, 0.49 * 180] as const;
export const DISTANCE_RANGE = [12, 40] as const;
/** One step of `zoomed` divides the distance by this. */
export const ZOOM_STEP = 1.12;

/** Overhead, at the distance from which the whole board just fits. */
export const DEFAULT_CAMERA: Camera = {
  azimuth: 0,
  polar: POLAR_RANGE[0],
  roll: 0,
  distance: 24,
  isTopLocked: true,
  isAutoRotating: false,
};

const DEGREES_PER_PX = 0.4;
const SPIN_PER_SECOND = 12;
/** Of the gap, in each 60th of a second. */
const CLOSING = 0.1;
/** Gaps that are too small to see. */
const NEAR = { degrees: 0.1, distance: 0.02 };

const wrapped = (degrees: number): number => ((degrees % 360) + 360) % 360;
/** The shorter way round, from -180 up to 180. */
const gapBetween = (from: number, to: number): number => wrapped(to - from + 180) - 180;
/** From an angle that a drag has left between two steps, the first step is the short one. */
const stepped = (degrees: number, steps: number): number =>
  ((steps > 0 ? Math.floor : Math.ceil)(degrees / ANGLE_STEP) + steps) * ANGLE_STEP;

const byHand = (camera: Camera, change: Partial<Camera>): Camera => ({
  ...camera,
  ...change,
  isAutoRotating: false,
});

/** Positive steps turn the board clockwise. */
export const turned = (camera: Camera, steps: number): Camera =>
  byHand(camera, { azimuth: wrapped(stepped(camera.azimuth, steps)) });

/** Positive steps roll the picture clockwise. The top lock blocks it. */
export const rolled = (camera: Camera, steps: number): Camera =>
  byHand(camera, camera.isTopLocked ? {} : { roll: wrapped(stepped(camera.roll, steps)) });

/** Positive steps go down toward the horizon. The top lock blocks it. */
export const tilted = (camera: Camera, steps: number): Camera =>
  byHand(camera, camera.isTopLocked ? {} : { polar: clamp(stepped(camera.polar, steps), ...POLAR_RANGE) });

/** Positive steps go nearer. They need not be whole. */
export const zoomed = (camera: Camera, steps: number): Camera =>
  byHand(camera, { distance: clamp(camera.distance / ZOOM_STEP ** steps, ...DISTANCE_RANGE) });

/** By a pointer's travel in CSS px, which the board's near edge follows. Under the top lock it only turns. */
export const dragged = (camera: Camera, dx: number, dy: number): Camera =>
  byHand(camera, {
    azimuth: wrapped(camera.azimuth - dx * DEGREES_PER_PX),
    polar: camera.isTopLocked ? camera.polar : clamp(camera.polar - dy * DEGREES_PER_PX, ...POLAR_RANGE),
  });

/** Locking goes back overhead, and levels the roll. */
export const withTopLock = (camera: Camera, isTopLocked: boolean): Camera =>
  byHand(camera, isTopLocked ? { isTopLocked, polar: POLAR_RANGE[0], roll: 0 } : { isTopLocked });

/** Seat 0 is at the board's bottom edge, and seat 1 at its top. */
export const seated = (camera: Camera, seat: number): Camera =>
  byHand(camera, { azimuth: wrapped(180 * seat) });

/** Where auto-rotation has taken it after `seconds`. */
export const spun = (camera: Camera, seconds: number): Camera => ({
  ...camera,
  azimuth: wrapped(camera.azimuth + SPIN_PER_SECOND * seconds),
});

/** What to show `seconds` later, however many frames that took. On arrival it is `wanted` itself. */
export function eased(shown: Camera, wanted: Camera, seconds: number): Camera {
  const left = (1 - CLOSING) ** (60 * Math.max(0, seconds));
  const [azimuth, roll, polar] = (['azimuth', 'roll', 'polar'] as const).map(
    (angle) => left * gapBetween(wanted[angle], shown[angle]),
  );
  const distance = left * (shown.distance - wanted.distance);
  if (Math.hypot(azimuth, roll, polar) < NEAR.degrees && Math.abs(distance) < NEAR.distance) return wanted;
  return {
    ...wanted,
    azimuth: wrapped(wanted.azimuth + azimuth),
    roll: wrapped(wanted.roll + roll),
    polar: wanted.polar + polar,
    distance: wanted.distance + distance,
  };
}
