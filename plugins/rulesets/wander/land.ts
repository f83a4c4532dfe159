// The terrains, and who can stand on each.
import { NO_CELL, type Hex, type HexGrid } from 'playproof/plugin';

export const TERRAINS = {
  w: 'sea',
  l: 'shallows',
  s: 'sand',
  g: 'grass',
  e: 'meadow',
  f: 'forest',
  h: 'hills',
  m: 'mountain',
  p: 'path',
  b: 'bridge',
  c: 'village',
} as const;

/** Keys of `position`, and the art of each. */
export const KINDS = { sheep: 'sheep', deer: 'deer', villagers: 'villager', boats: 'boat' } as const;
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

const [WALKED, SAILED] = ['sgefhpb', 'wl'];

export const canStand = (grid: HexGrid, who: Kind | 'hero', cell: number): boolean =>
  cell !== NO_CELL && (who === 'boats' ? SAILED : WALKED).includes(grid.terrainOf(cell));

export const stepsBetween = (a: Hex, b: Hex): number =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

/** 1 for each cell to which the hero can walk from `start`. */
export function walkableFrom(grid: HexGrid, start: number): Uint8Array {
  const reached = new Uint8Array(grid.width * grid.height);
  reached[start] = 1;
  for (const pending = [start]; pending.length > 0;) {
    const cell = pending.pop()!;
    for (let direction = 0; direction < 6; direction++) {
      const next = grid.neighbour(cell, direction);
      if (reached[next] || !canStand(grid, 'hero', next)) continue;
      reached[next] = 1;
      pending.push(next);
    }
  }
  return reached;
}
