// Where the blocks rest for one window, scheme and quarter. It is a cache: all of it follows from the state.
import { clamp, type Rect, type Size } from '../maths/geometry';
import type { LevelWindow } from '../registry/game';
import { resolveAnchor } from './anchor';
import { excludedBy } from './build';
import type { LiveBlock } from './compile';
import type { Quarter } from './document';
import { frameSize, toFrame } from './frame';
import { PLAYER } from './physics';

const CELL_SHIFT = 6;
const CELL = 1 << CELL_SHIFT;

/** For each cell, the blocks that a player whose corner is in it could overlap, in the level's order. */
export type Grid = LiveBlock[][];

export class Layout {
  readonly frame: Size;
  /** x, y, w and h of each block at rest, with gravity pointing down. */
  readonly rects: Float64Array;
  readonly exists: Uint8Array;
  readonly solids: Grid;
  /** The blocks that the player passes through. */
  readonly zones: Grid;
  readonly lastColumn: number;
  readonly lastRow: number;

  constructor(
    blocks: readonly LiveBlock[],
    readonly window: LevelWindow,
    readonly quarter: Quarter,
  ) {
    this.frame = frameSize(window, quarter);
    this.lastColumn = this.frame.w >> CELL_SHIFT;
    this.lastRow = this.frame.h >> CELL_SHIFT;
    this.rects = new Float64Array(blocks.length * 4);
    this.exists = new Uint8Array(blocks.length);
    this.solids = this.emptyGrid();
    this.zones = this.emptyGrid();
    for (const block of blocks) {
      const rect = toFrame(resolveAnchor(block.built.anchor, window), window, quarter);
      this.rects.set([rect.x, rect.y, rect.w, rect.h], block.index * 4);
      if (rect.w <= 0 || rect.h <= 0 || excludedBy(block.built, window)) continue;
      this.exists[block.index] = 1;
      this.enter(block, rect, block.kind === 'solid' ? this.solids : this.zones);
    }
  }

  rectOf(index: number): Rect {
    const [x, y, w, h] = this.rects.subarray(index * 4, index * 4 + 4);
    return { x, y, w, h };
  }

  /** The cells at the border reach outward without end. */
  cellAt(x: number, y: number): number {
    const column = x >> CELL_SHIFT;
    const row = y >> CELL_SHIFT;
    const { lastColumn, lastRow } = this;
    return (
      (row < 0 ? 0 : row > lastRow ? lastRow : row) * (lastColumn + 1) +
      (column < 0 ? 0 : column > lastColumn ? lastColumn : column)
    );
  }

  private emptyGrid(): Grid {
    const grid: Grid = [];
    for (let cell = (this.lastColumn + 1) * (this.lastRow + 1); cell > 0; cell--) grid.push([]);
    return grid;
  }

  private enter(block: LiveBlock, { x, y, w, h }: Rect, grid: Grid): void {
    const { sweep } = block.built;
    const columnOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastColumn);
    const rowOf = (px: number): number => clamp(Math.floor(px / CELL), 0, this.lastRow);
    const [left, right] = [columnOf(x - sweep.x - PLAYER.w), columnOf(x + w + sweep.x)];
    for (let row = rowOf(y - sweep.y - PLAYER.h), bottom = rowOf(y + h + sweep.y); row <= bottom; row++)
      for (let column = left; column <= right; column++)
        grid[row * (this.lastColumn + 1) + column].push(block);
  }
}
