import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wholeActions } from '../../../studio/engine/board/actions';
import { gameOf } from '../../../studio/engine/board/boards.fixtures';
import { proveBoard } from '../../../studio/engine/board/search/prove';
import { BoardSession } from '../../../studio/engine/board/session/session';
import { createRandom } from '../../../studio/engine/maths/random';
import { estate, tiles } from './estates.fixtures';

const setUp = (parts) => gameOf({ ruleset: 'estates', ...parts });
const anyOf = (list, random) => list[Math.floor(random.next() * list.length)];

/** Every state of one game. It leans to the first actions, which place tiles. */
function* randomGame(rules, random) {
  for (let state = rules.start; ;) {
    yield state;
    const actions = wholeActions(rules, state);
    if (actions.length === 0) return;
    state = rules.apply(state, actions[Math.floor(random.next() ** 2 * actions.length)]).state;
  }
}

const overGames = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), (seed, players) =>
      check({ seed, settings: { players } }, createRandom(seed)),
    ),
    { numRuns, seed: 4 },
  );

describe('over random games', () => {
  test('every listed action applies, every other is refused, nothing goes negative, and the game ends', () =>
    overGames(3, (board, random) => {
      const { rules } = setUp(board);
      const [seen, faults] = [['end'], []];
      let last;
      for (const state of randomGame(rules, random)) {
        const [before, listed] = [JSON.stringify((last = state)), wholeActions(rules, state)];
        for (const action of listed) if (rules.apply(state, action).action !== action) faults.push(action);
        seen.push(...listed);
        const near = listed
          .slice(0, 4)
          .flatMap((action) => [
            action.replace(/\d/, () => anyOf([1, 2, 3, 4, 5, 6], random)),
            action.replace(/with \w+/, `with ${anyOf([1, 2, 3, 4, 5, 6, 'free'], random)}`),
            action.split(',')[0],
            `${action}, skip`,
          ]);
        for (const action of [...near, ...near.map(() => anyOf(seen, random))])
          if (
            !listed.includes(action) &&
            !/^[A-Z](?!.*(undefined|NaN)).*\.$/.test(rules.apply(state, action).refusal)
          )
            faults.push(action);
        if (JSON.stringify(state) !== before || new Set(listed).size < listed.length) faults.push(before);
        for (const { workers, silver, store, goods } of state.players)
          if (workers < 0 || silver < 0 || store.length > 3 || new Set(goods).size > 3) faults.push(before);
      }
      expect(faults).toEqual([]);
      expect(rules.ending(last).winners).toHaveLength(1);
      expect(rules.apply(last, 'hire with 1').refusal).toBe('The game is over.');
    }));

  test('a written position sets up the same state, with the same future', () =>
    overGames(3, (board, random) => {
      const { rules } = setUp(board);
      for (const state of randomGame(rules, random)) {
        if (random.next() > 0.25 && !rules.ending(state)) continue;
        const copy = setUp({ ...board, position: JSON.parse(JSON.stringify(rules.position(state))) });
        expect(copy.findings).toEqual([]);
        expect({ ...copy.state, spent: 0, last: 0 }).toEqual({ ...state, spent: 0, last: 0 });
        const action = wholeActions(rules, state).at(-1);
        if (action)
          expect(rules.key(copy.rules.apply(copy.state, action).state)).toBe(
            rules.key(rules.apply(state, action).state),
          );
      }
    }));

  test('every offer has picks of its own, which are in sight, and all that is in sight has art', () =>
    overGames(3, (board, random) => {
      const { rules, grid, ruleset } = setUp(board);
      const faults = [];
      for (const state of randomGame(rules, random)) {
        const { trays, pieces, seats } = rules.snapshot(state, {});
        const items = trays.flatMap((tray) => tray.items);
        const ids = new Set(items.map(({ id }) => id));
        const visit = (offers, parts) => {
          if (new Set(offers.map(({ select, target }) => `${select}>${target}`)).size < offers.length)
            faults.push(parts);
          for (const { action, select, target } of offers) {
            if (action !== 'skip')
              faults.push(
                ...[...select, target].filter((name) => !ids.has(name) && grid.cellNamed(name) < 0),
              );
            visit(rules.followUp(state, [...parts, action])?.options ?? [], [...parts, action]);
          }
        };
        visit(rules.legal(state), []);
        if (ids.size < items.length) faults.push(items);
        faults.push(...[...items, ...pieces, ...seats].filter(({ art }) => art && !ruleset.art[art].hint));
      }
      expect(faults).toEqual([]);
    }));

  test("the goal's bound never gives up on points that are then scored", () =>
    overGames(6, (board, random) => {
      const { rules } = setUp(board);
      const states = [...randomGame(rules, random)];
      const givenUp = states.slice(0, -1).flatMap((from, at) =>
        [1, 2, 3].filter((within) => {
          const seat = rules.toMove(from);
          const { turnsTaken } = rules.pursue({ points: 1, within }, from);
          const end = states.slice(at).find((state) => turnsTaken(state) >= within) ?? states.at(-1);
          const points = end.players[seat].score - from.players[seat].score;
          return rules.pursue({ points, within }, from).standing(from, within) === 'lost';
        }),
      );
      expect(givenUp).toEqual([]);
    }));
});

test('a game starts with a castle in the middle, and the seed decides the rest', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const { rules, state } = setUp({ seed, settings: { players: 4 } });
    return rules.position(state);
  });
  expect(first.placed).toEqual([{ cell: 'd4', tile: 'castle' }]);
  expect(first.players.map(({ workers, silver, goods }) => `${workers} ${silver} ${goods.length}`)).toEqual([
    '1 1 3',
    '2 1 3',
    '3 1 3',
    '4 1 3',
  ]);
  expect(first.depots.flatMap(({ goods = [] }) => goods)).toHaveLength(1);
  expect(again).toEqual(first);
  expect(other.depots).not.toEqual(first.depots);
});

test('the settings say what is dealt', () => {
  const settings = {
    depots: [['mine', 'mine', 'mine'], [], [], [], [], ['ship']],
    blackDepot: 0,
    supply: { mine: 2 },
  };
  const { rules, state } = setUp({ settings, grid: ['C1 M2 S3'] });
  const { depots, black } = rules.position(state);
  expect([...depots.map(({ tiles = [] }) => tiles.join()), black]).toEqual([
    'mine,mine',
    '',
    '',
    '',
    '',
    'ship',
    undefined,
  ]);
});

test.each([
  [{ position: { placed: tiles('d4:castle d4:castle:2') } }, 'error board/overlap /position/placed/1'],
  [{ position: { placed: tiles('d4:castle d5:mine') } }, 'error board/wrong-terrain /position/placed/1'],
  [{ position: { placed: tiles('d4:castle z1:mine') } }, 'error board/unknown-cell /position/placed/1/cell'],
  [
    { position: { placed: tiles('d4:castle d5:ship:3') } },
    'error board/bad-position /position/placed/1/player',
  ],
  [{ position: { placed: tiles('d4:castle d2:inn d3:inn') } }, 'error board/bad-position /position/placed/2'],
  [{ position: { placed: tiles('d4:castle:1') } }, 'error board/no-start /position/placed'],
  [{ grid: ['A1 B2'] }, 'error board/no-start /position'],
  [{ position: { players: [{}, {}, {}] } }, 'error board/bad-position /position/players/2'],
  [
    { position: { players: [{ store: ['inn', 'inn', 'inn', 'inn'] }] } },
    'error board/bad-position /position/players/0/store',
  ],
  [
    { position: { players: [{ goods: [1, 2, 3, 4] }] } },
    'error board/bad-position /position/players/0/goods',
  ],
  [{ position: { order: [1, 1] } }, 'error board/bad-position /position/order'],
  [{ position: { turn: 3 } }, 'error board/bad-position /position/turn'],
  [{ grid: ['C1 B2*8'] }, ''],
  [{ grid: ['C1', 'B2*9'] }, 'error board/unfillable /grid/1'],
  [{ grid: ['C1 K1', 'B2*9'] }, 'warning board/unfillable /grid/1'],
  [{ grid: ['C1 M2*12'] }, ''],
  [{ grid: ['C1 M2*13'] }, 'error board/unfillable /grid/0'],
  [
    { grid: ['C1 M2'], settings: { depots: Array(6).fill(['ship']), blackDepot: 0 } },
    'error board/unfillable /grid/0',
  ],
  [{ grid: ['C1 X2 B'] }, 'error board/bad-cell /grid/0'],
])('set-up of %j reports "%s", and still gives a picture', (parts, expected) => {
  const { findings, rules, state } = setUp(parts);
  expect(findings.map(({ severity, code, pointer }) => `${severity} ${code} ${pointer}`).join()).toBe(
    expected,
  );
  expect(rules.snapshot(state, {}).status).toContain('to move');
});

describe('puzzles', () => {
  test('all that chance does in a puzzle is in sight from the start', () => {
    const { rules, state: start } = estate({
      players: 1,
      round: 5,
      goal: { type: 'score', points: 9, within: 2 },
    });
    const artsIn = (state, title) =>
      rules
        .snapshot(state, {})
        .trays.find((tray) => tray.title.includes(title))
        .items.map(({ art }) => art);
    const hire = (state) => rules.apply(state, wholeActions(rules, state).at(-1)).state;
    const next = rules.position(hire(hire(start)));
    expect(artsIn(start, 'Round B1: dice').sort()).toEqual(next.dice.map((die) => `die-${die}`));
    expect(next.depots.map((_, at) => artsIn(start, `new depot ${at + 1}`))).toEqual(
      next.depots.map(({ tiles }) => tiles),
    );
    expect(artsIn(start, `to depot ${next.depots.findIndex(({ goods }) => goods) + 1}`)).toHaveLength(1);
    const free = estate();
    expect(
      free.rules.snapshot(free.state, {}).trays.filter(({ title }) => title.startsWith('Round')),
    ).toEqual([]);
  });

  test('a chain of choices is played by picks alone', () => {
    const me = { store: ['guildhall', 'ship', 'mine'], goods: [2], workers: 1 };
    const goal = { type: 'score', points: 6, within: 1 };
    const session = new BoardSession(estate({ dice: [2, 4], me, depots: [{ goods: [2, 2] }], goal }));
    const picks = 'die:4 store:guildhall c4 store:ship d5 depot:1 die:2 goods:2'.split(' ');
    const updates = picks.map((name) => session.input({ type: 'pick', name }));
    expect(updates[1].hints.find(({ name }) => name === 'c4').cost).toEqual({ workers: 1 });
    expect(updates[4].question.prompt).toBe('Where does the ship load?');
    expect(updates.at(-1).puzzle.result).toBe('solved');
  });

  const folder = new URL('../../../levels/boards/', import.meta.url);
  const puzzles = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .filter((text) => text.includes('"estates"') && text.includes('"goal"'))
    .map((text) => JSON.parse(text));

  test.each(puzzles)('$id has one solution, and not a point to spare', (board) => {
    const { verdict, findings, witness } = proveBoard(gameOf(board));
    expect([verdict, findings, witness.firstMoves.length]).toEqual(['accepted', [], 1]);
    const greedy = { ...board, goal: { ...board.goal, points: board.goal.points + 1 } };
    expect(proveBoard(gameOf(greedy)).findings.map(({ code }) => code)).toEqual(['puzzle/not-forced']);
  });
});
