import type { Quarter } from '../engine/level/document';
import type { GameEvent, Scene, Snapshot } from '../engine/level/snapshot';
import type { Point, Rect, Size } from '../engine/maths/geometry';
import type { Dressing } from './palette';

/** One picture of a level. The 2D and the 3D view are given the same ones. */
export interface Picture {
  scene: Scene;
  snapshot: Snapshot;
  /** What happened since the last picture. */
  events: readonly GameEvent[];
  /** Real time in seconds, for effects that go on after the level's clock has stopped. */
  seconds: number;
  /** Draws the player as a ghost: a witness is being watched. */
  ghost?: boolean;
  rewinding?: boolean;
  marks?: Marks;
  /** From the level's theme. */
  dressing?: Dressing;
  /** The part of the world that fills the container: by default, all of it. */
  sight?: Rect;
  /** The container's size in device pixels, from a host that knows it before the page is laid out. */
  pixels?: Size;
  /** The player's screen, while the camera follows in a level that scrolls. */
  screen?: Rect;
  /** Keeps the scenery from passing behind that camera, as reduced motion does. */
  still?: boolean;
}

/** What the studio adds for an author. */
export interface Marks {
  /** Set under a drag. Where two pictures differ in the world: null if nowhere, and undefined if it may be anywhere. */
  damage?(before: Picture, now: Picture): Rect | null | undefined;
  /** The route of a witness, or of a failed attempt. */
  route?: { points: readonly Point[]; wins: boolean };
  /** Indexes of blocks. */
  selected?: readonly number[];
  faulty?: readonly number[];
  /** Outlines the blocks that do not exist at this size or in this scheme, and shows how far blocks travel. */
  showHidden?: boolean;
  /** The quarter that the author is looking from, in place of the snapshot's. */
  upright?: Quarter;
}

/**
 * Fills its container, which has the proportions of the part in sight, with the world unturned. For a quarter turn
 * the window frame rotates the container.
 */
export interface LevelView {
  draw(picture: Picture): void;
  /** The block under a point, given as shares of the container's width and height. */
  blockAt(x: number, y: number): number | undefined;
  /** Whether effects are still playing, so that a stopped level needs more pictures. */
  readonly busy: boolean;
  dispose(): void;
}

/** `onLost` is called if the browser takes the view's graphics away, and does not give them back. */
export type MountView = (container: HTMLElement, onLost?: () => void) => LevelView;
