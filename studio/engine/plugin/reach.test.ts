// A mechanic that says nothing of reach may help: neither the builder nor the solver may rule a level out.
import { describe, expect, test } from 'vitest';
import { nodePaintHost } from '../../hosts/node/paint-host';
import { loadPluginEngine } from '../../hosts/plugin-engine';
import { extra, level } from '../level/levels.fixtures';

function prove(document, fields, budget = 1_500_000) {
  const params = { type: 'object', properties: {} };
  const aid = { name: 'aid', title: '', description: '', hint: '', params, ...fields };
  const factory = (_, exports) => (exports.default = { name: 'acme', apiVersion: 1, mechanics: [aid] });
  const host = { paintHost: nodePaintHost, breathe: async () => {} };
  return loadPluginEngine([{ file: 'acme.ts', factory }], host).level.prove(document, { budget });
}

const codes = (proof) => proof.findings.map(({ code }) => code);

const AID = { 'acme/aid': true };
const ZONE = { block: { size: { w: 20, h: 20 } } };
const reference = { w: 800, h: 400 };

/** The first step spans x = 200 to 300, and the second 650 to 750. Both tops are at y = 340. */
const chasm = ({ first = {}, second = {}, ...fields } = {}) =>
  level({
    reference,
    floor: 'deadly',
    start: { x: 40, up: 60, w: 120 },
    steps: [
      { gap: 40, w: 100, ...first },
      { gap: 350, w: 100, ...second },
    ],
    ...fields,
  });
const onFloor = (fields) => level({ reference, goal: { ox: 200, oy: 366, ow: 26, oh: 34 }, ...fields });
const HIGH_GOAL = { ox: 200, oy: 20, ow: 26, oh: 34 };
/** Nothing ever touches it. */
const inCorner = [extra('acme/aid', 770, 10, 20, 20)];

const across = (game) => game.teleport(660, 300);
const control = (hook) => ({ ...ZONE, hooks: { control: hook } });

describe.each([
  ['teleports from a step', chasm({ first: AID }), { hooks: { land: across } }],
  [
    'teleports from an extra, far from the gap',
    chasm({ extras: [extra('acme/aid', 0, 290, 20, 20)] }),
    { ...ZONE, hooks: { touch: across } },
  ],
  [
    'teleports into a sealed room',
    onFloor({
      goal: { ox: 700, oy: 366, ow: 26, oh: 34 },
      extras: [extra('solid', 400, 0, 60, 400), extra('acme/aid', 200, 380, 20, 20)],
    }),
    { ...ZONE, hooks: { touch: across } },
  ],
  [
    'gives flight, by presses in a fall',
    chasm({ extras: inCorner }),
    control((game) => game.jumpPressed && game.vy > 0 && game.launch(600)),
  ],
  [
    'weakens gravity',
    chasm({ extras: inCorner }),
    control((game) => (game.vy -= 0.7 * game.physics.gravity * game.dt)),
  ],
  [
    'lifts the player only in the light scheme',
    onFloor({ goal: HIGH_GOAL, levers: ['scheme'], extras: inCorner }),
    control((game) => game.window.scheme === 'light' && game.launch(300)),
  ],
  [
    'moves a step',
    chasm({ second: { ...AID }, goal: { ox: 400, oy: 200, ow: 26, oh: 34 } }),
    { hooks: { place: (_, { block }) => Object.assign(block, { x: 360, y: 280 }) } },
  ],
  [
    'moves a goal in from outside the window',
    onFloor({ goal: { ox: -500, ow: 26, oh: 34 }, extras: [extra('goal', 5000, -900, 26, 34, AID)] }),
    { hooks: { place: (_, { block }) => Object.assign(block, { x: 300, y: 366 }) } },
  ],
  [
    'collects an orb that lies outside the window',
    onFloor({ extras: [extra('orb', 2000, 100, 16, 16), extra('acme/aid', 20, 380, 20, 20)] }),
    { ...ZONE, hooks: { touch: (game) => game.set(game.attachmentsOf('orb')[0].slots.held, 1) } },
  ],
  [
    'is wanted, outside the window, only until the player jumps',
    onFloor({ extras: [extra('acme/aid', 2000, 100, 20, 20)] }),
    {
      ...ZONE,
      slots: { done: { resolution: 1 } },
      hooks: {
        begin: (game, [{ slots }]) => game.vy < 0 && game.set(slots.done, 1),
        wanted: (game, { slots }) => game.get(slots.done) === 0,
      },
    },
  ],
  [
    'teleports a player who stands still for a second',
    chasm({ first: AID }),
    {
      slots: { charge: { resolution: 0.5 } },
      hooks: {
        carry(game, { slots }) {
          game.set(slots.charge, game.vx === 0 ? game.get(slots.charge) + game.dt : 0);
          if (game.get(slots.charge) >= 1) across(game);
        },
      },
    },
  ],
  [
    'moves the start out of a wall',
    onFloor({ extras: [extra('solid', 60, 300, 80, 100), ...inCorner] }),
    { ...ZONE, hooks: { arrive: (game) => game.teleport(300, 300) } },
  ],
  [
    'moves the start off a deadly floor',
    onFloor({ floor: 'deadly', goal: { ox: 200, oy: 250, ow: 26, oh: 34 }, extras: inCorner }),
    { ...ZONE, hooks: { arrive: (game) => game.teleport(200, 100) } },
  ],
])('a mechanic that %s', (_, document, mechanic) => {
  test('gets its level accepted, without a word about reach', async () => {
    expect((await prove(document, mechanic)).verdict).toBe('accepted');
  });

  test('leaves it undecided with no budget to search, as no bound applies', async () => {
    expect((await prove(document, mechanic, 1)).verdict).toBe('undecided');
  });

  test('is what the level needs', async () => {
    const wanted = mechanic.hooks.wanted && (() => true);
    const idle = { ...mechanic, reach: 'unchanged', hooks: { wanted } };
    expect((await prove(document, idle)).verdict).toBe('rejected');
  });
});

test('one that turns out not to help does not get a level accepted', async () => {
  expect(codes(await prove(chasm({ first: AID }), {}, 100_000))).toEqual(['level/undecided']);
});

describe('a declared reach', () => {
  const teleporter = (reach) => ({ reach, hooks: { land: across } });

  test.each([
    ['"unchanged"', 'unchanged', 'the reach is 124 px'],
    ['too short a gap', () => ({ gap: 100 }), 'the reach is 224 px'],
  ])('of %s holds the builder to it', async (_, reach, words) => {
    const { verdict, findings } = await prove(chasm({ first: AID }), teleporter(reach));
    expect(verdict).toBe('rejected');
    expect(findings).toMatchObject([
      { code: 'level/out-of-reach', pointer: '/steps/1/gap', cause: expect.stringContaining(words) },
    ]);
  });

  test('that spans the gap lets it through', async () => {
    const widened = teleporter(() => ({ gap: 230 }));
    expect((await prove(chasm({ first: AID }), widened)).verdict).toBe('accepted');
  });

  test('of "unchanged" keeps the solver\'s bound', async () => {
    const document = chasm({ first: AID, second: { assisted: true } });
    expect(codes(await prove(document, { reach: 'unchanged' }))).toEqual(['level/unreachable']);
  });

  test('of a launch raises the bound by that much', async () => {
    const document = onFloor({ goal: HIGH_GOAL, extras: [extra('solid', 180, 386, 80, 14, AID)] });
    const spring = (launch) => ({
      reach: () => ({ launch }),
      hooks: { land: (game) => game.launch(launch) },
    });
    expect((await prove(document, spring(1400))).verdict).toBe('accepted');
    expect(codes(await prove(document, spring(800)))).toEqual(['level/unreachable']);
  });
});
