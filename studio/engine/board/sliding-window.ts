// A window of cells in a ring buffer. A cell keeps its slot for as long as it is inside, so moving copies nothing.
import type { Hex } from './hex';
import type { CellWindow } from './snapshot';

/** What a window slides over. */
export interface CellSource {
  width: number;
  height: number;
  /** A whole number below 65,536. It is never asked for a cell past the edge. */
  read(q: number, r: number): number;
}

/** The value of every cell past the edge. */
export const EMPTY = 0;

const wrapped = (index: number, length: number): number => ((index % length) + length) % length;

export class SlidingWindow implements CellWindow {
  q: number;
  r: number;
  readonly width: number;
  readonly height: number;
  /** Cells loaded so far, the empty ones too. */
  loads = 0;
  private readonly ring: Uint16Array;

  constructor(
    private readonly source: CellSource,
    { q, r, width, height }: CellWindow,
  ) {
    [this.q, this.r, this.width, this.height] = [q, r, width, height];
    this.ring = new Uint16Array(width * height);
    for (let row = r; row < r + height; row++) this.loadRun(row, q, q + width);
  }

  holds(q: number, r: number): boolean {
    return q >= this.q && q < this.q + this.width && r >= this.r && r < this.r + this.height;
  }

  /** `EMPTY` outside the window. */
  at(q: number, r: number): number {
    return this.holds(q, r) ? this.ring[this.slotOf(q, r)] : EMPTY;
  }

  /** Loads only the cells that were outside: one row or one column, for a step along an axis. */
  moveTo(q: number, r: number): void {
    const { q: oldQ, r: oldR, width, height } = this;
    [this.q, this.r] = [q, r];
    const [from, to] = q > oldQ ? [Math.max(q, oldQ + width), q + width] : [q, Math.min(q + width, oldQ)];
    for (let row = r; row < r + height; row++)
      if (row < oldR || row >= oldR + height) this.loadRun(row, q, q + width);
      else this.loadRun(row, from, to);
  }

  /** Reads again a cell that has changed in the source. */
  reload({ q, r }: Hex): void {
    if (this.holds(q, r)) this.loadRun(r, q, q + 1);
  }

  private slotOf(q: number, r: number): number {
    return wrapped(r, this.height) * this.width + wrapped(q, this.width);
  }

  private loadRun(r: number, from: number, to: number): void {
    const { source } = this;
    const hasRow = r >= 0 && r < source.height;
    for (let q = from; q < to; q++, this.loads++)
      this.ring[this.slotOf(q, r)] = hasRow && q >= 0 && q < source.width ? source.read(q, r) : EMPTY;
  }
}
