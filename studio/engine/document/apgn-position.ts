// The Position tag of APGN, such as "ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/bb1ww-1b0w b".
import { quote } from './problem';

const ROWS = 'ihgfedcba';
const SHAPE = /^([^\s-]+)(?: ?-(\d\d?)b(\d\d?)w)?(?:\s+([bw]))?$/;

/** As a marbles board's `position`, or else one sentence: why it cannot be read. */
export function readApgnPosition(written: string): { position: Record<string, unknown> } | { fault: string } {
  const [, board, lostBlack = 0, lostWhite = 0, turn] = SHAPE.exec(written.trim().toLowerCase()) ?? [];
  if (!board) return { fault: `The Position ${quote(written)} cannot be read.` };
  const rows = board.split('/');
  if (rows.length !== ROWS.length)
    return { fault: `The Position has ${rows.length} rows, and the board has 9.` };
  const cells: Record<string, string[]> = { b: [], w: [] };
  for (const [index, row] of rows.entries()) {
    const [letter, first, length] = [ROWS[index], Math.max(1, 5 - index), 9 - Math.abs(4 - index)];
    const stray = /[^bw1-9]/u.exec(row)?.[0];
    if (stray) return { fault: `Row ${letter} of the Position has ${quote(stray)}, which is not a cell.` };
    const marks = [...row.replace(/\d/g, (run) => '.'.repeat(Number(run)))];
    if (marks.length !== length)
      return {
        fault: `Row ${letter} of the Position has ${marks.length} cells, and the board's has ${length}.`,
      };
    marks.forEach((mark, at) => cells[mark]?.push(letter + (first + at)));
  }
  if (!turn) return { fault: 'The Position does not say which side is to move.' };
  const ejected = { black: Number(lostBlack), white: Number(lostWhite) };
  return { position: { black: cells.b, white: cells.w, turn: turn === 'b' ? 'black' : 'white', ejected } };
}
