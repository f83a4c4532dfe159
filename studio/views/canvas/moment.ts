import type { Point } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';
import type { Palette } from '../palette';
import type { Pen } from './pen';

/** A picture, and what the painters need to put it on the canvas. The pen is in the world's pixels. */
export interface Moment extends Picture {
  pen: Pen;
  palette: Palette;
  /** Device pixels in one of the world's. */
  scale: Point;
  /** Whether the viewer asks for reduced motion. */
  calm: boolean;
  /** The level's clock in seconds, for ornament: it stays at 0 while calm. */
  clock: number;
}
