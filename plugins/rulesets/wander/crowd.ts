// Pawns filed by where they stand. Finding or moving those in a window never touches the rest, and a new crowd
// shares with the old one every block that did not change.
import type { CellWindow, Hex } from 'playproof/plugin';
import type { Kind } from './land';

export interface Pawn extends Hex {
  /** From 1, in the document's order. The hero's is 0. */
  id: number;
  kind: Kind;
  /** Its cell's, kept so that `position` spells nothing out. */
  name: string;
}

/** Bands from the top, each of square blocks from q = 0. */
export type Crowd = readonly (readonly (readonly Pawn[])[])[];

const BLOCK_SIDE = 32;
const blockOf = (coordinate: number): number => Math.floor(coordinate / BLOCK_SIDE);

export const emptyCrowd = (width: number, height: number): Crowd =>
  Array(blockOf(height) + 1).fill(Array(blockOf(width) + 1).fill([]));

export function pawnsIn(crowd: Crowd, { q, r, width, height }: CellWindow): Pawn[] {
  const found: Pawn[] = [];
  const near = <Item>(items: readonly Item[], from: number, length: number): Item[] =>
    items.slice(Math.max(0, blockOf(from)), Math.max(0, blockOf(from + length - 1) + 1));
  for (const band of near(crowd, r, height))
    for (const block of near(band, q, width))
      for (const pawn of block)
        if (pawn.q >= q && pawn.q < q + width && pawn.r >= r && pawn.r < r + height) found.push(pawn);
  return found;
}

export const pawnAt = (crowd: Crowd, { q, r }: Hex): Pawn | undefined =>
  crowd[blockOf(r)][blockOf(q)].find((pawn) => pawn.q === q && pawn.r === r);

export function changed(crowd: Crowd, leaving: readonly Pawn[], arriving: readonly Pawn[]): Crowd {
  const bands = crowd.slice() as Pawn[][][];
  const ownBlock = ({ q, r }: Hex): Pawn[] => {
    const [band, block] = [blockOf(r), blockOf(q)];
    if (bands[band] === crowd[band]) bands[band] = bands[band].slice();
    if (bands[band][block] === crowd[band][block]) bands[band][block] = bands[band][block].slice();
    return bands[band][block];
  };
  for (const pawn of leaving) ownBlock(pawn).splice(ownBlock(pawn).indexOf(pawn), 1);
  for (const pawn of arriving) ownBlock(pawn).push(pawn);
  return bands;
}
