import { hexagonOf } from '../../engine/board/hex';
import type { Side } from '../../engine/theme/document';
import type { BoardPicture } from '../board-view';

const marblesOf = (side: Side, ...cells: [q: number, r: number][]): BoardPicture['marbles'] =>
  cells.map(([q, r]) => ({ q, r, side }));

/** A position that leaves most of the surface in view, with one hint of each type. */
export const SAMPLE_BOARD: BoardPicture = {
  cells: hexagonOf(4),
  marbles: [
    ...marblesOf('black', [-4, 4], [-3, 4], [-4, 3], [-2, 2], [-1, 2], [2, -4]),
    ...marblesOf('white', [4, -4], [3, -4], [4, -3], [3, -2], [0, 2], [-4, 1]),
  ],
  ejected: [
    { side: 'white', turn: 0.07 },
    { side: 'white', turn: 0.097 },
    { side: 'black', turn: 0.59 },
  ],
  hints: [
    { q: -1, r: 2, type: 'selected' },
    { q: 0, r: 2, type: 'push' },
    { q: -1, r: 1, type: 'move' },
  ],
};
