// The marbles in one position, changed in place. Everything that knows how they move is here.
import { DIRECTIONS, type Hex, type HexGrid } from 'playproof/plugin';

export const EMPTY = 2;
const OFF = 3;

// A move is one number: the rear marble's square, or a broadside's first, then these fields.
const DIRECTION = 20;
const COUNT = 23;
/** For a broadside, the direction in which its marbles lie, plus 1. */
const LINE = 25;
const PUSHED = 27;
const EJECTS = 1 << 29;

export const squareOf = (move: number): number => move & 0xfffff;
export const directionOf = (move: number): number => (move >> DIRECTION) & 7;
export const countOf = (move: number): number => (move >> COUNT) & 3;
/** -1 for a move in line. */
export const lineOf = (move: number): number => ((move >> LINE) & 3) - 1;
export const pushedBy = (move: number): number => (move >> PUSHED) & 3;
export const ejects = (move: number): boolean => (move & EJECTS) !== 0;

/** Squares are the grid's cells with a border round them, so a step needs no test for the edge. */
export class Squares {
  readonly steps: Int32Array;
  readonly blank: Int8Array;
  private readonly stride: number;

  constructor(readonly grid: HexGrid) {
    this.stride = grid.width + 2;
    this.steps = Int32Array.from(DIRECTIONS, ({ q, r }) => r * this.stride + q);
    this.blank = new Int8Array(this.stride * (grid.height + 2)).fill(OFF);
    for (const cell of grid.cells()) this.blank[this.at(cell)] = EMPTY;
  }

  at(cell: number): number {
    const { q, r } = this.grid.hexOf(cell);
    return (r + 1) * this.stride + q + 1;
  }

  hexOf(square: number): Hex {
    return { q: (square % this.stride) - 1, r: Math.floor(square / this.stride) - 1 };
  }

  nameOf(square: number): string {
    const { q, r } = this.hexOf(square);
    return this.grid.nameOf(this.grid.cellAt(q, r));
  }

  isCell(square: number): boolean {
    return this.blank[square] === EMPTY;
  }

  /** The squares of the mover's own marbles, from the rear or the first. */
  groupOf(move: number): number[] {
    const step = this.steps[lineOf(move) < 0 ? directionOf(move) : lineOf(move)];
    return Array.from({ length: countOf(move) }, (_, at) => squareOf(move) + at * step);
  }
}

export class Table {
  /** 0 for black and 1 for white, as are seats. */
  readonly board: Int8Array;
  /** The squares of each side's marbles, in no order. */
  readonly marbles: number[][];

  constructor(
    readonly squares: Squares,
    marbles: readonly (readonly number[])[],
    public turn: number,
    /** How many each side has lost. */
    readonly lost: number[],
    readonly toWin: number,
  ) {
    this.board = squares.blank.slice();
    this.marbles = marbles.map((own, side) => own.map((square) => ((this.board[square] = side), square)));
  }

  get isOver(): boolean {
    return this.lost[0] >= this.toWin || this.lost[1] >= this.toWin;
  }

  /** Ejections, then other pushes. */
  pushes(side: number, onlyEjections: boolean): number[] {
    const { board } = this;
    const { steps } = this.squares;
    const moves: number[] = [];
    for (const rear of this.marbles[side])
      for (let direction = 0; direction < 6; direction++) {
        const step = steps[direction];
        if (board[rear + step] !== side) continue;
        const count = board[rear + 2 * step] === side ? 3 : 2;
        const ahead = rear + count * step;
        if (board[ahead] !== 1 - side) continue;
        const pushed = count === 3 && board[ahead + step] === 1 - side ? 2 : 1;
        const behind = board[ahead + pushed * step];
        const move = rear | (direction << DIRECTION) | (count << COUNT) | (pushed << PUSHED);
        if (behind === OFF) moves.unshift(move | EJECTS);
        else if (behind === EMPTY && !onlyEjections) moves.push(move);
      }
    return moves;
  }

  /** Pushes first. */
  moves(): number[] {
    if (this.isOver) return [];
    const { board, turn: side } = this;
    const { steps } = this.squares;
    const moves = this.pushes(side, false);
    for (const first of this.marbles[side]) {
      for (let direction = 0; direction < 6; direction++) {
        const step = steps[direction];
        const count = board[first + step] !== side ? 1 : board[first + 2 * step] !== side ? 2 : 3;
        if (board[first + count * step] === EMPTY)
          moves.push(first | (direction << DIRECTION) | (count << COUNT));
      }
      for (let line = 0; line < 3; line++) {
        const along = steps[line];
        if (board[first + along] !== side) continue;
        for (let direction = 0; direction < 6; direction++) {
          const to = first + steps[direction];
          if (
            direction === line ||
            direction === line + 3 ||
            board[to] !== EMPTY ||
            board[to + along] !== EMPTY
          )
            continue;
          const move = first | (direction << DIRECTION) | ((line + 1) << LINE);
          moves.push(move | (2 << COUNT));
          if (board[first + 2 * along] === side && board[to + 2 * along] === EMPTY)
            moves.push(move | (3 << COUNT));
        }
      }
    }
    return moves;
  }

  /** Marbles of a side are alike, so a line advances by moving its rear to its front. */
  play(move: number): void {
    const { steps } = this.squares;
    const [first, step, count, side] = [squareOf(move), steps[directionOf(move)], countOf(move), this.turn];
    const ahead = first + count * step;
    if (ejects(move)) {
      const others = this.marbles[1 - side];
      others[others.indexOf(ahead)] = others[others.length - 1];
      others.pop();
      this.lost[1 - side]++;
    } else if (pushedBy(move) > 0) this.shift(1 - side, ahead, ahead + pushedBy(move) * step);
    if (lineOf(move) < 0) this.shift(side, first, ahead);
    else
      for (let at = 0, square = first; at < count; at++, square += steps[lineOf(move)])
        this.shift(side, square, square + step);
    this.turn = 1 - side;
  }

  undo(move: number): void {
    const { steps } = this.squares;
    const [first, step, count, side] = [
      squareOf(move),
      steps[directionOf(move)],
      countOf(move),
      1 - this.turn,
    ];
    const ahead = first + count * step;
    if (lineOf(move) < 0) this.shift(side, ahead, first);
    else
      for (let at = 0, square = first; at < count; at++, square += steps[lineOf(move)])
        this.shift(side, square + step, square);
    if (ejects(move)) {
      this.marbles[1 - side].push(ahead);
      this.board[ahead] = 1 - side;
      this.lost[1 - side]--;
    } else if (pushedBy(move) > 0) this.shift(1 - side, ahead + pushedBy(move) * step, ahead);
    this.turn = side;
  }

  private shift(side: number, from: number, to: number): void {
    const own = this.marbles[side];
    own[own.indexOf(from)] = to;
    this.board[from] = EMPTY;
    this.board[to] = side;
  }
}
