import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInRulesets } from '../../../hosts/built-in-rulesets';
import { board, breathe, placed } from '../boards.fixtures';
import { createBoardRuntime } from '../local-runtime';

async function opened(parts = {}, options = {}) {
  const runtime = createBoardRuntime(builtInRulesets, breathe);
  const table = {
    update: await runtime.open(board(parts), options),
    events: [],
    async send(...inputs) {
      for (const input of inputs) {
        table.update = await runtime.input(typeof input === 'string' ? { type: 'pick', name: input } : input);
        table.moves = table.update.moves ?? table.moves;
        table.events.push(...table.update.events);
      }
      return table.update;
    },
    hinted: (type) =>
      table.update.hints
        .filter((hint) => hint.type === type)
        .map(({ name }) => name)
        .sort(),
    line: (isMain = true) => table.moves.filter((move) => move.isMain === isMain).map(({ text }) => text),
    runtime,
  };
  table.moves = table.update.moves;
  return table;
}

const play = (action) => ({ type: 'play', action });
const step = (to) => ({ type: 'step', to });
const THINK = { type: 'think' };

describe('picking', () => {
  test('marbles in any order, and then where they go', async () => {
    const table = await opened(placed('e2 e3 e4', 'e5 a1'));
    expect((await table.send('e4', 'e2')).cue).toBe('select');
    expect([table.hinted('selected'), table.hinted('push')]).toEqual([['e2', 'e3', 'e4'], ['e5']]);
    expect(table.hinted('move')).toEqual(['d1', 'd4', 'e1', 'f2', 'f5']);
    expect((await table.send('e5')).cue).toBe('push');
    expect(table.events).toMatchObject([
      { type: 'movePlayed', action: 'e2e3', seat: 0, ply: 1 },
      { type: 'positionChanged', toMove: 1, position: { white: ['a1', 'e6'] } },
    ]);
  });

  test('a marble that does not fit starts afresh, and a second pick lets go', async () => {
    const table = await opened(placed('e2 e3 e4 a1', 'i5'));
    const selectedAfter = async (...picks) => (await table.send(...picks), table.hinted('selected'));
    expect(await selectedAfter('e2', 'e3', 'a1')).toEqual(['a1']);
    expect(await selectedAfter('e2', 'e4', 'e4')).toEqual(['e2', 'e3']);
    expect(await selectedAfter('e4', 'e3')).toEqual([]);
    expect(await selectedAfter('e2', 'i5')).toEqual([]);
  });
});

describe('the lock', () => {
  const isShut = async (table, lock) => {
    const { shown } = table.update;
    for (const input of ['a1', play('a1b2'), play('i5h5')])
      expect(await table.send(input)).toMatchObject({ lock, shown, hints: [], refusal: expect.any(String) });
  };

  test('holds when the game is over, which is told once', async () => {
    const table = await opened(placed('e7 e8', 'e9 i5', { ejected: { white: 5 } }));
    await table.send(play('e7e8'));
    await isShut(table, 'game-over');
    await table.send(step('first'), step('last'));
    expect(table.events.filter(({ type }) => type === 'gameOver')).toMatchObject([{ winners: [0] }]);
  });

  test('holds in a projector', async () => isShut(await opened({}, { isProjector: true }), 'projector'));

  test('holds in a replay, until a variation is explored, which leaves the game as it was', async () => {
    const table = await opened({ moves: ['c3d4', 'g5f5'] });
    await table.send(step('first'));
    await isShut(table, 'replay');
    await table.send({ type: 'explore', isOn: true }, play('a1b2'), play('i5h5'));
    expect([table.line(), table.line(false)]).toEqual([
      ['c3d4', 'g5f5'],
      ['a1b2', 'i5h5'],
    ]);
    expect(await table.send({ type: 'explore', isOn: false })).toMatchObject({ shown: 0, lock: 'replay' });
    expect(
      await table.send(step('last'), { type: 'configure', options: { notation: 'nacre' } }, play('a1c3')),
    ).toMatchObject({ lock: undefined });
    expect(table.line()).toEqual(['c3d4', 'g5f5', 'a1c3']);
  });

  test("holds on the computer's turn, and a take-back undoes its reply too", async () => {
    const table = await opened({}, { computer: { seat: 1, strength: 'steady', seed: 1 } });
    await table.send(play('c3d4'));
    await isShut(table, 'computer');
    expect(await table.send(THINK)).toMatchObject({ lock: undefined, toMove: 0 });
    expect(await table.send({ type: 'take-back' })).toMatchObject({ shown: 0, lock: undefined, moves: [] });
  });
});

describe('the computer', () => {
  const replyTo = async (parts, strength) => {
    const table = await opened(parts, { computer: { seat: 0, strength, seed: 3 } });
    await table.send(THINK);
    return table;
  };

  test.each(['gentle', 'steady', 'strong'])('takes a win when %s', async (strength) =>
    expect((await replyTo(placed('e7 e8 c3', 'e9 i5', { ejected: { white: 5 } }), strength)).line()).toEqual([
      'e7e8',
    ]),
  );

  test('saves its last marble', async () => {
    const { update } = await replyTo(placed('e9 c3 c4', 'e7 e8', { ejected: { black: 5 } }), 'steady');
    expect(update.snapshot.threats).toEqual([]);
  });

  test('makes no move once the game has gone elsewhere', async () => {
    const { runtime } = await opened(
      { moves: ['c3d4'] },
      { computer: { seat: 1, strength: 'strong', seed: 1 } },
    );
    const [thought] = await Promise.all([runtime.input(THINK), runtime.input(step('first'))]);
    expect(thought).toMatchObject({ shown: 0, events: [], moves: undefined });
  });
});

describe('a puzzle', () => {
  // Stepping up to e8 threatens two marbles at once.
  const FORK = {
    grid: ['..ooo', '.oooo', 'ooooo', 'oooo', 'ooo'],
    ...placed('c2 c3 b3 d4', 'c5 e5 a1'),
    goal: { type: 'eject', within: 2 },
  };

  test('is defended, and solved by its line', async () => {
    const table = await opened(FORK);
    const { witness } = await table.runtime.prove(board(FORK));
    await table.send({ type: 'show-line', line: witness.line }, step('last'));
    expect([table.update.puzzle.result, table.line(false)]).toEqual(['solved', witness.line]);
    await table.send({ type: 'restart' }, play(witness.line[0]));
    while (table.update.puzzle.result === 'open') {
      const prospects = await table.runtime.prospects(board(FORK), table.line());
      await table.send(
        table.update.lock === 'computer' ? THINK : play(prospects.find(({ within }) => within).action),
      );
    }
    expect(table.update).toMatchObject({ lock: 'game-over', puzzle: { result: 'solved' } });
  });

  test('is failed once a wrong move has been refuted', async () => {
    const table = await opened(FORK);
    const wrong = (await table.runtime.prospects(board(FORK), [])).find(({ within }) => within === null);
    expect(await table.send(play(wrong.action))).toMatchObject({
      lock: 'computer',
      puzzle: { result: 'open' },
    });
    expect(await table.send(THINK)).toMatchObject({
      lock: 'game-over',
      puzzle: { result: 'failed', turnsLeft: 1 },
    });
    expect(await table.send({ type: 'take-back' })).toMatchObject({
      lock: undefined,
      puzzle: { result: 'open' },
    });
  });
});

test('after any run of inputs, the list leads by legal moves to the position shown', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(11), fc.nat()), { minLength: 40, maxLength: 60 }),
      async (script) => {
        const table = await opened({ moves: ['c3d4', 'g5f5'] });
        for (const [kind, lot] of script) {
          const among = (choices) => choices[lot % choices.length] ?? 'e5';
          const others = [
            step(among(['first', 'previous', 'next', 'last'])),
            { type: 'go', move: among(table.moves).id },
            { type: 'explore', isOn: lot % 3 > 0 },
            { type: lot % 5 ? 'take-back' : 'restart' },
          ];
          await table.send(
            others[kind] ??
              among(table.hinted('move').length > 0 ? table.hinted('move') : table.hinted('able')),
          );
        }
        const pathTo = (id) =>
          table.moves
            .filter((move) => move.id === id)
            .flatMap(({ after, action }) => [...pathTo(after), action]);
        const replayed = await opened({ moves: pathTo(table.update.shown) });
        expect(replayed.update.snapshot).toEqual(table.update.snapshot);
        expect(table.line().slice(0, 2)).toEqual(['c3d4', 'g5f5']);
        expect(new Set(table.moves.filter(({ isMain }) => isMain).map(({ after }) => after)).size).toBe(
          table.line().length,
        );
      },
    ),
    { seed: 9, numRuns: 25 },
  ));
