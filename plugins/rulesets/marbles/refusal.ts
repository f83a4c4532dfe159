// Why a move in Aba-Pro is not legal.
import { NO_CELL } from 'playproof/plugin';
import { SIDE_NAMES } from './state';
import { EMPTY, type Table } from './table';

function inLine({ board, squares, turn }: Table, rear: number, next: number): string {
  const step = next - rear;
  if (!squares.steps.includes(step)) return `${squares.nameOf(next)} does not touch ${squares.nameOf(rear)}.`;
  const run = (from: number, side: number): number => (board[from] === side ? 1 + run(from + step, side) : 0);
  const own = run(rear, turn);
  const others = run(rear + own * step, 1 - turn);
  if (own > 3) return 'No more than three marbles move together.';
  if (others === 0) return 'A player may not move their own marble off the board.';
  if (others >= own) return `A line pushes only a shorter one, and this is ${own} against ${others}.`;
  return `The push is blocked by ${SIDE_NAMES[turn]}'s own marble on ${squares.nameOf(rear + (own + others) * step)}.`;
}

function broadside({ board, squares, turn }: Table, [first, last, landing]: number[]): string {
  const along = squares.steps.find((step) => last === first + step || last === first + 2 * step);
  const group =
    along === undefined ? [] : last === first + along ? [first, last] : [first, first + along, last];
  if (group.length === 0 || group.some((square) => board[square] !== turn))
    return `${squares.nameOf(first)} and ${squares.nameOf(last)} are not the ends of a line of two or three of ${SIDE_NAMES[turn]}'s marbles.`;
  const step = landing - first;
  if (!squares.steps.includes(step))
    return `${squares.nameOf(landing)} does not touch ${squares.nameOf(first)}.`;
  if (Math.abs(step) === Math.abs(along!))
    return 'A move along the line is written with its rear marble, and the cell that it steps to.';
  const blocked = group.find((square) => board[square + step] !== EMPTY)! + step;
  return squares.isCell(blocked)
    ? `A broadside never pushes, and ${squares.nameOf(blocked)} is taken.`
    : 'A player may not move their own marble off the board.';
}

export function whyNot(table: Table, written: string): string {
  const { squares, board, turn } = table;
  if (table.isOver) return 'The game is over.';
  if (!/^([a-z]{1,3}\d{1,4}){2,3}$/.test(written))
    return 'A move is two cells, such as "a1b2", or three for a broadside, such as "c2c3d3".';
  const names = written.match(/[a-z]+\d+/g)!;
  const missing = names.find((name) => squares.grid.cellNamed(name) === NO_CELL);
  if (missing) return `The board has no cell ${missing}.`;
  const named = names.map((name) => squares.at(squares.grid.cellNamed(name)));
  if (board[named[0]] !== turn)
    return `It is ${SIDE_NAMES[turn]}'s turn, and ${names[0]} holds ${board[named[0]] === EMPTY ? 'no' : `a ${SIDE_NAMES[1 - turn].toLowerCase()}`} marble.`;
  return named.length === 2 ? inLine(table, named[0], named[1]) : broadside(table, named);
}
