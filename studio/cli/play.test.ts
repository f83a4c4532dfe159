import { describe, expect, it } from 'vitest';
import { folderOf, LEDGES, ledges, playproof } from './cli.fixtures';

describe('inspect', () => {
  it('lists the spawn and every block, at the reference size or another', async () => {
    const file = folderOf({ 'a.json': LEDGES })('a.json');
    const { code, json } = await playproof('inspect', file, '--json');
    expect(code).toBe(0);
    expect(json.spawn).toEqual({ x: 80, y: 530 });
    expect(json.blocks.map(({ kind }) => kind)).toEqual(['solid', 'solid', 'solid', 'goal']);
    expect(json.blocks[0]).toMatchObject({ x: 264, y: 504, w: 140, h: 14, pointer: '/steps/0' });
    expect((await playproof('inspect', file, '--json', '--window', '640x420')).json.blocks[0].y).toBe(364);
    expect((await playproof('inspect', file)).out).toMatch(/solid +264 +504 +140 +14 +\/steps\/0/);
  });

  it('measures a level that the builder refuses, and says so aside', async () => {
    const { code, json, err } = await playproof(
      'inspect',
      folderOf({ 'a.json': LEDGES.replace('58', '132') })('a.json'),
      '--json',
    );
    expect([code, json.blocks.length]).toEqual([0, 4]);
    expect(err).toContain('level/out-of-reach');
  });

  it('gives the problems of one that is not valid', async () => {
    expect(await playproof('inspect', folderOf({ 'a.json': '' })('a.json'), '--json')).toMatchObject({
      code: 1,
      json: { problems: [{ code: 'json/empty' }] },
    });
  });
});

describe('replay', () => {
  function replay(witness, level = {}, ...options) {
    const at = folderOf({
      'a.json': { ...ledges, ...level },
      'w.json': { window: ledges.reference, ...witness },
    });
    return playproof('replay', at('a.json'), at('w.json'), '--json', ...options);
  }
  const runRight = { inputs: [{ ticks: 25, hold: ['right'] }] };

  it('gives a frame for each tick from 0, or for every Nth and the last', async () => {
    const { code, json } = await replay(runRight);
    expect(code).toBe(0);
    expect(json).toMatchObject({ outcome: 'unfinished', ticks: 25, frames: { length: 26 } });
    expect(json.frames[0]).toEqual({ tick: 0, x: 80, y: 530, vx: 0, vy: 0 });
    expect((await replay(runRight, {}, '--every', '10')).json.frames.map(({ tick }) => tick)).toEqual([
      0, 10, 20, 25,
    ]);
  });

  it('tells of a death', async () => {
    const extras = [{ kind: 'spike', rect: { ox: 110, oy: 544, ow: 40, oh: 16 } }];
    expect((await replay(runRight, { extras })).json.outcome).toBe('died');
  });

  it.each([
    [{ window: { w: 900, h: 560 }, inputs: [] }, [], 'witness/not-allowed', '/window'],
    [{ inputs: [{ turn: 1 }] }, ['resize'], 'witness/not-allowed', '/inputs/0'],
    [{ inputs: [{ scheme: 'light' }] }, [], 'witness/not-allowed', '/inputs/0'],
    [{ inputs: [{ resize: { w: 992, h: 560 } }] }, ['resize'], 'witness/not-allowed', '/inputs/0'],
    [{ inputs: [{ resize: { w: 990, h: 560 } }] }, ['drag'], 'witness/not-allowed', '/inputs/0'],
    [{ window: { w: 3000, h: 560 }, inputs: [] }, ['resize'], 'witness/not-allowed', '/window'],
    [{ window: { w: 30_000, h: 560 }, inputs: [] }, ['resize'], 'schema/out-of-range', '/window/w'],
    [{ inputs: [{ turn: 2 }] }, ['turn'], 'schema/bad-choice', '/inputs/0/turn'],
    [{ inputs: [{ ticks: 1.5, hold: [] }] }, [], 'schema/wrong-type', '/inputs/0/ticks'],
    [{ inputs: [{ ticks: 1, hold: ['up'] }] }, [], 'schema/bad-choice', '/inputs/0/hold/0'],
    [{ inputs: [{ ticks: 1, hold: [], turn: 1 }] }, ['turn'], 'schema/bad-value', '/inputs/0'],
    [{}, [], 'schema/missing', '/inputs'],
  ])('refuses %j with the levers %j', async (witness, levers, code, pointer) => {
    expect(await replay(witness, { levers })).toMatchObject({
      code: 1,
      json: { problems: [{ code, pointer }] },
    });
  });
});

describe('link', () => {
  const BASE = 'https://example.org/game/';

  it('makes a link that decodes to the level, and that check takes as a path', async () => {
    const { code, out, err } = await playproof(
      'link',
      folderOf({ 'a.json': LEDGES })('a.json'),
      '--base',
      BASE,
    );
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(out).toMatch(/^https:\/\/example\.org\/game\/play\/#\w+\n$/);
    expect((await playproof('link', '--decode', out.trim())).out).toBe(LEDGES);
    expect((await playproof('check', out.trim(), '--json')).json.results).toMatchObject([
      { id: 'ledges', verdict: 'accepted' },
    ]);

    const cut = out.slice(0, -9);
    expect(await playproof('link', '--decode', cut)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('incomplete'),
    });
    expect(await playproof('check', cut, '--json')).toMatchObject({
      code: 1,
      json: { results: [{ verdict: 'rejected', problems: [{ code: 'link/incomplete' }] }] },
    });
  });

  it("carries its pack's physics, to its pack's address", async () => {
    const at = folderOf({
      'pack.json': { playerUrl: BASE, physics: { gravity: 2000, runSpeed: 300 } },
      'a.json': { ...ledges, physics: { runSpeed: 280 } },
    });
    const { out } = await playproof('link', at('a.json'), '--edit');
    expect(out.startsWith(`${BASE}#`)).toBe(true);
    expect((await playproof('link', '--decode', out, '--json')).json.physics).toEqual({
      gravity: 2000,
      runSpeed: 280,
    });
  });

  it('warns that a link with no address is local', async () => {
    const { out, err } = await playproof('link', folderOf({ 'a.json': LEDGES })('a.json'));
    expect(out.startsWith('http://localhost:5173/play/#')).toBe(true);
    expect(err).toContain('only on this machine');
  });

  it.each([
    [0, 'plugin/missing', { steps: [{ 'acme/jet': true }] }],
    [1, 'schema/unknown-key', { stepz: [] }],
    [1, 'limit/link-size', { brief: 'x'.repeat(2e6) }],
  ])('exits with %i on %s', async (code, problem, keys) => {
    const made = await playproof(
      'link',
      folderOf({ 'a.json': { ...ledges, ...keys } })('a.json'),
      '--base',
      BASE,
    );
    expect([made.code, made.out === '']).toEqual([code, code === 1]);
    expect(made.err).toContain(problem);
  });
});
