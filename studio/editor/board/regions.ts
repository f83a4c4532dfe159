import { HexGrid } from '../../engine/board/grid';
import { hexCentre, type Hex } from '../../engine/board/hex';
import type { GridCells } from '../../engine/board/rows';

export interface ScoredRegion {
  terrain: string;
  size: number;
  points: number;
  /** Its cell that is nearest to its middle. */
  heart: Hex;
  name: string;
}

/** Past so many places in a grid, no score could be read, and a flood for each dab would be felt. */
const LARGEST_SCORED = 10_000;

export function scoredRegions(cells: GridCells): ScoredRegion[] {
  if (cells.terrains.length > LARGEST_SCORED) return [];
  const grid = new HexGrid(cells);
  return grid.regions.map(({ terrain, cells }) => {
    const size = cells.length;
    const hexes = Array.from(cells, (cell) => grid.hexOf(cell));
    const mean = (axis: keyof Hex): number => hexes.reduce((sum, hex) => sum + hex[axis], 0) / size;
    const middle = hexCentre({ q: mean('q'), r: mean('r') });
    const distance = (hex: Hex): number =>
      Math.hypot(hexCentre(hex).x - middle.x, hexCentre(hex).y - middle.y);
    const heart = hexes.reduce((best, hex) => (distance(hex) < distance(best) ? hex : best));
    return { terrain, size, points: (size * (size + 1)) / 2, heart, name: grid.nameOf(cells[0]) };
  });
}
