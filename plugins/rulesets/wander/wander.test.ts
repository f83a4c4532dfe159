import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gameOf } from '../../../studio/engine/board/boards.fixtures';
import { proveBoard } from '../../../studio/engine/board/search/prove';
import { decodeLink, encodeLink } from '../../../studio/engine/document/link';

const ACTIONS = ['E', 'SE', 'SW', 'W', 'NW', 'NE', 'wait'];
const wander = (parts) => gameOf({ ruleset: 'wander', ...parts });
const lane = (row, position, more = {}) => wander({ grid: [row], position, ...more });
const told = ({ findings }) =>
  findings.map(({ severity, code, pointer }) => `${severity} ${code} ${pointer}`);
const after = ({ rules, state }, ...actions) =>
  actions.reduce((from, action) => rules.apply(from, action).state, state);
const waits = (count) => Array(count).fill('wait');

const BUSY = {
  position: {
    hero: 'f6',
    sheep: ['e4', 'h8', 'i7'],
    deer: ['g7', 'd5'],
    villagers: ['f5'],
    boats: ['a2', 'b3'],
  },
};

describe('wander', () => {
  it('applies every listed action, refuses every other, and never changes a state', () => {
    const choices = fc.array(fc.nat(), { minLength: 10, maxLength: 30 });
    fc.assert(
      fc.property(fc.nat(), choices, fc.string(), (seed, choices, junk) => {
        const { rules, state: start, findings } = wander({ ...BUSY, seed });
        expect(findings).toEqual([]);
        let state = start;
        for (const choice of choices) {
          const [before, legal] = [JSON.stringify(state), rules.legal(state).map(({ action }) => action)];
          for (const action of [...ACTIONS, `?${junk}`])
            expect('state' in rules.apply(state, action), action).toBe(legal.includes(action));
          expect(JSON.stringify(state)).toBe(before);
          if (legal.length > 0) state = rules.apply(state, legal[choice % legal.length]).state;
        }
        // Nothing overlaps or stands on the wrong ground, and the position alone gives the same future.
        const again = wander({ position: rules.position(state), seed });
        expect(again.findings).toEqual([]);
        if (!rules.ending(state))
          expect(again.rules.position(after(again, ...waits(3)))).toEqual(
            rules.position(after({ rules, state }, ...waits(3))),
          );
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  it('wanders by its seed', () => {
    const [one, same, other] = [1, 1, 2].map((seed) => {
      const game = wander({ ...BUSY, seed });
      return game.rules.position(after(game, ...waits(8)));
    });
    expect(one).toEqual(same);
    expect(one).not.toEqual(other);
  });

  it.each([
    ['gw', 'E', 'There is no way through the sea.'],
    ['gm', 'E', 'There is no way through the mountain.'],
    ['gg', 'W', 'The world ends there.'],
    ['gg', 'up', 'An action is one of E, SE, SW, W, NW, NE, wait.'],
  ])('on %s, explains why not %s', (row, action, refusal) => {
    const { rules, state } = lane(row, { hero: 'a1' });
    expect(rules.apply(state, action)).toEqual({ refusal });
  });

  it('gathers a sheep that is stepped on, and ends with the flock', () => {
    const game = lane('gg', { hero: 'a1', sheep: ['a2'] });
    const { state, cue } = game.rules.apply(game.state, ' e ');
    expect(cue).toBe('score');
    expect(game.rules.snapshot(state, {})).toMatchObject({
      pieces: [{ art: 'hero', q: 1 }],
      seats: [{ score: 1 }],
    });
    expect(game.rules.ending(state)).toEqual({ winners: [0], summary: 'The flock is gathered, in 1 step.' });
    expect(game.rules.legal(state)).toEqual([]);
  });

  it('has a deer run from the hero', () => {
    const game = lane('g*9', { hero: 'a1', deer: ['a2'] });
    expect(game.rules.position(after(game, ...waits(3))).deer).toEqual(['a5']);
  });

  it('moves the pawns inside the window, and no others', () => {
    const position = { hero: 'a40', villagers: ['a36', 'a44', 'a30', 'a50'] };
    const movers = (window) => {
      const game = lane('g*80', position, { settings: { window } });
      const seen = [1, 2, 3, 4, 5, 6, 7, 8].map(
        (count) => game.rules.position(after(game, ...waits(count))).villagers,
      );
      return position.villagers.filter((name, at) => seen.some((names) => names[at] !== name));
    };
    expect([7, 9, 21].map(movers)).toEqual([[], ['a36', 'a44'], position.villagers]);
  });

  it('leaves out of a snapshot the pawns outside its window', () => {
    const { rules, state } = lane('g*80', { hero: 'a1', deer: ['a30', 'a31', 'a35', 'a36'] });
    const seen = (window) => rules.snapshot(state, { window }).pieces.map(({ q }) => q);
    expect(seen({ q: 30, r: -40, width: 5, height: 50 })).toEqual([0, 30, 34]);
    expect(seen({ q: -90, r: 0, width: 5, height: 1 })).toEqual([0]);
  });

  it.each([
    [{ hero: 'a1', deer: ['a1'] }, {}, 'error board/overlap /position/deer/0'],
    [{ hero: 'a1', sheep: ['a3'] }, {}, 'error board/bad-ground /position/sheep/0'],
    [{ hero: 'a1', boats: ['a2'] }, {}, 'error board/bad-ground /position/boats/0'],
    [{ hero: 'z9' }, {}, 'error board/unknown-cell /position/hero'],
    [{ hero: 'a1', sheep: ['a4'] }, {}, 'error board/unreachable /position/sheep/0'],
    [{ hero: 'a1', sheep: ['a2', 'a4'] }, { gather: 1 }, 'warning board/unreachable /position/sheep/1'],
    [{ hero: 'a1', sheep: ['a2'] }, { gather: 2 }, 'error board/too-few /settings/gather'],
  ])('finds the fault in %j %j', (position, settings, finding) => {
    const game = lane('ggwg', position, { settings });
    expect(told(game)).toEqual([finding]);
    expect(game.rules.snapshot(game.state, {}).seats).toHaveLength(1);
  });

  it('stands a hero who has no cell in the middle, if there is ground', () => {
    const { rules, state } = wander({});
    expect(rules.position(state).hero).toBe('f6');
    expect(told(lane('ww', {}))).toEqual(['error board/bad-position /grid']);
  });

  it('proves a puzzle, and rejects one that is too short', () => {
    const within = (within) =>
      proveBoard(
        lane(
          'g*4',
          { hero: 'a1', sheep: ['a4'] },
          { settings: { window: 1 }, goal: { type: 'gather', within } },
        ),
      );
    expect(within(3).witness).toEqual({ line: ['E', 'E', 'E'], firstMoves: ['E'] });
    expect(within(2).verdict).toBe('rejected');
  });
});

describe('the shipped world', () => {
  const text = readFileSync('levels/boards/the-far-isles.json', 'utf8');
  const world = JSON.parse(text);

  it('is as large as a board can be, and fits a small file and a link', () => {
    const { grid, rules, state, findings } = gameOf(world);
    expect([grid.width, grid.height, rules.snapshot(state, {}).pieces.length - 1]).toEqual([
      1000, 1000, 2000,
    ]);
    expect(findings).toEqual([]);
    expect(text.length).toBeLessThan(250_000);
    expect(decodeLink(encodeLink(world, 'http://localhost/')).value.grid).toEqual(world.grid);
  });

  it('can be won by walking toward the nearest sheep', () => {
    const { grid, rules, state: start } = gameOf(world);
    let state = start;
    for (let step = 0; step < 400 && !rules.ending(state); step++) {
      const { pieces } = rules.snapshot(state, {});
      const sheep = new Set(pieces.filter(({ art }) => art === 'sheep').map(({ q, r }) => grid.cellAt(q, r)));
      const firstSteps = new Map(
        rules.legal(state).map(({ target, action }) => [grid.cellNamed(target), action]),
      );
      for (const [cell, action] of firstSteps) {
        if (sheep.has(cell)) {
          state = rules.apply(state, action).state;
          break;
        }
        for (const next of grid.neighbours(cell))
          if (!firstSteps.has(next) && !'wlmc'.includes(grid.terrainOf(next))) firstSteps.set(next, action);
      }
    }
    expect(rules.ending(state)?.winners).toEqual([0]);
  });
});
