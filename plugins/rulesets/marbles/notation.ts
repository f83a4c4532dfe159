import { countOf, directionOf, lineOf, type Squares } from './table';

/** Rows by their letters, so that "z" comes before "aa", and then diagonals by their numbers. */
export function alphabetically(squares: Squares): (one: number, other: number) => number {
  return (one, other) => {
    const [a, b] = [squares.hexOf(one), squares.hexOf(other)];
    return b.r - a.r || a.q - b.q;
  };
}

/** Every way of writing a move, the standard one first. */
export function spellings(squares: Squares, move: number, notation: string): string[] {
  const step = squares.steps[directionOf(move)];
  const group = squares.groupOf(move);
  const write = (...cells: number[]): string => cells.map((square) => squares.nameOf(square)).join('');
  if (lineOf(move) < 0)
    return [write(group[0], group[0] + step * (notation === 'nacre' ? countOf(move) : 1))];
  if (notation === 'nacre') {
    // The pair that lie farthest apart: the end that trails, and where the end that leads lands.
    const [trailing, leading] = leadsWithLast(move) ? [group[0], group.at(-1)!] : [group.at(-1)!, group[0]];
    return [write(trailing, leading + step)];
  }
  const [first, last] = [group[0], group.at(-1)!].sort(alphabetically(squares));
  return [write(first, last, first + step), write(last, first, last + step)];
}

/** Whether a broadside leans the way that its marbles lie. */
export const leadsWithLast = (move: number): boolean =>
  [1, 5].includes((directionOf(move) - lineOf(move) + 6) % 6);
