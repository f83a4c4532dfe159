import type { BoardDocument } from '../../../engine/board/document';
import { SAMPLE_GAME } from '../../board/sample-game';

export interface Position {
  board: BoardDocument;
  /** The cells in hand, whose legal moves are then hinted. */
  picks: readonly string[];
}

/** The first moves of the example "Sparring Match". */
const MOVES =
  'a1b2 i5h5 i9h8 a5b5 h8g7 b6c6 i8h7 c6d6 g8g7 a4b4 g7g6 e6d5 b1c2 d5c4 c2b2 c4b3 g6g5 i6h6 g3g4 h4h5';

/** What a theme or a skin is shown on. In the middle game there is both a move and a push to hint at. */
export const POSITIONS = {
  opening: { board: SAMPLE_GAME, picks: [] },
  middle: { board: { ...SAMPLE_GAME, moves: MOVES.split(' ') }, picks: ['d3', 'c3'] },
} satisfies Record<string, Position>;
