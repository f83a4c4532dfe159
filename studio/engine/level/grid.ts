import { clamp, type Rect, type Size } from '../maths/geometry';
import { PLAYER_H, PLAYER_W } from './physics';

const CELL_SHIFT = 5;
const CELL = 1 << CELL_SHIFT;

/** A block's index, and all that it may ever cover. */
export interface GridEntry extends Rect {
  index: number;
}

/** The broad phase: which blocks a player might overlap. Typed arrays alone, as a tick asks four times. */
export class Grid {
  private readonly lastColumn: number;
  private readonly lastRow: number;
  /** For each cell, its first link. A link is a block's index and the next link, and 0 ends a list. */
  private readonly firstLinks: Int32Array;
  private readonly links: Int32Array;
  /** Left, right, top and bottom, by block index. */
  private readonly bounds: Float64Array;

  constructor(
    frame: Size,
    entries: readonly GridEntry[],
    /** Where the player's x and y are read, at 0 and 1. */
    private readonly player: Float64Array,
  ) {
    this.lastColumn = frame.w >> CELL_SHIFT;
    this.lastRow = frame.h >> CELL_SHIFT;
    this.firstLinks = new Int32Array((this.lastColumn + 1) * (this.lastRow + 1));
    this.bounds = new Float64Array(((entries.at(-1)?.index ?? 0) + 1) * 4);
    const columnOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastColumn);
    const rowOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastRow);
    const links = [0, 0];
    // Backward, so that each list ends up in the level's order.
    for (const { index, x, y, w, h } of entries.toReversed()) {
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

  /** The first block after index `after` whose bounds the player overlaps, or -1. */
  next(after: number): number {
    const { player, lastColumn, lastRow, links, bounds } = this;
    const x = player[0];
    const y = player[1];
    // The cells at the border reach outward without end.
    const column = Math.max(0, Math.min(x >> CELL_SHIFT, lastColumn));
    const row = Math.max(0, Math.min(y >> CELL_SHIFT, lastRow));
    for (let link = this.firstLinks[row * (lastColumn + 1) + column]; link !== 0; link = links[link + 1]) {
      const index = links[link];
      const at = index * 4;
      if (
        y + PLAYER_H > bounds[at + 2] &&
        y < bounds[at + 3] &&
        x + PLAYER_W > bounds[at] &&
        x < bounds[at + 1] &&
        index > after
      )
        return index;
    }
    return -1;
  }
}
