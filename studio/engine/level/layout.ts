// Where the blocks rest for one window, scheme and quarter. It is a cache: all of it follows from the state.
import type { Point, Rect, Size } from '../maths/geometry';
import type { LevelWindow } from '../registry/game';
import { resolveAnchor } from './anchor';
import { excludedBy } from './blocks';
import type { Program } from './compile';
import type { Quarter } from './document';
import { frameSize, toFrame } from './frame';
import { Grid, type GridEntry } from './grid';

/** Stands for a sweep with no limit. */
const FAR = 1e6;

function swept({ x, y, w, h }: Rect, sweep: Point): Rect {
  // A pixel more, so that rounding never hides a block at the very end of its swing.
  const [dx, dy] = [sweep.x, sweep.y].map((px) => (px > 0 ? Math.min(px + 1, FAR) : 0));
  return { x: x - dx, y: y - dy, w: w + 2 * dx, h: h + 2 * dy };
}

export class Layout {
  readonly frame: Size;
  /** x, y, w and h of each block at rest, with gravity pointing down. */
  readonly rects: Float64Array;
  readonly exists: Uint8Array;
  readonly grid: Grid;

  constructor(
    { blocks }: Program,
    readonly window: LevelWindow,
    readonly quarter: Quarter,
  ) {
    this.frame = frameSize(window, quarter);
    this.rects = new Float64Array(blocks.length * 4);
    this.exists = new Uint8Array(blocks.length);
    const entries: GridEntry[] = [];
    for (const { built, index, travels } of blocks) {
      const rect = toFrame(resolveAnchor(built.anchor, window), window, quarter);
      this.rects.set([rect.x, rect.y, rect.w, rect.h], index * 4);
      if (rect.w <= 0 || rect.h <= 0 || excludedBy(built, window)) continue;
      this.exists[index] = 1;
      entries.push({ index, ...swept(rect, travels ? { x: FAR, y: FAR } : built.sweep) });
    }
    this.grid = new Grid(this.frame, entries);
  }

  rectOf(index: number): Rect {
    const [x, y, w, h] = this.rects.subarray(index * 4, index * 4 + 4);
    return { x, y, w, h };
  }
}
