import { describe, expect, test } from 'vitest';
import { after, estate } from './estates.fixtures';

const costOf = (parts, action) => {
  const { rules, state } = estate(parts);
  return rules.legal(state).find((offer) => offer.action === action).cost?.workers ?? 0;
};

test('the reference estate has its 13 regions', () => {
  const sizes = estate().grid.regions.map(({ terrain, cells }) => terrain + cells.length);
  expect(sizes.sort().join(' ')).toBe('A1 A5 B1 B3 B3 B5 C1 C3 K3 K3 M3 S3 S3');
});

describe('dice', () => {
  test.each([
    ['', [0, 1, 2, 3, 2, 1]],
    ['a2:lore-8', [0, 1, 1, 2, 1, 1]],
    ['a2:lore-12', [0, 0, 1, 2, 1, 0]],
    ['a2:lore-8 a3:lore-12', [0, 0, 1, 1, 1, 0]],
  ])('with "%s", a 1 takes from the six depots for %j workers', (on, costs) => {
    const parts = { on, dice: [1, 1], me: { workers: 3 }, depots: Array(6).fill({ tiles: ['ship'] }) };
    expect(costs.map((_, at) => costOf(parts, `take ship from ${at + 1} with 1`))).toEqual(costs);
    expect(after(parts, 'take ship from 4 with 1').me).toMatchObject({
      workers: 3 - costs[3],
      store: ['ship'],
    });
  });

  test.each([
    [9, ['inn']],
    [10, ['ship', 'pigs-2']],
    [11, ['castle', 'mine', 'lore-3']],
  ])('lore %i gives a free step to place only %j', (lore, helped) => {
    const sites = {
      inn: ['c4', 2],
      ship: ['d3', 1],
      'pigs-2': ['e3', 3],
      castle: ['f5', 1],
      mine: ['c3', 5],
      'lore-3': ['e5', 6],
    };
    const free = Object.entries(sites).filter(([tile, [cell, die]]) => {
      const parts = { on: `a2:lore-${lore} e4:mint`, dice: [die], me: { workers: 1, store: [tile] } };
      return costOf(parts, `place ${tile} on ${cell} with ${die}`) === 0;
    });
    expect(free.map(([tile]) => tile)).toEqual(helped);
  });
});

describe('scoring', () => {
  test('four oxen join three for 7, and four more score 11, whatever else grazes there', () => {
    const parts = { on: 'e3:oxen-3 g4:pigs-4 c6:oxen-2', dice: [5, 1], me: { store: ['oxen-4', 'oxen-4'] } };
    const moves = ['place oxen-4 on e2 with 5', 'place oxen-4 on f4 with 1'];
    expect([after(parts, moves[0]).me.score, after(parts, ...moves).me.score]).toEqual([7, 18]);
    expect(after({ ...parts, on: `${parts.on} a2:lore-7` }, moves[0]).me.score).toBe(9);
  });

  test.each(Object.entries({ A: 25, B: 23, C: 21, D: 19, E: 17 }))(
    'five cells in phase %s give %i',
    (phase, score) => {
      const parts = {
        phase,
        on: 'c5:granary b4:chapel b5:fair a4:sawmill',
        dice: [3, 3],
        me: { store: ['inn'] },
      };
      expect(after(parts, 'place inn on c4 with 3').me.score).toBe(score);
    },
  );

  test.each([
    [1, 0, 5],
    [2, 0, 5],
    [3, 0, 6],
    [4, 0, 7],
    [2, 1, 2],
    [3, 1, 3],
    [4, 1, 4],
    [4, 2, 0],
  ])('among %i, a colour that %i have filled gives %i', (players, earlier, bonus) => {
    const theirs = [2, 3]
      .slice(0, earlier)
      .map((player) => `b2:mine:${player} a1:mine:${player} c3:mine:${player}`);
    const parts = {
      players,
      on: `b2:mine a1:mine ${theirs.join(' ')}`,
      dice: [4, 4],
      me: { store: ['mine'] },
    };
    const { score, bonuses } = after(parts, 'place mine on c3 with 4').me;
    expect([score, bonuses]).toEqual([16 + bonus, bonus ? 1 : undefined]);
  });

  const last = { phase: 'E', round: 5, players: 1, dice: [1] };

  test('the end counts goods, silver with that of the last mines, and pairs of workers', () => {
    const { me, ending } = after(
      { ...last, on: 'c3:mine', me: { goods: [2, 2, 5], silver: 1, workers: 3 } },
      'hire with 1',
    );
    expect([me.score, ending.summary]).toEqual([3 + 2 + 2, 'Amber finishes with 7 points.']);
  });

  test.each([
    [15, '', 6],
    ...['granary', 'beacon', 'sawmill', 'chapel', 'fair', 'inn', 'mint', 'guildhall'].map((building, at) => [
      16 + at,
      `e4:${building} c4:${building} c5:${building === 'inn' ? 'mint' : 'inn'}`,
      8,
    ]),
    [24, 'e3:oxen-2 e2:oxen-3 c6:ducks-4', 8],
    [25, '', 5],
    [26, '', 4],
  ])('at the end, lore %i with "%s" gives %i', (lore, on, points) => {
    const me = { sold: [1, 1, 1, 4, 4], bonuses: 2 };
    expect(after({ ...last, on: `${on} a2:lore-${lore}`, me }, 'hire with 1').me.score).toBe(1 + points);
  });

  test.each([
    ['c4:inn:2', 0, 'more empty cells'],
    ['c4:inn:1', 1, 'more empty cells'],
    ['', 1, 'later place'],
  ])('with "%s", a tie goes to seat %i', (on, seat, words) => {
    const others = [{ goods: [], workers: 0, silver: 0 }];
    const { ending } = after({ ...last, players: 2, turn: 2, on, me: { score: 1 }, others }, 'hire with 1');
    expect(ending).toEqual({ winners: [seat], summary: expect.stringContaining(words) });
  });
});

describe('actions', () => {
  test.each([
    [2, '', { score: 4, silver: 1, workers: 0, goods: [5], sold: [3, 3] }],
    [3, '', { score: 6 }],
    [4, '', { score: 8 }],
    [2, 'a2:lore-3', { silver: 2, workers: 0 }],
    [2, 'a2:lore-4', { silver: 1, workers: 1 }],
  ])('a sale among %i with "%s"', (players, on, me) =>
    expect(
      after({ players, on, dice: [3, 3], me: { goods: [3, 5, 3] } }, 'sell wine with 3').me,
    ).toMatchObject(me),
  );

  test.each([
    ['', 2, 0],
    ['a2:lore-13', 2, 1],
    ['a2:lore-14', 4, 0],
  ])('hiring with "%s" gives %i workers and %i silver', (on, workers, silver) =>
    expect(after({ on, dice: [3, 3] }, ' Hire  with 3').me).toMatchObject({ workers, silver }),
  );

  test('a full store asks what to discard', () => {
    const parts = { dice: [1, 1], me: { store: ['inn', 'inn', 'mine'] }, depots: [{ tiles: ['ship'] }] };
    expect(after(parts, 'take ship from 1 with 1')).toContain('"discard mine" or "discard inn"');
    expect(after(parts, 'take ship from 1 with 1, discard inn').me.store).toEqual(['mine', 'ship', 'inn']);
  });

  test('one tile a turn is bought, and with lore 6 from any depot', () => {
    const parts = { dice: [1, 1], me: { silver: 5 }, black: ['inn', 'mine'], depots: [{ tiles: ['ship'] }] };
    expect(after(parts, 'buy inn from black')).toMatchObject({
      dice: [1, 1],
      black: ['mine'],
      me: { silver: 3, store: ['inn'] },
    });
    expect(after(parts, 'buy inn from black', 'buy mine from black')).toContain('Only one');
    expect(after(parts, 'buy ship from 1')).toContain('only from the black depot');
    expect(after({ ...parts, on: 'a2:lore-6' }, 'buy ship from 1').me.store).toEqual(['ship']);
  });

  test.each([
    ['place inn on c5 with 3', 'already holds the mint'],
    ['place inn on f7 with 3', 'touches no placed tile'],
    ['place inn on c3 with 3', 'is a mountain cell'],
    ['place mint on c4 with 3', 'already has its mint'],
    ['place inn on c4 with 6', '3 workers, and the estate has 1'],
    ['place inn on c4 with 2', '"with 3" or "with 6"'],
    ['place inn on c4', 'needs a die'],
    ['place inn on z9 with 3', 'no cell "z9"'],
    ['place ship on d3 with 3', 'does not hold the ship'],
    ['place moat on d3 with 3', 'No tile is called "moat"'],
    ['take ship from 3 with 3', 'Depot 3 does not offer'],
    ['take mine from black with 3', 'silver, not dice'],
    ['buy mine from black', 'costs 2 silver'],
    ['sell wine with 3', 'no wine'],
    ['hire with 3, skip', 'one part too many'],
    ['end', 'once its dice are used'],
    ['', 'Write "take'],
  ])('"%s" is refused', (action, words) => {
    const parts = {
      on: 'c5:mint',
      dice: [3, 6],
      me: { workers: 1, store: ['inn', 'mint'] },
      black: ['mine'],
    };
    expect(after(parts, action)).toContain(words);
  });
});

describe('tiles', () => {
  const depots = [{ tiles: ['inn', 'mine', 'ship'] }, { tiles: ['pigs-2', 'lore-4', 'castle'] }];
  const holding = (...store) => ({
    dice: [3, 3],
    me: { store, goods: [2, 2] },
    depots,
    black: ['mint', 'ship', 'mine'],
  });

  test.each([
    ['inn', '', { workers: 4 }],
    ['mint', '', { silver: 2 }],
    ['beacon', '', { score: 4 }],
    ['granary', ', sell honey', { score: 4, silver: 1, goods: [] }],
    ['granary', ', skip', { score: 0, goods: [2, 2] }],
    ['sawmill', ', take inn from 1', { store: ['inn'] }],
    ['chapel', ', take castle from 2', { store: ['castle'] }],
    ['fair', ', take pigs-2 from 2', { store: ['pigs-2'] }],
    ['guildhall', '', { store: [] }],
  ])('the %s%s', (tile, answer, me) =>
    expect(after(holding(tile), `place ${tile} on c4 with 3${answer}`).me).toMatchObject(me),
  );

  test.each([
    ['sawmill', 'take inn from 1; skip'],
    ['chapel', 'take mine from 1; take castle from 2; take lore-4 from 2; skip'],
    ['fair', 'take ship from 1; take pigs-2 from 2; skip'],
  ])('the %s offers only its kinds, from numbered depots', (tile, answers) => {
    const { rules, state } = estate(holding(tile));
    const { options } = rules.followUp(state, [`place ${tile} on c4 with 3`]);
    expect(options.map(({ action }) => action).join('; ')).toBe(answers);
  });

  test('choices nest, and the chain is applied whole or not at all', () => {
    const parts = { ...holding('guildhall', 'guildhall', 'ship'), depots: [{ goods: [1, 2, 3, 4] }] };
    const chain = 'place guildhall on c4 with 3, place guildhall on e4, place ship on d5, load 1';
    expect(after(parts, chain)).toContain('room for 2 more kinds');
    expect(after(parts, `${chain}, keep salt and spice`)).toContain('not "keep salt and spice"');
    const { me, dice, depots } = after(parts, `${chain}, keep salt and timber`);
    expect([me.goods, me.score, me.store, dice, depots[0]]).toEqual([
      [1, 2, 2, 2, 4],
      11,
      [],
      [3],
      { goods: [3] },
    ]);
  });

  test('a ship loads only what fits, and with lore 5 from two neighbours', () => {
    const parts = {
      dice: [5, 5],
      me: { store: ['ship'], goods: [1, 2, 3] },
      depots: [{ goods: [1, 6] }, {}, { goods: [5] }, {}, {}, { goods: [2] }],
    };
    const sail = 'place ship on d5 with 5';
    expect(after(parts, `${sail}, load 1`).me.goods).toEqual([1, 1, 2, 3]);
    expect(after(parts, `${sail}, load 3`)).toContain('"load 1", "load 6" or "skip"');
    expect(after({ ...parts, on: 'a2:lore-5' }, `${sail}, load 6 and 1`).me.goods).toEqual([1, 1, 2, 2, 3]);
  });

  test('a castle gives one more action, at once and with any number', () => {
    const parts = { on: 'e4:inn', dice: [6, 1], me: { store: ['castle', 'mine'] } };
    const build = 'place castle on f5 with 6';
    expect(after(parts, build, 'hire with 1')).toContain('comes first');
    expect(after(parts, build, 'place mine on c3 with free')).toMatchObject({
      turn: 1,
      dice: [1],
      me: { store: [] },
    });
  });

  test('lore works once it is placed, and not from the store', () => {
    const parts = { on: 'c5:mint', dice: [1, 3], me: { store: ['lore-1', 'mint'] } };
    expect(after(parts, 'place mint on c4 with 3')).toContain('already has');
    expect(after(parts, 'place lore-1 on e5 with 1', 'place mint on c4 with 3').me.silver).toBe(2);
  });

  test.each([
    [4, '', 0, 2],
    [5, '', 2, 2],
    [5, 'a2:lore-2', 2, 4],
  ])('after round %i with "%s", two mines leave %i silver and %i workers', (round, on, silver, workers) =>
    expect(
      after({ players: 1, round, on: `c3:mine b2:mine ${on}`, dice: [1] }, 'hire with 1').me,
    ).toMatchObject({ silver, workers }),
  );
});

describe('turns', () => {
  test('a turn ends by itself, unless a purchase is still possible', () => {
    const parts = { dice: [1], black: ['inn'], others: [{ rolls: [[6, 2]] }] };
    expect(after(parts, 'hire with 1')).toMatchObject({ turn: 2, dice: [2, 6] });
    const rich = { ...parts, me: { silver: 2 } };
    expect(after(rich, 'hire with 1')).toMatchObject({ turn: 1, dice: [] });
    for (const action of ['end', 'buy inn from black'])
      expect(after(rich, 'hire with 1', action).turn).toBe(2);
  });

  test('a ship lands on top of its step of the bridge, from the next round', () => {
    const parts = {
      players: 3,
      order: [2, 1, 3],
      turn: 1,
      dice: [5],
      me: { store: ['ship'] },
      others: [{ bridge: 1, arrival: 7 }, { rolls: [[1, 1]] }],
    };
    expect(after(parts, 'place ship on d5 with 5')).toMatchObject({ order: [2, 1, 3], turn: 3 });
    expect(after(parts, 'place ship on d5 with 5', 'hire with 1', 'hire with 1')).toMatchObject({
      order: [1, 2, 3],
      turn: 1,
      round: 2,
    });
  });

  test('a new phase deals new tiles, keeps the goods, and the white die adds one', () => {
    const parts = {
      players: 1,
      round: 5,
      dice: [1],
      depots: [{ tiles: ['mine'], goods: [4] }],
      deliveries: [{ depot: 1, goods: 2 }],
    };
    const { phase, round, depots, black } = after(parts, 'hire with 1');
    expect([phase, round, depots[0].goods, black.length]).toEqual(['B', 1, [2, 4], 4]);
    expect(depots.map(({ tiles }) => tiles.length)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(depots[0].tiles).not.toContain('mine');
  });
});
