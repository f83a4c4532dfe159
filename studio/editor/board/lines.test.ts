import { expect, test } from 'vitest';
import { board, breathe, gameOf, placed } from '../../engine/board/boards.fixtures';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import { proveBoard, replayLine } from '../../engine/board/search/prove';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { exampleBoards } from './examples';
import { firstMovesOf } from './lines';

async function lastListOf(puzzle, isWanted = () => true) {
  let last;
  for await (last of firstMovesOf(createBoardRuntime(builtInRulesets, breathe), puzzle, isWanted));
  return last;
}

const twoMover = exampleBoards
  .filter(({ text }) => text.length < 5000)
  .map(({ text }) => JSON.parse(text))
  .find(({ ruleset, goal }) => ruleset === 'marbles' && goal?.within === 2);

test('the first moves that work are those of the proof, and after each refutation nothing works', async () => {
  const game = gameOf(twoMover);
  const moves = await lastListOf(twoMover);
  const [working, failing] = [moves.filter(({ within }) => within), moves.filter(({ within }) => !within)];
  expect(working.map(({ action }) => action)).toEqual(proveBoard(game).witness.firstMoves);
  for (const { line } of working) expect(replayLine(game, line).outcome).toBe('won');
  expect(failing.length).toBeGreaterThan(5);
  for (const { line } of failing) {
    const { state, played } = replayLine(game, line);
    expect(played).toHaveLength(2);
    for (const { action } of game.rules.legal(state))
      expect(replayLine(game, [...line, action]).outcome).toBe('lost');
  }
});

test('a last move that fails has no reply, and an unwanted search gives nothing', async () => {
  const puzzle = board({ ...placed('e7 e8', 'e9 a1'), goal: { type: 'eject', within: 1 } });
  const [first, second] = await lastListOf(puzzle);
  expect([first, second.line]).toEqual([{ action: 'e7e8', within: 1, line: ['e7e8'] }, [second.action]]);
  expect(await lastListOf(puzzle, () => false)).toBeUndefined();
});
