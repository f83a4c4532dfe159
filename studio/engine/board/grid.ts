import type { Hex } from './hex';
import type { GridCells } from './rows';

/** Steps as q and r, clockwise from the east. Direction n + 3 is the opposite of n. */
export const DIRECTIONS = [
  { name: 'E', q: 1, r: 0 },
  { name: 'SE', q: 0, r: 1 },
  { name: 'SW', q: -1, r: 1 },
  { name: 'W', q: -1, r: 0 },
  { name: 'NW', q: 0, r: -1 },
  { name: 'NE', q: 1, r: -1 },
] as const;

/** Stands for a cell past the edge, or in a hole. */
export const NO_CELL = -1;

/** Touching cells of one terrain. */
export interface Region {
  terrain: string;
  cells: Int32Array;
}

/** a to z, then aa, ab… */
export const rowLetters = (fromBottom: number): string =>
  (fromBottom >= 26 ? rowLetters(Math.floor(fromBottom / 26) - 1) : '') +
  String.fromCharCode(97 + (fromBottom % 26));

/**
 * Any outline of hexes. A cell is a number, r × width + q. Its name is its row's letters, from "a" at the bottom,
 * and then q + 1, which counts the diagonals that run down to the right.
 */
export class HexGrid {
  readonly width: number;
  readonly height: number;
  private found: { regions: Region[]; regionAt: Int32Array } | undefined;

  constructor(readonly data: GridCells) {
    this.width = data.width;
    this.height = data.height;
  }

  /** `NO_CELL` past the edge, or in a hole. */
  cellAt(q: number, r: number): number {
    const isInside = q >= 0 && q < this.width && r >= 0 && r < this.height;
    return isInside && this.data.terrains[r * this.width + q] !== 0 ? r * this.width + q : NO_CELL;
  }

  hexOf(cell: number): Hex {
    return { q: cell % this.width, r: Math.floor(cell / this.width) };
  }

  /** `direction` is an index in `DIRECTIONS`. `NO_CELL` if there is none. */
  neighbour(cell: number, direction: number): number {
    const { q, r } = DIRECTIONS[direction];
    return this.cellAt((cell % this.width) + q, Math.floor(cell / this.width) + r);
  }

  neighbours(cell: number): number[] {
    return DIRECTIONS.map((_, direction) => this.neighbour(cell, direction)).filter(
      (other) => other !== NO_CELL,
    );
  }

  /** Row by row from the top. */
  *cells(): Generator<number> {
    const { terrains } = this.data;
    for (let cell = 0; cell < terrains.length; cell++) if (terrains[cell] !== 0) yield cell;
  }

  /** Its letter. */
  terrainOf(cell: number): string {
    return String.fromCharCode(this.data.terrains[cell]);
  }

  /** 0 if it has none. */
  dieOf(cell: number): number {
    return this.data.dice[cell];
  }

  /** Such as `e5`. */
  nameOf(cell: number): string {
    const { q, r } = this.hexOf(cell);
    return rowLetters(this.height - 1 - r) + (q + 1);
  }

  /** In either case. `NO_CELL` if it names none. */
  cellNamed(name: string): number {
    const [, letters, diagonal] = /^([a-z]{1,3})([1-9]\d{0,3})$/.exec(name.toLowerCase()) ?? [];
    if (!letters) return NO_CELL;
    const row = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
    return this.cellAt(Number(diagonal) - 1, this.height - row);
  }

  /** Found once, in the order of their first cells. */
  get regions(): readonly Region[] {
    return this.flood().regions;
  }

  /** An index in `regions`. */
  regionOf(cell: number): number {
    return this.flood().regionAt[cell];
  }

  /** The groups of touching cells to which `groupOf` gives the same number. Cells given 0 are left out. */
  groups(groupOf: (cell: number) => number): Int32Array[] {
    const { width, height } = this;
    const { terrains } = this.data;
    const pending = new Int32Array(terrains.length);
    for (let cell = 0; cell < terrains.length; cell++)
      if (terrains[cell] !== 0) pending[cell] = groupOf(cell);
    const [queue, groups] = [new Int32Array(terrains.length), [] as Int32Array[]];
    const [stepsQ, stepsR] = [DIRECTIONS.map(({ q }) => q), DIRECTIONS.map(({ r }) => r)];
    for (let first = 0, end = 0; first < terrains.length; first++) {
      const [group, start] = [pending[first], end];
      if (group === 0) continue;
      pending[(queue[end++] = first)] = 0;
      for (let at = start; at < end; at++) {
        const row = (queue[at] / width) | 0;
        for (let direction = 0; direction < 6; direction++) {
          const q = queue[at] - row * width + stepsQ[direction];
          const r = row + stepsR[direction];
          if (q >= 0 && q < width && r >= 0 && r < height && pending[r * width + q] === group)
            pending[(queue[end++] = r * width + q)] = 0;
        }
      }
      groups.push(queue.subarray(start, end));
    }
    return groups;
  }

  private flood(): NonNullable<HexGrid['found']> {
    if (this.found) return this.found;
    const regions = this.groups((cell) => this.data.terrains[cell]).map((cells) => ({
      terrain: this.terrainOf(cells[0]),
      cells,
    }));
    const regionAt = new Int32Array(this.data.terrains.length).fill(-1);
    regions.forEach(({ cells }, index) => cells.forEach((cell) => (regionAt[cell] = index)));
    return (this.found = { regions, regionAt });
  }
}
