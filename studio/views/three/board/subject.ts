import type { Group, Vector3 } from 'three';
import type { Point } from '../../../engine/maths/geometry';
import { TEXTURE_SIZE } from '../../../engine/registry/drawing';
import type { Dressing } from '../../board-view';

/** The scene is in px of the texture, round its middle: x is east, y is up, and z is south. */
export const MIDDLE = TEXTURE_SIZE / 2;

export interface Showing<Picture> {
  dressing: Dressing;
  picture: Picture;
  /** Along the ground, in the subject's own axes. */
  toLamp: Point;
  /** Whether it is a rough frame of few pixels. */
  isDraft: boolean;
}

/** What stands on the stage's turntable. */
export interface Subject<Picture> {
  readonly group: Group;
  /** Called before each frame: it redoes only what has changed. Returns the points to keep in view. */
  show(showing: Showing<Picture>): readonly Vector3[];
  dispose(): void;
}
