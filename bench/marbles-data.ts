// Recorded games of marbles, with move counts and puzzles from other engines. They are not part of the project.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BoardDocument } from '../studio/engine/board/document';
import { dataFolder } from './reflow-data';

export interface ReferencePosition {
  /** As APGN writes it. */
  position: string;
  toMove: string;
  black: string[];
  white: string[];
  ejected: { black: number; white: number };
}

export interface ReferenceCase extends ReferencePosition {
  id: string;
  goal: 'eject' | 'win';
  legalMoves: number;
}

export interface MarblesData {
  gamesFile: string;
  games: (ReferencePosition & { event: string; result: string; plies: number })[];
  /** `counts` starts at depth 1. */
  perft: (ReferencePosition & { name?: string; counts: number[] })[];
  puzzles: (ReferenceCase & { moves: number; solutions: { abaPro: string; nacre: string }[] })[];
  negatives: (ReferenceCase & { notWithin: number; forcedInThree: boolean })[];
}

export function loadMarblesData(): MarblesData | undefined {
  const folder = [join(dataFolder(), 'marbles'), dataFolder()].find((path) =>
    existsSync(join(path, 'games.apgn')),
  );
  if (!folder) return undefined;
  const [{ games }, { layouts, midgame }, { puzzles, negatives }] = [
    'games.expected',
    'perft',
    'puzzles',
  ].map((name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')));
  return {
    gamesFile: join(folder, 'games.apgn'),
    games,
    perft: [...layouts, ...midgame],
    puzzles,
    negatives,
  };
}

export const boardAt = ({ black, white, toMove, ejected }: ReferencePosition): BoardDocument => ({
  kind: 'board',
  version: 1,
  id: 'reference',
  ruleset: 'marbles',
  position: { black, white, turn: toMove, ejected },
});

export const puzzleAt = (puzzle: ReferenceCase, within: number): BoardDocument => ({
  ...boardAt(puzzle),
  goal: { type: puzzle.goal, ...(puzzle.goal === 'eject' && { count: 1 }), within },
});
