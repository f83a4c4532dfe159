import { describe, expect, it } from 'vitest';
import { moveRows } from './move-rows';

const move = (id, after, seat, isMain = true) => ({ id, after, seat, isMain, action: '', text: '' });
const ids = (line) => line.map((part) => (Array.isArray(part) ? ids(part) : part.id));
const read = (moves, isPaired = true) =>
  moveRows(moves, isPaired).map((row) => ids([...row.moves, ...row.variations]));

describe('the rows of the move list', () => {
  it('pair a move with its answer, and leave a gap when the second seat starts', () => {
    const game = [move(1, 0, 1), move(2, 1, 0), move(3, 2, 1), move(4, 3, 0)];
    expect(read(game)).toEqual([[1], [2, 3], [4]]);
    expect(read(game, false)).toEqual([[1], [2], [3], [4]]);
  });

  it('put a variation under the move it replaces, with its own nested, and one past the end in a new row', () => {
    const variations = [
      move(3, 1, 1, false),
      move(4, 3, 0, false),
      move(5, 3, 0, false),
      move(6, 2, 0, false),
    ];
    expect(read([move(1, 0, 0), move(2, 1, 1), ...variations])).toEqual([[1, 2, [3, 4, [5]]], [[6]]]);
  });
});
