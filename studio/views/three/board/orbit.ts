// The view from round the subject. The subject turns and the lamps stay, so it is as well lit from every side.
import { Euler, MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { THICKNESS } from '../../../engine/board/profile';
import type { BoardLayout } from '../../../engine/board/layout';
import { DEFAULT_CAMERA } from '../../camera';
import type { Camera } from '../../table-view';
import { MIDDLE } from './subject';

const FIELD_OF_VIEW = 24;
const { degToRad } = MathUtils;

export const turntableOf = ({ azimuth }: Camera): Euler => new Euler(0, -degToRad(azimuth), 0);

/** The top and the foot of the slab, with `margin` round them. */
export const hullOf = (layout: BoardLayout, margin: number): Vector3[] =>
  layout
    .outline(layout.rimWidth + margin, 2)
    .flatMap(({ x, y }) => [0, -THICKNESS].map((height) => new Vector3(x - MIDDLE, height, y - MIDDLE)));

/** The drum that a hull sweeps as it turns. A board that is fitted by it keeps its size at every azimuth. */
export function sweptHull(hull: readonly Vector3[]): Vector3[] {
  const radius = Math.max(...hull.map(({ x, z }) => Math.hypot(x, z)));
  return Array.from({ length: 144 }, (_, at) =>
    new Vector3().setFromCylindricalCoords(radius, (at * Math.PI) / 72, at % 2 ? -THICKNESS : 0),
  );
}

/** At the default distance, it stands as near as it can with the whole hull in view, and centres that. */
export function lensFor(camera: Camera, hull: readonly Vector3[], aspect: number): PerspectiveCamera {
  const [polar, turntable] = [degToRad(camera.polar), turntableOf(camera)];
  const points = hull.map((point) => point.clone().applyEuler(turntable));
  const back = new Vector3(0, Math.cos(polar), Math.sin(polar));
  const up = new Vector3(0, Math.sin(polar), -Math.cos(polar));
  const slope = Math.tan(degToRad(FIELD_OF_VIEW / 2));
  const furthest = (need: (point: Vector3) => number): number =>
    Math.max(...points.map((point) => point.dot(back) + need(point)));
  const [forTop, forBottom] = [1, -1].map((way) => furthest((point) => (way * point.dot(up)) / slope));
  const forWidth = furthest((point) => Math.abs(point.x) / (slope * aspect));
  const fitting = Math.max(forWidth, (forTop + forBottom) / 2);
  const distance = (fitting * camera.distance) / DEFAULT_CAMERA.distance;
  const target = up.multiplyScalar(((forTop - forBottom) / 2) * slope);

  const lens = new PerspectiveCamera(FIELD_OF_VIEW, aspect, distance / 8, distance * 3);
  lens.position.copy(target).addScaledVector(back, distance);
  lens.lookAt(target);
  lens.rotateZ(degToRad(camera.roll)).updateMatrixWorld();
  return lens;
}
