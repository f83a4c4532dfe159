// The pieces of a snapshot, filed by row, so that a frame looks only at those in sight.
import type { Hex } from '../../engine/board/hex';
import type { Piece } from '../../engine/board/snapshot';
import { spansOf, type Lens } from './viewport';

const GLIDE_MS = 180;
/** A piece that went further than this, in cells, is not seen on its way. */
const LONGEST_GLIDE = 4;

export class Crowd {
  private readonly rows = new Map<number, Piece[]>();
  private readonly starts = new Map<number, Hex>();

  /** Pieces glide from where they are in `before`, starting at `time`, in ms. */
  constructor(
    readonly pieces: readonly Piece[],
    private readonly time = 0,
    before?: Crowd,
  ) {
    const old = new Map(before?.pieces.map((piece) => [piece.id, before.placeOf(piece, time)]));
    for (const piece of pieces) {
      (this.rows.get(piece.r) ?? this.rows.set(piece.r, []).get(piece.r)!).push(piece);
      const start = old.get(piece.id);
      const way = start ? Math.max(Math.abs(start.q - piece.q), Math.abs(start.r - piece.r)) : 0;
      if (way > 0 && way <= LONGEST_GLIDE) this.starts.set(piece.id, start!);
    }
  }

  isMoving(time: number): boolean {
    return this.starts.size > 0 && time < this.time + GLIDE_MS;
  }

  holds({ q, r }: Hex): boolean {
    return this.rows.get(r)?.some((piece) => piece.q === q) ?? false;
  }

  /** From the top, each where it is at `time`: between two cells, if it is gliding. */
  inSight(lens: Lens, time: number): Piece[] {
    const seen: Piece[] = [];
    for (const { r, from, to } of spansOf(lens, 1 + (this.isMoving(time) ? LONGEST_GLIDE : 0)))
      for (const piece of this.rows.get(r) ?? [])
        if (piece.q >= from && piece.q <= to) seen.push(this.placeOf(piece, time));
    return seen;
  }

  private placeOf(piece: Piece, time: number): Piece {
    const start = this.isMoving(time) && this.starts.get(piece.id);
    if (!start) return piece;
    const left = (1 - Math.max(0, time - this.time) / GLIDE_MS) ** 2;
    return { ...piece, q: piece.q + (start.q - piece.q) * left, r: piece.r + (start.r - piece.r) * left };
  }
}
