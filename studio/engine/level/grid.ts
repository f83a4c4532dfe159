import { clamp, type Rect, type Size } from '../maths/geometry';
import { PLAYER_H, PLAYER_W } from './physics';

export const CELL = 256;

/** A block's index, and all that it may ever cover. */
export interface GridEntry extends Rect {
  index: number;
}

/** The broad phase: for each cell, the blocks that a player whose corner is in it might overlap. */
export class Grid {
  readonly lastColumn: number;
  readonly lastRow: number;
  /** Each cell's first link. A link is a block's index and the next link; lists run backward, and 0 ends them. */
  readonly firstLinks: Int32Array;
  readonly links: Int32Array;
  /** Left, right, top and bottom, by block index. */
  readonly bounds: Float64Array;

  constructor(frame: Size, entries: readonly GridEntry[]) {
    this.lastColumn = Math.floor(frame.w / CELL);
    this.lastRow = Math.floor(frame.h / CELL);
    this.firstLinks = new Int32Array((this.lastColumn + 1) * (this.lastRow + 1));
    this.bounds = new Float64Array(((entries.at(-1)?.index ?? 0) + 1) * 4);
    const columnOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastColumn);
    const rowOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastRow);
    const links = [0, 0];
    for (const { index, x, y, w, h } of entries) {
      this.bounds.set([x, x + w, y, y + h], index * 4);
      const [left, right, bottom] = [columnOf(x - PLAYER_W), columnOf(x + w), rowOf(y + h)];
      for (let row = rowOf(y - PLAYER_H); row <= bottom; row++)
        for (let column = left; column <= right; column++) {
          const cell = row * (this.lastColumn + 1) + column;
          this.firstLinks[cell] = links.push(index, this.firstLinks[cell]) - 2;
        }
    }
    this.links = new Int32Array(links);
  }
}
