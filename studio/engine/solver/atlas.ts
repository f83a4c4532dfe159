import type { Size } from '../maths/geometry';

/** Narrower, wider, lower, taller. */
export const DRAGS = [0, 1, 2, 3] as const;
export const NO_SHEET = -1;

/** The window sizes that one search moves between, each a sheet. It has one, unless the run may drag the window. */
export class Atlas {
  readonly sheets: readonly Size[];

  /** Both ascending. */
  constructor(
    private readonly widths: readonly number[],
    private readonly heights: readonly number[],
  ) {
    this.sheets = heights.flatMap((h) => widths.map((w) => ({ w, h })));
  }

  static of({ w, h }: Size): Atlas {
    return new Atlas([w], [h]);
  }

  get isDragged(): boolean {
    return this.sheets.length > 1;
  }

  sheetOf({ w, h }: Size): number {
    const [column, row] = [this.widths.indexOf(w), this.heights.indexOf(h)];
    return column < 0 || row < 0 ? NO_SHEET : row * this.widths.length + column;
  }

  neighbour(sheet: number, drag: number): number {
    const columns = this.widths.length;
    const step = drag & 1 ? 1 : -1;
    const column = (sheet % columns) + (drag < 2 ? step : 0);
    const row = Math.floor(sheet / columns) + (drag < 2 ? 0 : step);
    const isInside = column >= 0 && column < columns && row >= 0 && row < this.heights.length;
    return isInside ? row * columns + column : NO_SHEET;
  }
}
