import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { captureSnapshot } from '../level/capture';
import { JUMP, LEFT, RIGHT } from '../level/keys';
import { build, example, examples, extra, level } from '../level/levels.fixtures';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import { createRuntime } from './local-runtime';
import { RETURN_TICKS } from './play-session';

async function playing(document) {
  const runtime = createRuntime(builtInRegistry, async () => {});
  let { current } = await runtime.open(document);
  const seen = (update) => (current = update.current);
  const act = async (action) => seen(await runtime.act(action));
  return {
    runtime,
    act,
    now: () => current,
    hold: (ticks, keys = 0) => act({ type: 'advance', ticks, keys }),
    edit: async (edited) => seen(await runtime.open(edited, { resume: true })),
    recording: async () => (await runtime.act({ type: 'recording' })).recording,
  };
}

function replayed(document, witness) {
  const simulation = new Simulation(build(document));
  expect(replayWitness(simulation, witness).refusal).toBeUndefined();
  return captureSnapshot(simulation);
}

/** Holding right takes a flag, then an orb, and ends on spikes. */
const CORRIDOR = level({
  extras: [
    extra('checkpoint', 160, 512, 48, 48),
    extra('orb', 260, 536, 16, 16),
    extra('spike', 340, 544, 40, 16),
  ],
});
const WALK = level({ goal: { ay: 1, ox: 300, oy: -34, ow: 26, oh: 34 } });

describe('a checkpoint', () => {
  test('takes a death back to the moment it was taken, with what was collected since undone', async () => {
    const game = await playing(CORRIDOR);
    while (game.now().blocks[1].strain === 0) await game.hold(1, RIGHT);
    const taken = game.now();
    while (game.now().outcome === 'playing') await game.hold(1, RIGHT);
    expect(game.now()).toMatchObject({ outcome: 'dead-spike', returning: true, wanted: 0 });
    expect((await game.hold(RETURN_TICKS - 1)).outcome).toBe('dead-spike');
    expect(await game.hold(1)).toEqual(taken);
  });

  test('is given up by a retry, and by a rewind to before it', async () => {
    for (const undo of [{ type: 'restart' }, { type: 'rewind', ticks: 100 }]) {
      const game = await playing({
        ...CORRIDOR,
        extras: [...CORRIDOR.extras, extra('spike', 0, 544, 20, 16)],
      });
      await game.hold(60, RIGHT);
      expect((await game.act(undo)).player.x).toBe(91);
      expect(await game.hold(300, LEFT)).not.toHaveProperty('returning');
      expect(game.now().outcome).toBe('dead-spike');
    }
  });

  test('is not taken in mid-air', async () => {
    const game = await playing(level({ extras: [extra('checkpoint', 70, 400, 48, 100)] }));
    expect((await game.hold(100, JUMP)).blocks[1].strain).toBe(0);
  });
});

describe('the recording', () => {
  const EVERYTHING = level({
    levers: ['drag', 'scheme', 'turn-standing'],
    steps: [
      { rise: 30, gap: 20, checkpoint: true },
      { rise: 20, gap: 20, crumble: true, orb: true },
      { gap: 20, motion: { dx: 10 }, scheme: 'dark' },
    ],
    extras: [
      extra('checkpoint', 60, 512, 120, 48),
      { kind: 'spike', rect: { ay: 1, oy: -16, ow: 30, oh: 16 } },
      { kind: 'spike', rect: { ay: 1, ox: 340, oy: -16, ow: 200, oh: 16 } },
    ],
  });
  const side = (min, max) => fc.integer({ min, max });
  const anyAction = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({ type: fc.constant('advance'), ticks: side(1, 90), keys: side(0, 7) }),
    },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('rewind'), ticks: side(0, 200) }) },
    fc.record({ type: fc.constant('resize'), window: fc.record({ w: side(700, 1200), h: side(500, 620) }) }),
    fc.record({ type: fc.constant('scheme'), scheme: fc.constantFrom('light', 'dark') }),
    fc.record({ type: fc.constant('turn'), turn: fc.constantFrom(1, 3) }),
  );

  test('replays to the same end state, whatever is played', async () => {
    let returns = 0;
    const anyLevel = fc.constantFrom(EVERYTHING, CORRIDOR, example('sea-change'), example('the-hound'));
    const property = fc.asyncProperty(
      anyLevel,
      fc.array(anyAction, { maxLength: 40, size: 'max' }),
      async (document, actions) => {
        const game = await playing(document);
        for (const action of actions) {
          const wasReturning = game.now().returning;
          await game.act(action);
          if (wasReturning && action.type === 'advance' && !game.now().returning) returns++;
        }
        const { witness, flaw } = await game.recording();
        const isIllegal =
          !document.levers?.includes('drag') && witness.inputs.some((each) => 'resize' in each);
        expect(flaw).toBe(isIllegal ? 'resized' : undefined);
        if (!flaw) expect(replayed(document, witness)).toEqual({ ...game.now(), returning: undefined });
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 80 });
    expect(returns).toBeGreaterThan(5);
  });

  test('proves a level that the solver has no budget for', async () => {
    const game = await playing(WALK);
    await game.hold(500, RIGHT);
    const { witness } = await game.recording();
    expect((await game.runtime.prove(WALK, { budget: 5 })).verdict).toBe('undecided');
    expect(await game.runtime.prove({ ...WALK, witness }, { budget: 5 })).toMatchObject({
      verdict: 'accepted',
      witness,
    });
  });

  test('starts in the last window, if a resize without "drag" was only a choice of size', async () => {
    const document = { ...WALK, levers: ['resize'] };
    const game = await playing(document);
    await game.hold(10);
    await game.act({ type: 'resize', window: { w: 800, h: 500 } });
    await game.hold(40);
    await game.hold(500, RIGHT);
    const { witness, flaw } = await game.recording();
    expect([flaw, witness.window]).toEqual([undefined, { w: 800, h: 500 }]);
    expect(replayed(document, witness).outcome).toBe('won');
  });

  test('has a flaw if the win needed a resize on the way', async () => {
    const orb = { ...extra('orb', 120, 536, 16, 16), when: { minW: 900 } };
    const game = await playing({ ...WALK, levers: ['resize'], extras: [orb] });
    await game.hold(40, RIGHT);
    await game.act({ type: 'resize', window: { w: 800, h: 560 } });
    expect((await game.hold(500, RIGHT)).outcome).toBe('won');
    expect((await game.recording()).flaw).toBe('resized');
  });
});

describe('playing from a step', () => {
  test.each(examples().map((each) => [each.id, each]))('stands on each step of %s', async (_, document) => {
    const game = await playing(document);
    for (const { pointer, block, quarter } of (await game.runtime.outline(document)).steps) {
      const { player, blocks, ...now } = await game.act({ type: 'restart', from: pointer });
      expect(now, pointer).toMatchObject({ quarter, outcome: 'playing' });
      if (quarter === 0) expect(player.y + 15, pointer).toBeCloseTo(blocks[block].y);
      expect((await game.hold(10)).outcome, pointer).not.toMatch(/dead/);
    }
  });

  test('counts the orbs of earlier steps, comes back there, and is no proof', async () => {
    const steps = [{ orb: true }, {}, { orb: true }];
    const game = await playing(level({ floor: 'deadly', start: { x: 40, up: 100 }, steps }));
    const start = await game.act({ type: 'restart', from: '/steps/1' });
    expect(start.wanted).toBe(1);
    while (game.now().outcome === 'playing') await game.hold(1, LEFT);
    expect(await game.hold(RETURN_TICKS)).toEqual(start);
    expect(await game.act({ type: 'restart', from: true })).toEqual(start);
    expect((await game.recording()).flaw).toBe('from-step');
    await game.act({ type: 'restart' });
    expect((await game.recording()).flaw).toBeUndefined();
  });
});

describe('an edit in play', () => {
  test('keeps the place, the clock, the orbs and the checkpoint, though blocks are renumbered', async () => {
    const game = await playing(CORRIDOR);
    const { player, tick } = await game.hold(95, RIGHT);
    const edited = { ...CORRIDOR, extras: [extra('orb', 700, 100, 16, 16), ...CORRIDOR.extras] };
    expect(await game.edit(edited)).toMatchObject({ player, tick, wanted: 1, wantedAtStart: 2 });
    expect((await game.recording()).flaw).toBe('edited');
    while (game.now().outcome === 'playing') await game.hold(1, RIGHT);
    expect(await game.hold(RETURN_TICKS)).toMatchObject({ outcome: 'playing', wanted: 2 });
  });

  test('moves a checkpoint with its step, and the player with the floor of a level that grows', async () => {
    const steps = (gap) => [
      { gap: 0, w: 200 },
      { gap, checkpoint: true },
      { gap: 150, rise: 70 },
    ];
    const document = level({ floor: 'deadly', start: { x: 40, up: 100 }, steps: steps(0) });
    const game = await playing(document);
    const { player } = await game.hold(190, RIGHT);
    const edited = { ...document, reference: { w: 1200, h: 760 }, steps: steps(140) };
    expect((await game.edit(edited)).player).toMatchObject({ x: player.x, y: player.y + 200 });
    while (game.now().outcome === 'playing') await game.hold(1);
    await game.hold(RETURN_TICKS);
    expect((await game.hold(60)).player).toMatchObject({ grounded: true, y: player.y + 200 });
  });

  test('leaves the run whole if it changes nothing in play', async () => {
    const game = await playing(WALK);
    await game.hold(20, RIGHT);
    await game.edit({ ...WALK, name: 'Walk', theme: 'wood' });
    await game.hold(500, RIGHT);
    const { witness, flaw } = await game.recording();
    expect([flaw, replayed(WALK, witness).outcome]).toEqual([undefined, 'won']);
  });
});
