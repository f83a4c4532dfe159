// The table, as the search and the computer opponent use it.
import type { SearchSpace } from 'playproof/plugin';
import type { Target } from './goal';
import { spellings } from './notation';
import { EMPTY, type Squares, type Table } from './table';

const WORTH = { win: 1_000_000, marble: 300, depth: 10, neighbour: 2 };
/** Any deeper inside the board is no safer. */
const DEEPEST = 4;

const depthsBySquares = new WeakMap<Squares, Int8Array>();

/** Steps from each square to the edge. */
function depthsOf(squares: Squares): Int8Array {
  if (depthsBySquares.has(squares)) return depthsBySquares.get(squares)!;
  let depths = squares.blank.map((square) => (square === EMPTY ? 1 : 0));
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const last = depths;
    depths = last.map((own, at) =>
      own === depth && squares.steps.every((step) => last[at + step] === depth) ? own + 1 : own,
    );
  }
  depthsBySquares.set(squares, depths);
  return depths;
}

function worthOf({ board, marbles, squares: { steps } }: Table, side: number, depths: Int8Array): number {
  let worth = 0;
  for (const square of marbles[side]) {
    const neighbours =
      +(board[square + steps[0]] === side) +
      +(board[square + steps[1]] === side) +
      +(board[square + steps[2]] === side);
    worth += WORTH.marble + depths[square] * WORTH.depth + neighbours * WORTH.neighbour;
  }
  return worth;
}

export function spaceOf(table: Table, plies: number, target?: Target): SearchSpace {
  let played = plies;
  let depths: Int8Array | undefined;
  /** The solver must eject with each move that it has left. */
  const mustEject = (turnsLeft?: number): boolean =>
    table.turn === target?.solver && turnsLeft === target.needed(table.lost);
  return {
    toMove: () => table.turn,
    moves: (turnsLeft) =>
      mustEject(turnsLeft) && !table.isOver ? table.pushes(table.turn, true) : table.moves(),
    play(move) {
      played++;
      table.play(move);
    },
    undo(move) {
      played--;
      table.undo(move);
    },
    action: (move) => spellings(table.squares, move, 'aba-pro')[0],
    standing: (turnsLeft) => target!.standing(table.lost, turnsLeft),
    turnsTaken: () => target!.turnsTaken(played),
    key: (turnsLeft) =>
      turnsLeft === 1
        ? undefined
        : `${table.turn} ${Int32Array.from(table.marbles[0]).sort()} ${Int32Array.from(table.marbles[1]).sort()}`,
    score() {
      const { turn, lost, toWin } = table;
      if (table.isOver) return lost[turn] >= toWin ? -WORTH.win : WORTH.win;
      depths ??= depthsOf(table.squares);
      return worthOf(table, turn, depths) - worthOf(table, 1 - turn, depths);
    },
  };
}
