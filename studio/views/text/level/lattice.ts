// The grid of characters that lies over a level's window, upright on the screen.
import type { Quarter } from '../../../engine/level/document';
import { frameSize, toFrame } from '../../../engine/level/frame';
import { clamp, type Point, type Rect, type Size } from '../../../engine/maths/geometry';

/** In the world's px. A platform is one row thick, and the player three columns by two rows. */
const CHARACTER: Size = { w: 8, h: 14 };
const THIN_ROWS = 3;

export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** One character, stretched a little so that whole ones fill the window. */
  readonly cell: Size;

  constructor(
    private readonly window: Size,
    readonly quarter: Quarter,
  ) {
    const { w, h } = frameSize(window, quarter);
    this.columns = Math.max(1, Math.round(w / CHARACTER.w));
    this.rows = Math.max(1, Math.round(h / CHARACTER.h));
    this.cell = { w: w / this.columns, h: h / this.rows };
  }

  /**
   * In characters, and at least one each way. A solid keeps its `top` true, to be stood on, and what stands on it
   * keeps its `bottom`. A thin block is as thick wherever it is, so that it moves without wobbling.
   */
  boxOf(area: Rect, edge: 'top' | 'bottom'): Rect {
    const { x, y, w, h } = toFrame(area, this.window, this.quarter);
    const [top, bottom] = [y, y + h].map((level) => Math.round(level / this.cell.h));
    const columns = Math.max(1, Math.round(w / this.cell.w));
    const rows = h > THIN_ROWS * this.cell.h ? bottom - top : Math.max(1, Math.round(h / this.cell.h));
    const row = edge === 'top' ? top : bottom - rows;
    const isInSight = y < this.rows * this.cell.h - 1 && y + h > 1;
    return {
      x: Math.round((x + w / 2) / this.cell.w - columns / 2),
      y: isInSight ? clamp(row, 1 - rows, this.rows - 1) : row,
      w: columns,
      h: rows,
    };
  }

  /** In characters, with their fractions. */
  partOf(area: Rect): Rect {
    const { x, y, w, h } = toFrame(area, this.window, this.quarter);
    return { x: x / this.cell.w, y: y / this.cell.h, w: w / this.cell.w, h: h / this.cell.h };
  }

  /** In characters, with their fractions. */
  placeOf(point: Point): Point {
    const { x, y } = toFrame({ x: point.x, y: point.y, w: 0, h: 0 }, this.window, this.quarter);
    return { x: x / this.cell.w, y: y / this.cell.h };
  }
}
