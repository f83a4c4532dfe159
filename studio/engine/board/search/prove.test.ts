import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInRulesets } from '../../../hosts/built-in-rulesets';
import { board, breathe, gameOf, placed } from '../boards.fixtures';
import { createBoardRuntime } from '../local-runtime';
import { proveBoard, replayLine } from './prove';

const eject = (within, count = 1) => ({ goal: { type: 'eject', count, within } });
const codesOf = ({ verdict, findings }) => [verdict, ...findings.map(({ code }) => code)];
const LAST_PUSH = placed('e7 e8', 'e9 a1', { ejected: { white: 5 } });

test('a puzzle is accepted with its line, and a shorter or a second solution is a warning', () => {
  expect(proveBoard(gameOf({ ...LAST_PUSH, ...eject(1) }))).toMatchObject({
    verdict: 'accepted',
    findings: [],
    witness: { line: ['e7e8'], firstMoves: ['e7e8'] },
  });
  expect(codesOf(proveBoard(gameOf({ ...LAST_PUSH, goal: { type: 'win', within: 2 } })))).toEqual([
    'accepted',
    'puzzle/shorter-solution',
  ]);
  const twice = proveBoard(gameOf({ ...placed('e6 e7 e8', 'e9'), ...eject(1) }));
  expect([codesOf(twice), twice.witness.firstMoves]).toEqual([
    ['accepted', 'puzzle/several-solutions'],
    ['e6e7', 'e7e8'],
  ]);
});

test.each([
  ['a threat that can be escaped', { ...placed('e6 e7', 'e9 a1'), ...eject(2) }, 'puzzle/not-forced'],
  ['more ejections than the game allows', { ...LAST_PUSH, ...eject(3, 2) }, 'puzzle/not-forced'],
  [
    'more ejections than there are marbles',
    { ...placed('e7 e8', 'e9'), ...eject(2, 2) },
    'puzzle/not-forced',
  ],
  ['a finished game', { ...LAST_PUSH, moves: ['e7e8'], ...eject(1) }, 'puzzle/game-over'],
  ['an illegal move before it', { ...LAST_PUSH, moves: ['e7e9'], ...eject(1) }, 'board/illegal-move'],
])('%s is rejected', (_, parts, code) =>
  expect(codesOf(proveBoard(gameOf(parts)))).toEqual(['rejected', code]),
);

test('past its budget it is undecided, after the same steps every time', () => {
  const proof = () => proveBoard(gameOf({ position: { layout: 'belgian' }, ...eject(4) }), 30_000);
  expect([proof().verdict, proof().steps]).toEqual(['undecided', 30_000]);
});

/** The definition, with no table, ordering or bound. */
function forcingMoves(rules, state, within, target) {
  const lost = (after) => rules.position(after).ejected.white;
  const next = (from) => rules.legal(from).map(({ action }) => rules.apply(from, action));
  return next(state)
    .filter(({ state: mine }) => {
      if (lost(mine) >= target) return true;
      const replies = within > 1 ? next(mine) : [];
      return (
        replies.length > 0 &&
        replies.every((reply) => forcingMoves(rules, reply.state, within - 1, target).length > 0)
      );
    })
    .map(({ action }) => action);
}

test('it finds exactly the first moves that the definition gives, with the fast space and without', () => {
  const grid = ['.ooo', 'oooo', 'ooo'];
  const cells = [...gameOf({ grid }).grid.cells()].map((cell) => gameOf({ grid }).grid.nameOf(cell));
  let accepted = 0;
  fc.assert(
    fc.property(
      fc.shuffledSubarray(cells, { minLength: 7, maxLength: 8 }),
      fc.constantFrom([2, 1], [2, 2], [3, 2]),
      fc.constantFrom(0, 5),
      (names, [within, count], lost) => {
        const position = { black: names.slice(3), white: names.slice(0, 3), ejected: { black: lost } };
        const game = gameOf({ grid, position, ...eject(within, count) });
        const expected = forcingMoves(game.rules, game.state, within, count).sort();
        const plain = { ...game, rules: Object.create(game.rules, { space: { value: undefined } }) };
        for (const { witness } of [proveBoard(game), proveBoard(plain)]) {
          expect(witness?.firstMoves ?? []).toEqual(expected);
          if (witness)
            expect([
              replayLine(game, witness.line).outcome,
              replayLine(game, witness.line.slice(0, -1)).outcome,
            ]).toEqual(['won', 'unfinished']);
        }
        accepted += Number(expected.length > 0);
      },
    ),
    { seed: 7, numRuns: 40, endOnFailure: true },
  );
  expect(accepted).toBeGreaterThan(8);
  expect(accepted).toBeLessThan(32);
});

test('the runtime drops a proof for a later one, and tells what each move leads to', async () => {
  const runtime = createBoardRuntime(builtInRulesets, breathe);
  const [slow, quick] = await Promise.all([
    runtime.prove(board({ position: { layout: 'belgian' }, ...eject(5) })),
    runtime.prove(board({ ...LAST_PUSH, ...eject(1) })),
  ]);
  expect([slow, quick.verdict]).toEqual([null, 'accepted']);
  const prospects = await runtime.prospects(board({ ...LAST_PUSH, ...eject(1) }), []);
  expect(prospects.filter(({ within }) => within !== null)).toEqual([{ action: 'e7e8', within: 1 }]);
  expect(prospects.length).toBeGreaterThan(10);
});
