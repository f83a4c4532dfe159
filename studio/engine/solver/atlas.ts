import type { World } from '../level/world';
import type { Point, Size } from '../maths/geometry';

/** Narrower, wider, lower, taller. For a pane: left, right, up, down. */
export const DRAGS = [0, 1, 2, 3] as const;
export const NO_SHEET = -1;

/** A size of the window, and in a level whose second pane moves, a place for that. */
export interface Sheet extends Size {
  pane?: Point;
}

/** The sheets that one search moves between. It has one, unless the run may drag the window or a pane. */
export class Atlas {
  readonly sheets: readonly Sheet[];

  /** Both ascending: the window's widths and heights, or with `desk`, the pane's places in a window of that size. */
  constructor(
    private readonly columns: readonly number[],
    private readonly rows: readonly number[],
    readonly desk?: Size,
  ) {
    this.sheets = rows.flatMap((y) =>
      columns.map((x) => (desk ? { ...desk, pane: { x, y } } : { w: x, h: y })),
    );
  }

  static of({ w, h }: Size): Atlas {
    return new Atlas([w], [h]);
  }

  get isDragged(): boolean {
    return this.sheets.length > 1;
  }

  sheetOf({ w, h, pane }: Sheet): number {
    return pane ? this.sheetAt(pane.x, pane.y) : this.sheetAt(w, h);
  }

  sheetIn({ window, panes }: World): number {
    return this.desk ? this.sheetAt(panes!.second.x, panes!.second.y) : this.sheetAt(window.w, window.h);
  }

  neighbour(sheet: number, drag: number): number {
    const columns = this.columns.length;
    const step = drag & 1 ? 1 : -1;
    const column = (sheet % columns) + (drag < 2 ? step : 0);
    const row = Math.floor(sheet / columns) + (drag < 2 ? 0 : step);
    const isInside = column >= 0 && column < columns && row >= 0 && row < this.rows.length;
    return isInside ? row * columns + column : NO_SHEET;
  }

  private sheetAt(across: number, down: number): number {
    const [column, row] = [this.columns.indexOf(across), this.rows.indexOf(down)];
    return column < 0 || row < 0 ? NO_SHEET : row * this.columns.length + column;
  }
}
