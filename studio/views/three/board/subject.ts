import type { Group, Vector3 } from 'three';
import type { Point } from '../../../engine/maths/geometry';
import { TEXTURE_SIZE } from '../../../engine/registry/drawing';
import type { BoardPicture, Dressing } from '../../board-view';

/** The scene is in px of the texture, round its middle: x is east, y is up, and z is south. */
export const MIDDLE = TEXTURE_SIZE / 2;

export interface Showing {
  dressing: Dressing;
  picture: BoardPicture | undefined;
  /** Along the ground, in the subject's own axes. */
  toLamp: Point;
}

/** What stands on the stage's turntable. */
export interface Subject {
  readonly group: Group;
  /** The camera's first angle from straight above. */
  readonly polar: number;
  /** The points that the camera keeps in view. */
  readonly hull: readonly Vector3[];
  /** Called before each frame: it redoes only what has changed. Returns whether there is anything to see. */
  show(showing: Showing): boolean;
  dispose(): void;
}
