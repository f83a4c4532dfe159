// What the text, 2D and 3D views of a board in play have in common. A view holds no rules: it draws a picture,
// and names the cell that was tapped.
import type { Hex } from '../engine/board/hex';
import type { Hint } from '../engine/board/protocol';
import type { BoardScene, BoardSnapshot, CellWindow } from '../engine/board/snapshot';
import type { Point } from '../engine/maths/geometry';
import type { Dressing } from './board-view';

export type TableViewName = '1d' | '2d' | '3d';

/** A pointer that travels less than this, in CSS px, taps. Any further, and it drags. */
export const TAP_TRAVEL = 18;

/** Degrees, but for `distance`. 2D turns by `azimuth` alone. */
export interface Camera {
  /** Clockwise, from 0 up to 360. */
  azimuth: number;
  /** From overhead. */
  polar: number;
  roll: number;
  /** From 12 to 40. */
  distance: number;
  /** Holds the view overhead: no tilt and no roll. */
  isTopLocked: boolean;
  isAutoRotating: boolean;
}

/** What an editor lays over a cell. */
export interface Wash extends Hex {
  color?: string;
  label?: string;
}

export interface TablePicture {
  /** The same object until the document changes. */
  scene: BoardScene;
  snapshot: BoardSnapshot;
  hints: readonly (Hex & Omit<Hint, 'name'>)[];
  /** Where the keyboard is. */
  cursor?: Hex;
  /** Whether pieces glide from the last picture. False for a jump in a replay, and under reduced motion. */
  glides: boolean;
  /** Where the view should be heading. */
  camera: Camera;
  showsCoordinates: boolean;
  /** The last-move arrow and the threats, which belong to a live game alone. */
  showsMarks: boolean;
  /** Ejected marbles rest where they left, or line up at the bottom. */
  gutter: 'exit' | 'lined';
  /** Why no move can be made, in words. The text view shows it. */
  readOnly?: string;
  washes?: readonly Wash[];
}

export interface TableListener {
  tap(cell: Hex): void;
  /** A drag or the wheel asks for another camera. It comes back in the next picture. */
  steer(camera: Camera): void;
  /** On a board that is too large to show whole: the part that is now in sight. */
  look(window: CellWindow): void;
}

/** Fills its container. Its element has `aria-busy="true"` until it shows the last picture, at rest. */
export interface TableView {
  dress(dressing: Dressing): void;
  draw(picture: TablePicture): void;
  /** These two are in client px. A test clicks where `pointOf` says. */
  cellAt(point: Point): Hex | undefined;
  pointOf(cell: Hex): Point;
  dispose(): void;
}

export type MountTableView = (container: HTMLElement, listener: TableListener) => TableView;

/** Past this on either side, a board is shown a part at a time. */
export const isLarge = ({ grid }: BoardScene): boolean => Math.max(grid.width, grid.height) > 21;
