// The move tree as it is read: the game's own line in numbered rows, with each variation under the move it replaces.
import type { ListedMove } from '../../../engine/board/protocol';

/** A line of moves. One in brackets replaces the move before it. */
export type Line = (ListedMove | Line)[];

export interface MoveRow {
  number: number;
  moves: ListedMove[];
  variations: Line[];
}

/** With `isPaired`, a row holds a move of seat 0 and the answer to it. */
export function moveRows(moves: readonly ListedMove[], isPaired: boolean): MoveRow[] {
  const following = new Map<number, ListedMove[]>();
  for (const move of moves) following.set(move.after, [...(following.get(move.after) ?? []), move]);

  function lineFrom(first: ListedMove): Line {
    const line: Line = [first];
    for (let next = following.get(first.id); next; next = following.get(next[0].id))
      line.push(next[0], ...next.slice(1).map(lineFrom));
    return line;
  }

  const rows: MoveRow[] = [];
  for (let next = following.get(0); next;) {
    const main: ListedMove | undefined = next.find(({ isMain }) => isMain);
    const last = rows.at(-1);
    const isAnswer = isPaired && next[0].seat === 1 && last?.moves.at(-1)?.seat === 0;
    const row = isAnswer ? last : { number: rows.length + 1, moves: [], variations: [] };
    if (!isAnswer) rows.push(row);
    if (main) row.moves.push(main);
    row.variations.push(...next.filter((move) => move !== main).map(lineFrom));
    next = main && following.get(main.id);
  }
  return rows;
}
