import { describe, expect, test } from 'vitest';
import { createRandom } from '../maths/random';
import { PlaySession } from '../runtime/play-session';
import { proveLevel } from '../solver/prove';
import { inspectLevel, outlineLevel } from './describe';
import { RIGHT } from './keys';
import { build, extra, hold, level, spawned } from './levels.fixtures';
import { replayWitness } from './replay';
import { Simulation } from './simulation';
import { OUTCOME, OUTCOMES } from './state';

const FIRST = { x: 0, y: 300, w: 300, h: 260 };
const twoPanes = (second = {}, fields = {}) =>
  level({
    panes: { first: FIRST, second: { x: 600, y: 360, w: 200, h: 200, ...second } },
    levers: ['panes'],
    ...fields,
  });
const run = (inputs) => ({ window: { w: 1000, h: 560 }, inputs });
const TICK = { ticks: 1, hold: [] };
const codesOf = (document) =>
  outlineLevel(build(document)).findings.map(({ code, pointer }) => `${code} ${pointer}`);

function slide(simulation, x, y) {
  while (simulation.playing && simulation.world.panes.dragToward({ x, y })) simulation.tick(0);
  return simulation.world;
}

describe('two panes', () => {
  test.each([
    ['a gap of 1 px', { x: 301 }, 278],
    ['sides that touch', { x: 300 }, 478],
    ['an overlap', { x: 250 }, 428],
    ['a doorway lower than the player', { x: 300, y: 129 }, 278],
  ])('a walk to the right, with %s', (_, second, x) => {
    expect(hold(spawned(twoPanes(second)), 400, 'right').x).toBe(x);
  });

  test('the player drops through the floor only where the second lies under it', () => {
    const first = { x: 0, y: 100, w: 300, h: 200 };
    const above = (y) => ({
      ...twoPanes(),
      start: { x: 20, up: 280, w: 40 },
      panes: { first, second: { x: 150, y, w: 200, h: 200 } },
    });
    expect(hold(spawned(above(300)), 300, 'right')).toMatchObject({ x: 328, y: 470, grounded: true });
    expect(hold(spawned(above(301)), 300, 'right')).toMatchObject({ x: 278, y: 270, grounded: true });
  });

  test('its floor carries a player, and leaves one in the first pane alone', () => {
    const rider = spawned(twoPanes({ x: 300 }));
    hold(rider, 400, 'right');
    hold(rider, 20);
    expect(slide(rider, 500, 100)).toMatchObject({ x: 678, y: 270, grounded: true });
    const bystander = spawned(twoPanes({ x: 40 }));
    hold(bystander, 5);
    expect(slide(bystander, 500, 360)).toMatchObject({ x: 80, y: 530 });
  });

  test('a block that travels carries a player over a deadly floor, and its goal goes with it', () => {
    const steps = [{ gap: -150, rise: -20, w: 150, pane: true }];
    const ferry = twoPanes({ x: 20 }, { floor: 'deadly', start: { x: 40, up: 100 }, steps });
    const simulation = spawned({ ...ferry, extras: [extra('orb', 900, 10, 10, 10)] });
    simulation.world.panes.moveTo({ x: 320, y: 360 });
    simulation.world.teleport(350, 450);
    hold(simulation, 5);
    expect(slide(simulation, 700, 60)).toMatchObject({ x: 730, y: 150, grounded: true });
    const { blocks, panes } = inspectLevel(simulation.level, ferry.reference);
    expect(blocks.map(({ kind, pane }) => [kind, pane])).toEqual([
      ['solid', undefined],
      ['solid', true],
      ['goal', true],
      ['orb', undefined],
    ]);
    expect(panes).toEqual(ferry.panes);
  });

  test('a side that presses the player against a wall crushes, and a deadly floor that rises kills', () => {
    const inside = (fields) => {
      const extras = [extra('solid', 600, 500, 100, 14), extra('solid', 700, 400, 20, 114)];
      const simulation = spawned(twoPanes({}, { extras, start: { x: 40, up: 50 }, ...fields }));
      simulation.world.teleport(650, 470);
      hold(simulation, 5);
      return simulation;
    };
    const [pressed, burnt] = [inside({}), inside({ floor: 'deadly' })];
    slide(pressed, 760, 360);
    slide(burnt, 600, 200);
    expect([pressed, burnt].map(({ state }) => OUTCOMES[state[OUTCOME]])).toEqual([
      'dead-crush',
      'dead-fall',
    ]);
  });
});

describe('a pane event', () => {
  const refusalOf = (document, inputs) => replayWitness(new Simulation(build(document)), run(inputs)).refusal;
  const pane = (x, y = 360) => ({ pane: { x, y } });

  test.each([
    ['without the lever', twoPanes({}, { levers: [] }), [pane(596)], 0, /do not allow/],
    ['without panes', level(), [pane(596)], 0, /do not allow/],
    ['past 8 px', twoPanes(), [pane(592), TICK, pane(583)], 2, /faster than a hand/],
    ['twice in a tick', twoPanes(), [pane(596), { ticks: 0, hold: [] }, pane(592)], 2, /faster than a hand/],
    ['off the level', twoPanes(), [pane(600, 361)], 0, /off the level/],
  ])('is refused %s', (_, document, inputs, index, cause) => {
    expect(refusalOf(document, inputs)).toMatchObject({
      code: 'witness/not-allowed',
      pointer: `/inputs/${index}`,
      cause: expect.stringMatching(cause),
    });
  });

  test('is recorded in play, rewound, and replayed to the same place', () => {
    const built = build(twoPanes());
    const session = new PlaySession(built, built.source.reference, 'dark');
    session.act({ type: 'pane', to: { x: 300.4, y: 9999 } });
    session.act({ type: 'advance', ticks: 30, keys: RIGHT });
    expect(session.act({ type: 'rewind', ticks: 20 }).current.panes[1]).toMatchObject({ x: 520, y: 360 });
    session.act({ type: 'pane', to: { x: 300, y: 360 } });
    const { current } = session.act({ type: 'advance', ticks: 200, keys: RIGHT });
    expect(current.player.x).toBeGreaterThan(400);
    const { witness } = session.act({ type: 'recording' }).recording;
    expect(session.act({ type: 'watch', witness, tick: 210 }).current).toEqual(current);
    expect(session.act({ type: 'restart' }).current.panes[1].x).toBe(600);
  });
});

test('the builder names what is wrong with panes', () => {
  expect(codesOf(twoPanes())).toEqual([]);
  expect(codesOf(level({ levers: ['scheme', 'panes'] }))).toEqual(['level/no-panes /levers/1']);
  expect(codesOf(twoPanes({}, { levers: ['panes', 'drag', 'scheme', 'turn'] }))).toEqual([
    'level/panes-conflict /levers/1',
    'level/panes-conflict /levers/3',
  ]);
  expect(codesOf(twoPanes({}, { scroll: { w: 400, h: 300 } }))).toEqual(['level/panes-conflict /scroll']);
  expect(codesOf(twoPanes({ x: 801 }))).toEqual(['level/outside-window /panes/second']);
  expect(codesOf(twoPanes({}, { start: { x: 290 } }))).toEqual(['level/outside-pane /start']);
  const extras = [extra('solid', 590, 400, 50, 14, { pane: true })];
  expect(codesOf(twoPanes({}, { extras }))).toEqual(['level/outside-pane /extras/0']);
  expect(codesOf(level({ extras }))).toEqual(['level/no-effect /extras/0/pane']);
});

test('in random runs the player stays in the panes, never crosses a gap, and replays alike', () => {
  const holds = (pane, x, y) => x >= pane.x && x <= pane.x + pane.w && y >= pane.y && y <= pane.y + pane.h;
  const touch = (a, b) => a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
  let crossings = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = createRandom(seed);
    const whole = (least, most) => least + Math.floor(random.next() * (most - least + 1));
    const extras = Array.from({ length: 4 }, (_, index) =>
      extra('solid', whole(150, 500), whole(250, 540), whole(20, 90), 14, {
        pane: index === 0,
        ...(index === 1 && { motion: { dx: 60, dy: 40 } }),
      }),
    );
    const physics = seed % 2 ? {} : { runSpeed: 2400, maxFallSpeed: 2400, groundAcceleration: 100_000 };
    const document = twoPanes({ x: 310 }, { extras, physics });
    const simulation = spawned(document);
    const { world } = simulation;
    const inputs = [];
    let [target, keys, wasInFirst] = [{ x: 300, y: 360 }, [], true];
    for (let tick = 0; tick < 900 && simulation.playing; tick++) {
      if (tick % 70 === 69) target = { x: [300, 301, whole(100, 420)][whole(0, 2)], y: whole(100, 480) };
      if (tick % 25 === 0)
        keys = [['right'], ['right', 'jump'], ['left'], ['left', 'jump'], ['right']][whole(0, 4)];
      const couldCross = touch(...world.panes.rects);
      const moved = world.panes.dragToward(target);
      inputs.push(...(moved ? [moved] : []), { ticks: 1, hold: keys });
      hold(simulation, 1, ...keys);
      if (!simulation.playing) break;

      const { rects } = world.panes;
      const isShown = [0, 11, 22].every((dx) =>
        [0, 15, 30].every((dy) => rects.some((pane) => holds(pane, world.x + dx, world.y + dy))),
      );
      const isInFirst = holds(FIRST, world.x + 11, world.y + 15);
      const hasCrossed = isInFirst !== wasInFirst;
      if (!isShown || (hasCrossed && !couldCross && !touch(...rects)))
        expect.fail(`Seed ${seed}, tick ${tick}: at ${world.x}, ${world.y} with ${JSON.stringify(rects)}`);
      crossings += Number(hasCrossed);
      wasInFirst = isInFirst;
    }
    const again = new Simulation(build(document));
    expect(replayWitness(again, run(inputs)).refusal).toBeUndefined();
    expect(again.state).toEqual(simulation.state);
  }
  expect(crossings).toBeGreaterThan(60);
});

describe('the solver', () => {
  const lift = twoPanes({}, { goal: { ox: 900, oy: 60, ow: 26, oh: 34 } });

  test('rides the second pane to a goal that no jump reaches, and finds nothing without the lever', () => {
    const { verdict, witness } = proveLevel(build(lift));
    expect(verdict).toBe('accepted');
    expect(witness.inputs.some((input) => 'pane' in input)).toBe(true);
    expect(replayWitness(new Simulation(build(lift)), witness).outcome).toBe('won');
    expect(proveLevel(build({ ...lift, levers: [] }), { budget: 100_000 }).witness).toBeNull();
  });

  test('steers a ferry round a wall of spikes', () => {
    const extras = [extra('solid', 660, 520, 80, 14, { pane: true }), extra('spike', 820, 240, 180, 20)];
    const ferry = { ...lift, floor: 'deadly', start: { x: 40, up: 40 }, extras };
    expect(proveLevel(build({ ...ferry, goal: { ox: 880, oy: 130, ow: 26, oh: 34 } })).verdict).toBe(
      'accepted',
    );
  });

  test('mends the last run after an edit', () => {
    const { witness: previous } = proveLevel(build(lift));
    const edited = build({ ...lift, goal: { ...lift.goal, ox: 960, oy: 200 } });
    expect(proveLevel(edited, { previous })).toMatchObject({ verdict: 'accepted', isReused: true });
  });
});
