import type { BoardLayout, Seat } from '../../engine/board/layout';
import type { Side } from '../../engine/theme/document';
import type { BoardPicture } from '../board-view';

/** A marble as a view draws it: at any place, and not only on a cell. */
export interface Piece extends Seat {
  side: Side;
  /** For `turnOf`. */
  seed: number;
}

export const piecesOf = ({ marbles, ejected }: BoardPicture, layout: BoardLayout): Piece[] => [
  ...marbles.map((marble) => ({
    ...layout.seatOn(marble),
    side: marble.side,
    seed: 2 * (marble.q * 4099 + marble.r),
  })),
  ...ejected.map(({ side, turn }, index) => ({ ...layout.seatInGutter(turn), side, seed: 2 * index + 1 })),
];
