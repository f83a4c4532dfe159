import { NO_CELL, type Finding } from 'playproof/plugin';
import { LAYOUTS, type Layout } from './layouts';
import { SIDES, type Marble, type MarblesState } from './state';
import type { Squares } from './table';

export interface Position {
  layout?: Layout;
  black?: readonly string[];
  white?: readonly string[];
  turn: (typeof SIDES)[number];
  ejected?: { black?: number; white?: number };
}

export function startOf(
  position: Position,
  squares: Squares,
  toWin: number,
  report: (finding: Finding) => void,
): MarblesState {
  const refuse = (code: string, pointer: string, cause: string, fix: string): void =>
    report({ code, severity: 'error', pointer: `/position${pointer}`, cause, fix });
  const isListed = position.black !== undefined || position.white !== undefined;
  if (isListed && position.layout)
    refuse(
      'board/bad-position',
      '/layout',
      'The position has both a layout and lists of marbles.',
      'Remove one or the other.',
    );
  const layout = position.layout ?? 'standard';

  const marbles = new Map<number, Marble>();
  let isMisfit = false;
  SIDES.forEach((color, side) => {
    const names = isListed ? (position[color] ?? []) : LAYOUTS[layout][side].split(' ');
    names.forEach((name, index) => {
      const cell = squares.grid.cellNamed(name);
      const other = cell === NO_CELL ? undefined : marbles.get(squares.at(cell));
      if (cell !== NO_CELL && !other)
        marbles.set(squares.at(cell), { id: marbles.size, side, square: squares.at(cell) });
      else if (other)
        refuse(
          'board/overlap',
          `/${color}/${index}`,
          `The cell ${name} already holds a ${SIDES[other.side]} marble.`,
          'Remove one of the two, or move it.',
        );
      else if (isListed)
        refuse(
          'board/unknown-cell',
          `/${color}/${index}`,
          `The board has no cell ${JSON.stringify(name)}.`,
          'Give the row\'s letter, from "a" at the bottom, and the diagonal\'s number, as in "e5".',
        );
      else isMisfit = true;
    });
    if (isListed && names.length === 0)
      refuse('board/bad-position', `/${color}`, `There is no ${color} marble.`, 'Put one on the board.');
  });
  if (isMisfit)
    refuse(
      'board/unknown-cell',
      '/layout',
      `The ${layout} layout does not fit this board.`,
      'List the cells of "black" and "white".',
    );

  const lost = SIDES.map((color) => position.ejected?.[color] ?? 0);
  SIDES.forEach((color, side) => {
    if (lost[side] > toWin || (side === 1 && lost.every((count) => count === toWin)))
      refuse(
        'board/bad-position',
        `/ejected/${color}`,
        `The game ends as soon as one side has lost ${toWin}.`,
        'Lower it.',
      );
  });
  const fallen = lost.flatMap((count, side) => Array.from({ length: count }, () => side));
  return {
    marbles: [...marbles.values()],
    fallen: fallen.map((side, at) => ({ id: marbles.size + at, side, square: -1 })),
    turn: SIDES.indexOf(position.turn),
    plies: 0,
  };
}
