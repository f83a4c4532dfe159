import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtInRulesetInfos, builtInRulesets } from '../../hosts/built-in-rulesets';
import { board, placed } from '../board/boards.fixtures';
import { setUpGame } from '../board/game';
import { boardSchema } from '../registry/board-schema';
import { formatDocument } from './format';
import { createBoardReader } from './read-board';

const read = createBoardReader(builtInRulesetInfos);

/** Those of the schema, then those of the set-up. */
function problemsOf(value) {
  const reading = read(formatDocument(value));
  const readable = reading.board ?? reading.salvaged;
  return [
    ...reading.problems,
    ...reading.place(readable ? setUpGame(readable, builtInRulesets).findings : []),
  ];
}

const placesOf = (value) => problemsOf(value).map(({ code, pointer }) => `${code} ${pointer}`);

const MISTAKES = [
  [{ ruleset: 'marbels' }, 'schema/bad-choice', '/ruleset', 'did you mean marbles?'],
  [{ ruleset: 'acme/chess', position: { king: 'e1' } }, 'plugin/missing', '/ruleset', 'the plugin "acme"'],
  [{ ruleset: undefined }, 'schema/missing', '/ruleset', '"marbles"'],
  [{ position: { trun: 'black' } }, 'schema/unknown-key', '/position/trun', 'did you mean turn?'],
  [{ position: { black: 'a1 a2', white: ['e5'] } }, 'schema/wrong-type', '/position/black', 'its own quotes'],
  [{ black: ['a1'] }, 'schema/unknown-key', '/black', 'Put it inside "position"'],
  [{ moves: '1. c3d4 g5f5' }, 'schema/wrong-type', '/moves', 'Give each move its own quotes'],
  [{ notation: 'Nacre' }, 'schema/bad-choice', '/notation', 'wrong case'],
  [
    { goal: { type: 'score', points: 9, within: 2 } },
    'schema/bad-choice',
    '/goal/type',
    'of the ruleset "estates"',
  ],
  [{ goal: { type: 'win', count: 2, within: 2 } }, 'schema/unknown-key', '/goal/count', 'not a key'],
  [{ goal: { type: 'win' } }, 'schema/missing', '/goal/within', 'is missing'],
  [{ goal: { type: 'win', within: 0 } }, 'schema/out-of-range', '/goal/within', 'from 1 to 20'],
  [{ goal: { type: 'win', within: 21 } }, 'schema/out-of-range', '/goal/within', 'from 1 to 20'],
  [{ goal: 'win' }, 'schema/wrong-type', '/goal', '"within"'],
];

it.each(MISTAKES)('reports %j once', (parts, code, pointer, words) =>
  expect(problemsOf(board(parts))).toMatchObject([
    { code, pointer, message: expect.stringContaining(words) },
  ]),
);

it('gives editors a schema that agrees with the reader', () => {
  const passes = new Ajv({ strict: false }).compile(boardSchema(builtInRulesetInfos));
  for (const [parts] of MISTAKES) expect(passes(board(parts)), JSON.stringify(parts)).toBe(false);
  for (const name of ['pyramid', 'sparring-match', 'millbrook'])
    expect(passes(JSON.parse(readFileSync(`levels/boards/${name}.json`, 'utf8'))), name).toBe(true);
});

it("reports the set-up's findings in the same pass, at the keys as they are written", () => {
  const positon = { black: ['e7', 'e7', 'z9'], white: ['e9'], trun: 'black' };
  expect(placesOf(board({ ruleset: 'Marbles', positon, goal: { type: 'win', within: '2' } }))).toEqual([
    'schema/bad-choice /ruleset',
    'schema/unknown-key /positon',
    'schema/unknown-key /positon/trun',
    'schema/wrong-type /goal/within',
    'board/overlap /positon/black/1',
    'board/unknown-cell /positon/black/2',
  ]);
  expect(placesOf(board({ moves: ['c3d4', 'c3d4', 3] }))).toEqual([
    'schema/wrong-type /moves/2',
    'board/illegal-move /moves/1',
  ]);
});

it.each([
  [{ ...placed('e5', 'a1', { turn: 2 }), moves: ['a1a2'] }, 'schema/wrong-type /position/turn'],
  [{ moves: ['c3d4', 7, 'd4e5'] }, 'schema/wrong-type /moves/1'],
  [{ grid: 'o*20', ...placed('a19', 'a20') }, 'schema/wrong-type /grid'],
  [{ grid: ['oo?oo'], ...placed('a1', 'a5') }, 'board/bad-row /grid/0'],
])('says nothing that only follows from the fault in %j', (parts, place) =>
  expect(placesOf(board(parts))).toEqual([place]),
);

it.each([
  [{ grid: Array(1001).fill('o') }, 'limit/board-size'],
  [{ grid: ['o*1001'] }, 'limit/board-size'],
  [{ moves: Array(10_001).fill('c3d4') }, 'limit/moves'],
])('names the limit that a board is past: %#', (parts, code) =>
  expect(problemsOf(board(parts))).toMatchObject([{ code }]),
);

it('gives a board that can be set up, or a reason, whatever a key holds', () => {
  const { rulesets } = builtInRulesets;
  const anyBoard = fc.constantFrom(...rulesets.keys()).chain((ruleset) => {
    const keysOf = (part) =>
      fc.constantFrom('type', 'within', ...Object.keys(rulesets.get(ruleset)[part].properties));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('e5', ['e5'], 2, 'win', [{}]));
    const [position, settings] = ['position', 'settings'].map((part) =>
      fc.dictionary(keysOf(part), value, { maxKeys: 2 }),
    );
    const loose = { goal: position, moves: value, grid: value, seed: value, notation: value };
    return fc.record(
      { ruleset: fc.constant(ruleset), position, settings, ...loose },
      { requiredKeys: ['ruleset'] },
    );
  });
  fc.assert(
    fc.property(anyBoard, (parts) => {
      const reading = read(formatDocument(board(parts)));
      expect(reading.problems.length > 0).toBe(reading.board === undefined);
      for (const { line, fix } of problemsOf(board(parts)))
        expect([line > 0, fix.length > 0]).toEqual([true, true]);
    }),
    { seed: 4, numRuns: 150 },
  );
});
