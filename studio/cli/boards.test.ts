import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { board, placed } from '../engine/board/boards.fixtures';
import { link, load, replay, solve } from '../index';
import { folderOf, ledges, playproof } from './cli.fixtures';

const BASE = 'https://example.org/site/';

const lastPush = board({
  id: 'last-push',
  ...placed('e7 e8', 'e9 a1', { turn: 'black', ejected: { black: 0, white: 5 } }),
  goal: { type: 'eject', count: 1, within: 1 },
});

const withGoal = (goal) => ({ ...lastPush, goal: { ...lastPush.goal, ...goal } });
const saved = (document) => folderOf({ 'a.json': document })('a.json');

async function checked(path, ...options) {
  const { code, json } = await playproof('check', path, '--json', ...options);
  const [result] = json.results;
  return { ...result, code, codes: result.problems.map((problem) => problem.code) };
}

describe('check', () => {
  it('accepts a puzzle with its line and first moves, and free play with no witness', async () => {
    const result = await checked(saved(lastPush), '--strict');
    expect(result).toMatchObject({ code: 0, id: 'last-push', kind: 'board', verdict: 'accepted' });
    expect(result.witness).toEqual({ line: ['e7e8'], firstMoves: ['e7e8'] });
    expect(result.stats.steps).toBeGreaterThan(0);
    expect(await checked(saved(board()))).toMatchObject({ verdict: 'accepted', witness: null });
    expect((await playproof('check', saved(lastPush))).out).toContain('solved by e7e8');
  });

  it.each([
    [withGoal({ count: 2 }), [], 'rejected', ['puzzle/not-forced']],
    [{ ...lastPush, moves: ['e7e6', 'e7e6'] }, [], 'rejected', ['board/illegal-move']],
    [{ ...lastPush, ruleset: 'acme/go' }, [], 'undecided', ['plugin/missing']],
    [
      board({ goal: { type: 'eject', within: 9 } }),
      ['--budget', '50'],
      'undecided',
      ['puzzle/out-of-budget'],
    ],
    [board({ theme: 'wod', skin: 'x' }), [], 'accepted', ['board/unknown-theme', 'board/unknown-skin']],
    [board({ theme: 'wod' }), ['--strict'], 'rejected', ['board/unknown-theme']],
    [board({ ruleset: 'go', theme: 'wod' }), [], 'rejected', ['schema/bad-choice', 'board/unknown-theme']],
    ['[Event "Final"]\n[Variant "belgian"]\n\n1. a1b2 *\n', [], 'rejected', ['document/unknown-kind']],
  ])('gives its verdict: %#', async (document, options, verdict, codes) =>
    expect(await checked(saved(document), ...options)).toMatchObject({
      verdict,
      codes,
      code: verdict === 'accepted' ? 0 : 1,
    }),
  );

  it('accepts every shipped board strictly, with twelve marble puzzles among them', async () => {
    const { code, json } = await playproof('check', 'levels/boards', '--strict', '--json');
    expect(json.results.flatMap(({ problems }) => problems)).toEqual([]);
    expect(code).toBe(0);
    const puzzles = json.results.filter(
      ({ file, witness }) => witness && readFileSync(file, 'utf8').includes('"ruleset": "marbles"'),
    );
    expect(puzzles.map(({ witness }) => witness.firstMoves.length)).toEqual(Array(12).fill(1));
  }, 60_000);
});

describe('inspect', () => {
  it("tells of the position after the document's moves", async () => {
    const file = saved(board({ grid: ['ooooo'], ...placed('a1 a2', 'a4'), moves: ['A1A2'] }));
    expect((await playproof('inspect', file, '--json', '--perft', '2')).json).toEqual({
      position: { black: ['a2', 'a3'], white: ['a4'], turn: 'white', ejected: { black: 0, white: 0 } },
      regions: [{ terrain: 'cup', size: 5, cells: ['a1', 'a2', 'a3', 'a4', 'a5'] }],
      legal: ['a4a5'],
      perft: 4,
    });
    expect((await playproof('inspect', file, '--json')).json.perft).toBeNull();
    expect((await playproof('inspect', file, '--perft', '0')).out).toMatch(
      /1 legal move: a4a5\nperft 0: 1\n$/,
    );
  });

  it('refuses a board whose moves cannot be played, and an option of the other kind', async () => {
    const { code, json } = await playproof('inspect', saved(board({ moves: ['e5e6'] })), '--json');
    expect([code, json.problems[0].code]).toEqual([1, 'board/illegal-move']);
    expect((await playproof('inspect', saved(board()), '--window', '800x600')).code).toBe(2);
    expect((await playproof('inspect', saved(ledges), '--perft', '1')).code).toBe(2);
    expect((await playproof('inspect', saved(board()), '--perft', '-1')).code).toBe(2);
  });
});

describe('replay', () => {
  const played = (witness) => playproof('replay', saved(lastPush), saved(witness), '--json');

  it.each([
    [{ line: ['E7E8'], firstMoves: ['e7e8'] }, 'won', ['e7e8']],
    [{ line: ['e7e6'] }, 'lost', ['e7e6']],
    [{ line: [] }, 'unfinished', []],
  ])('plays %j', async (witness, outcome, line) => {
    const { code, json } = await played(witness);
    expect([code, json.outcome, json.played, json.ticks]).toEqual([0, outcome, line, line.length]);
    expect(json.frames.at(-1).position.ejected.white).toBe(outcome === 'won' ? 6 : 5);
  });

  it.each([
    [{ line: ['e7e8', 'a1a2'] }, 'witness/not-allowed', '/line/1'],
    [{ line: ['a1a2'] }, 'witness/not-allowed', '/line/0'],
    [{ line: 'e7e8' }, 'schema/wrong-type', '/line'],
  ])('refuses %j', async (witness, code, pointer) =>
    expect(await played(witness)).toMatchObject({ code: 1, json: { problems: [{ code, pointer }] } }),
  );
});

describe('link', () => {
  it("opens the player, and carries the user's theme and skin", async () => {
    const theme = { kind: 'theme', version: 1, id: 'mine', extends: 'jade' };
    const skin = {
      ...JSON.parse(readFileSync('recipes/skins/ink.json', 'utf8')),
      id: 'own',
      $schema: undefined,
    };
    const dressed = { ...lastPush, theme: 'mine', skin: 'own' };
    const at = folderOf({
      'a.json': dressed,
      't.json': theme,
      's.json': skin,
      'u.json': { ...theme, id: 'u' },
    });
    const address = (await playproof('link', at('a.json'), '--base', BASE)).out.trim();
    expect(address.startsWith(`${BASE}play/#`)).toBe(true);
    const { out } = await playproof('link', '--decode', address, '--all');
    expect(JSON.parse(out)).toEqual({ document: dressed, library: [theme, skin] });
    expect(await checked(address, '--strict')).toMatchObject({ verdict: 'accepted' });
    expect((await playproof('link', at('a.json'), '--base', BASE, '--edit')).out).toContain(`${BASE}#`);
  });
});

it('says that render draws no board', async () => {
  const at = folderOf({ 'a.json': lastPush });
  const { code, err } = await playproof('render', at('a.json'), '-o', at('a.png'));
  expect([code, readdirSync(at())]).toEqual([1, ['a.json']]);
  expect(err).toContain('does not draw boards');
});

describe('import', () => {
  const game = (event, moves) =>
    `[Event "${event}"]\n[Variant "belgian"]\n[Notation "Aba-Pro"]\n\n${moves} *\n\n`;
  const summer = game('Été', '1. a1b2');

  it('names a bad game, keeps the others, and writes nothing new a second time', async () => {
    const at = folderOf({ 'games.txt': summer + game('Bad', '1. a1b2 e5e6') + game('Last', '1. c3d4') });
    const { code, out, err } = await playproof('import', at('games.txt'), '-o', at('out'));
    expect(code).toBe(1);
    expect(err).toMatch(/game 2, "Bad", at line 7 was not imported\n.*games.txt:11:9 .*\n.*Move 1, White's/);
    expect(out).toMatch(/Wrote 2 boards to .*; 1 not imported/);
    expect(readdirSync(at('out')).sort()).toEqual(['game-001-ete.json', 'game-003-last.json']);
    expect((await playproof('check', at('out'), '--strict')).code).toBe(0);
    expect((await playproof('import', at('games.txt'), '-o', at('out'))).out).toContain('2 already there');
  });

  it('steps aside for a file that holds something else', async () => {
    const at = folderOf({ 'a.apgn': summer, 'game-001-ete.json': 'mine' });
    const { json } = await playproof('import', at('a.apgn'), '-o', at(), '--json');
    expect(json.results).toMatchObject([{ id: 'game-001-ete-2', status: 'written' }]);
    expect(readFileSync(at('game-001-ete.json'), 'utf8')).toBe('mine');
  });

  it.each([
    ['utf8', `\uFEFF${summer}`],
    ['utf16le', `\uFEFF${summer}`],
    ['utf16le', summer],
    ['latin1', summer],
  ])('reads %s: %#', async (encoding, text) => {
    const at = folderOf({ 'a.apgn': Buffer.from(text, encoding) });
    expect((await playproof('import', at('a.apgn'), '-o', at())).code).toBe(0);
    expect((await load(at('game-001-ete.json'))).board).toMatchObject({ name: 'Été', moves: ['a1b2'] });
  });

  it.each(['', 'Dear Sir,\n'])('says that %j holds no game', async (text) => {
    const at = folderOf({ 'a.apgn': text });
    const { code, err } = await playproof('import', at('a.apgn'), '-o', at('out'));
    expect([code, err]).toEqual([1, expect.stringContaining('holds no game')]);
  });
});

describe('from a script', () => {
  it('loads, solves, replays and links a board', async () => {
    const { board: loaded } = await load(await link(lastPush, { base: BASE }));
    expect(loaded).toEqual(lastPush);
    const { verdict, witness } = await solve(loaded);
    expect([verdict, (await replay(loaded, witness)).outcome]).toEqual(['accepted', 'won']);
    expect((await solve(loaded, { budget: 1 })).verdict).toBe('undecided');
    expect((await replay(loaded, { line: ['a1a2'] })).refusal.pointer).toBe('/line/0');
  });

  it('rejects what is not valid', async () => {
    await expect(solve(withGoal({ within: 0 }))).rejects.toThrow('/goal/within');
    await expect(replay(lastPush, { line: 3 })).rejects.toThrow('The witness is not valid');
    await expect(link(board({ moves: ['e5e6'] }), { base: BASE })).rejects.toThrow('/moves/0');
  });
});
