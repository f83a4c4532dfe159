// The marbles ruleset's raw speed, and the puzzle search's.
import { readdirSync, readFileSync } from 'node:fs';
import type { BoardDocument } from '../studio/engine/board/document';
import { setUpGame } from '../studio/engine/board/game';
import { proveBoard } from '../studio/engine/board/search/prove';
import { perft, spaceOf } from '../studio/engine/board/search/space';
import { openSource } from '../studio/engine/document/source';
import type { SearchSpace } from '../studio/engine/registry/search-space';
import { builtInRulesets } from '../studio/hosts/built-in-rulesets';
import { boardAt, loadMarblesData, puzzleAt } from './marbles-data';
import { median, row, sum, target, timed } from './measure';

const DEPTH = 4;
const OUR_BOARDS = 'levels/boards';

interface Cases {
  from: string;
  positions: { name: string; board: BoardDocument; expected?: number }[];
  puzzles: BoardDocument[];
}

function loadCases(): Cases {
  const data = loadMarblesData();
  if (data)
    return {
      from: 'the reference data',
      positions: data.perft.map((each, at) => ({
        name: each.name ?? `position ${at + 1}`,
        board: boardAt(each),
        expected: each.counts[DEPTH - 1],
      })),
      puzzles: data.puzzles.map((puzzle) => puzzleAt(puzzle, puzzle.moves)),
    };
  const boards = readdirSync(OUR_BOARDS)
    .map((name) => openSource(readFileSync(`${OUR_BOARDS}/${name}`, 'utf8')).value as BoardDocument)
    .filter(({ ruleset }) => ruleset === 'marbles');
  return {
    from: OUR_BOARDS,
    positions: boards
      .filter(({ goal, moves }) => !goal && !moves)
      .map((board) => ({ name: board.id, board })),
    puzzles: boards.filter(({ goal }) => goal),
  };
}

/** As `perft`, but the moves of the last ply are played and taken back too. */
function perftPlayed(space: SearchSpace, depth: number): number {
  let count = 0;
  for (const move of space.moves()) {
    space.play(move);
    count += depth === 1 ? 1 : perftPlayed(space, depth - 1);
    space.undo(move);
  }
  return count;
}

const millionsASecond = (count: number, cpuMs: number): string => (count / cpuMs / 1000).toFixed(1);

function benchPerft({ positions, from }: Cases): void {
  console.log(`Perft to depth ${DEPTH} on ${from}, in millions of positions a second of CPU.`);
  console.log('"listed" is what "inspect --perft" does: the last ply is listed, and not played.');
  console.log('"played" also plays and takes back every move of the last ply.\n');
  row('position', 'positions', 'listed', 'played');
  const runs = positions.map(({ name, board, expected }) => {
    const { rules, state } = setUpGame(board, builtInRulesets);
    const [listed, played] = [perft, perftPlayed].map((walk) =>
      timed(() => walk(spaceOf(rules, state), DEPTH)),
    );
    const count = listed.result;
    if (count !== played.result || count !== (expected ?? count))
      throw new Error(`Perft is wrong on ${name}.`);
    const rates = [listed, played].map(({ cpuMs }) => millionsASecond(count, cpuMs));
    row(name, count.toLocaleString('en'), ...rates);
    return { count, listed: listed.cpuMs, played: played.cpuMs };
  });
  const count = sum(runs.map((run) => run.count));
  const [listed, played] = (['listed', 'played'] as const).map((way) =>
    millionsASecond(count, sum(runs.map((run) => run[way]))),
  );
  console.log();
  target(
    Math.min(Number(listed), Number(played)) >= 5,
    `at least 5 million positions a second: ${listed} million listed, ${played} million played`,
  );
}

function benchPuzzles({ puzzles, from }: Cases): void {
  console.log(
    `\nThe puzzles of ${from}: set up, proved once, with every first move and the line. Steps are medians.\n`,
  );
  const runs = puzzles.map((board) => {
    const { result, cpuMs } = timed(() => proveBoard(setUpGame(board, builtInRulesets)));
    if (result.verdict !== 'accepted')
      throw new Error(`A puzzle is ${result.verdict}: ${result.findings[0].cause}`);
    return { within: board.goal!.within, steps: result.steps, cpuMs };
  });
  const timesOf = (moves: number): number[] =>
    runs.filter(({ within }) => within === moves).map(({ cpuMs }) => cpuMs);
  row('moves', 'puzzles', 'steps', 'median ms', 'slowest ms');
  for (const moves of new Set(runs.map(({ within }) => within).sort((a, b) => a - b))) {
    const times = timesOf(moves);
    const steps = median(runs.filter(({ within }) => within === moves).map((run) => run.steps));
    const cells = [
      times.length,
      steps.toLocaleString('en'),
      median(times).toFixed(1),
      Math.max(...times).toFixed(1),
    ];
    row(String(moves), ...cells.map(String));
  }
  console.log();
  const middle = median(timesOf(3));
  target(middle < 1000, `the median three-move puzzle in under 1 s: ${middle.toFixed(0)} ms`);
}

function benchBoards(): void {
  const cases = loadCases();
  benchPerft(cases);
  benchPuzzles(cases);
}

benchBoards();
