// The diorama's space is the world's, in pixels, with y pointing up and z toward the eye. The play plane is z = 0.
import { Matrix4, Vector3 } from 'three';
import type { Quarter } from '../../engine/level/document';
import { frameSize } from '../../engine/level/frame';
import { clamp, type Point, type Size } from '../../engine/maths/geometry';

/** How far things reach behind the play plane, in px. */
export const DEPTH = { block: 40, player: 12, box: 170 } as const;

const DISTANCE_IN_WINDOWS = 1.35;
/** The eye is above the window, by this share of its distance, so that even the highest step shows its top. */
const RISE = 0.13;
const ASIDE = -0.08;
const PARALLAX = { x: 0.13, y: 0.06 };
const ROOM_IN_FRONT = 120;
const Z_AXIS = new Vector3(0, 0, 1);

/** The rotation about z that stands a thing upright in a quarter. */
export const angleOf = (quarter: Quarter): number => (-quarter * Math.PI) / 2;

/** A window, or a part of the world. */
export type Opening = Size & Partial<Point>;

export const centreOfWindow = ({ x = 0, y = 0, w, h }: Opening): Vector3 =>
  new Vector3(x + w / 2, -y - h / 2, 0);

/** A direction or an offset given with gravity pointing down, as it lies in the diorama's space. */
export const upright = (x: number, y: number, z: number, angle: number): Vector3 =>
  new Vector3(x, y, z).applyAxisAngle(Z_AXIS, angle);

/** Above and to one side, as seen in `quarter`, and leaning a little toward the point of the world to `follow`. */
export function eyeFor(world: Opening, quarter: Quarter, follow?: Point): Vector3 {
  const frame = frameSize(world, quarter);
  const distance = DISTANCE_IN_WINDOWS * Math.max(world.w, world.h, 600);
  const centre = centreOfWindow(world);
  const lean = follow
    ? upright(
        clamp(follow.x - centre.x, -world.w / 2, world.w / 2),
        clamp(-follow.y - centre.y, -world.h / 2, world.h / 2),
        0,
        -angleOf(quarter),
      )
    : new Vector3();
  const x = frame.w * ASIDE + lean.x * PARALLAX.x;
  const y = frame.h / 2 + distance * RISE + lean.y * PARALLAX.y;
  return upright(x, y, distance, angleOf(quarter)).add(centre);
}

/**
 * The projection for a camera at `eye` that looks straight along -z. Its frustum passes through the four corners
 * of the part in sight, so the play plane fills the picture exactly wherever the eye is.
 */
export function offAxisProjection(
  { x = 0, y = 0, w, h }: Opening,
  eye: Vector3,
  into = new Matrix4(),
): Matrix4 {
  const near = eye.z - ROOM_IN_FRONT;
  const scale = near / eye.z;
  const [left, right, top, bottom] = [x - eye.x, x + w - eye.x, -y - eye.y, -y - h - eye.y].map(
    (side) => side * scale,
  );
  return into.makePerspective(left, right, top, bottom, near, eye.z + DEPTH.box * 2);
}
