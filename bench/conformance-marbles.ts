// Holds the APGN importer, the marbles ruleset and the puzzle search to recorded games and other engines' results.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BoardInspection, BoardReplay } from '../studio/cli/board-report';
import type { BoardDocument, BoardWitness } from '../studio/engine/board/document';
import type { CheckResult } from '../studio/hosts/node/check';
import { expectSame, playproof, saved, scratch, Section } from './conformance-section';
import { boardAt, puzzleAt, type MarblesData, type ReferencePosition } from './marbles-data';

interface ImportResult {
  file: string;
  status: string;
  problems: CheckResult['problems'];
}

const inspect = (file: string, ...options: string[]): Promise<BoardInspection> =>
  playproof('inspect', file, ...options);

const check = async (board: BoardDocument): Promise<CheckResult> =>
  (await playproof<{ results: CheckResult[] }>('check', saved('board.json', board))).results[0];

const importGames = async (file: string, folder: string): Promise<ImportResult[]> =>
  (await playproof<{ results: ImportResult[] }>('import', file, '-o', join(scratch, folder))).results;

function boardOf({ file, status, problems }: ImportResult): BoardDocument {
  expectSame('its import', problems[0]?.message ?? status, 'written');
  return JSON.parse(readFileSync(file, 'utf8'));
}

const expectPosition = (ours: unknown, theirs: ReferencePosition): void =>
  expectSame('the position', JSON.stringify(ours), JSON.stringify(boardAt(theirs).position));

function expectDisproved({ verdict, problems }: CheckResult, within: number): void {
  const found = `${verdict} ${problems.map(({ code }) => code)}`;
  expectSame(`the verdict within ${within}`, found, 'rejected puzzle/not-forced');
}

async function checkGames({ gamesFile, games }: MarblesData): Promise<Section> {
  const section = new Section('games');
  const results = await importGames(gamesFile, 'games');
  for (const [index, game] of games.entries())
    await section.test(game.event, async () => {
      expectSame('the number of games', results.length, games.length);
      const { moves, record } = boardOf(results[index]);
      expectSame('the event', record?.Event, game.event);
      expectSame('the result', record?.Result, game.result);
      expectSame('the number of moves', moves?.length, game.plies);
      expectPosition((await inspect(results[index].file)).position, game);
    });
  return section;
}

async function checkPerft({ perft }: MarblesData): Promise<Section> {
  const section = new Section('perft');
  for (const reference of perft)
    for (const [index, count] of reference.counts.entries())
      await section.test(`${reference.name ?? reference.position} at depth ${index + 1}`, async () => {
        const ours = await inspect(saved('board.json', boardAt(reference)), '--perft', String(index + 1));
        expectSame('the count', ours.perft, count);
      });
  return section;
}

async function checkPuzzles({ puzzles }: MarblesData): Promise<Section> {
  const section = new Section('puzzles');
  for (const puzzle of puzzles)
    await section.test(puzzle.id, async () => {
      const { moves, solutions } = puzzle;
      const { verdict, witness, file } = await check(puzzleAt(puzzle, moves));
      expectSame('the verdict', verdict, 'accepted');
      const expected = solutions.map(({ abaPro }) => abaPro).sort();
      expectSame('the first moves', (witness as BoardWitness).firstMoves.join(' '), expected.join(' '));
      const { outcome, ticks } = await playproof<BoardReplay>('replay', file, saved('witness.json', witness));
      expectSame('its replay', `${outcome} in ${ticks}`, `won in ${2 * moves - 1}`);
      expectSame('the number of legal moves', (await inspect(file)).legal.length, puzzle.legalMoves);
      if (moves > 1) expectDisproved(await check(puzzleAt(puzzle, moves - 1)), moves - 1);
    });
  return section;
}

async function checkNegatives({ negatives }: MarblesData): Promise<Section> {
  const section = new Section('negatives');
  for (const negative of negatives)
    await section.test(negative.id, async () => {
      expectDisproved(await check(puzzleAt(negative, negative.notWithin)), negative.notWithin);
      const longer = await check(puzzleAt(negative, 3));
      if (negative.forcedInThree) expectSame('the verdict within 3', longer.verdict, 'accepted');
      else expectDisproved(longer, 3);
    });
  return section;
}

/** No recorded game has a Position tag or is in Nacre, so each solution is imported as a game that has both. */
async function checkNacre({ puzzles }: MarblesData): Promise<Section> {
  const section = new Section('nacre');
  const cases = puzzles.flatMap((puzzle) => puzzle.solutions.map((solution) => ({ puzzle, ...solution })));
  const games = cases.map(
    ({ puzzle: { position, toMove }, nacre }) =>
      `[Notation "Nacre"]\n[Position "${position}"]\n\n1${toMove === 'white' ? '...' : '.'} ${nacre} *\n`,
  );
  const file = join(scratch, 'nacre.apgn');
  writeFileSync(file, games.join('\n'));
  const results = await importGames(file, 'nacre');
  for (const [index, { puzzle, nacre, abaPro }] of cases.entries())
    await section.test(`${puzzle.id} ${nacre}`, () => {
      const { position, moves } = boardOf(results[index]);
      expectPosition(position, puzzle);
      expectSame('the move', moves?.join(' '), abaPro);
    });
  return section;
}

export async function checkMarbles(data: MarblesData): Promise<Section[]> {
  const sections: Section[] = [];
  for (const part of [checkGames, checkPerft, checkPuzzles, checkNegatives, checkNacre])
    sections.push(await part(data));
  return sections;
}
