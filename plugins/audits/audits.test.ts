import { describe, expect, test } from 'vitest';
import { build, example, extra, level } from '../../studio/engine/level/levels.fixtures';
import { replayWitness } from '../../studio/engine/level/replay';
import { Simulation } from '../../studio/engine/level/simulation';
import { runAudit } from '../../studio/engine/plugin/audit-context';
import { proveLevel } from '../../studio/engine/solver/prove';
import { builtInRegistry } from '../../studio/hosts/built-in-registry';
import { audits } from '.';

async function audit(name, document): Promise<any> {
  const { verdict, witness } = proveLevel(build(document));
  expect(verdict).toBe('accepted');
  const chosen = audits.audits.find((each) => each.name === name);
  return runAudit(chosen, document, witness, builtInRegistry, async () => {});
}

const outcomeOf = (document, witness) => replayWitness(new Simulation(build(document)), witness).outcome;
const overPit = (steps, fields = {}) =>
  level({
    reference: { w: 640, h: 400 },
    floor: 'deadly',
    start: { x: 20, up: 60, w: 100 },
    steps,
    ...fields,
  });

const bridge = (w) => overPit([{ gap: 80, edge: 'right' }], { levers: ['resize'], window: { w, h: 400 } });
const springOver = (rise) =>
  overPit([
    { gap: 30, w: 60, bounce: true },
    { rise, gap: 30, assisted: true },
  ]);
const leap = (gap) => overPit([{ gap, assisted: true }]);
const gated = (when) => overPit([{ w: 200, when }, {}], { levers: ['resize'] });
const pit = (depth) =>
  level({
    reference: { w: 640, h: 400 },
    start: { x: 0, up: depth, w: 200 },
    steps: [{ gap: 80, w: 200 }],
  });
/** If it crumbles, it gets across in time only at full speed. */
const ferry = (crumble) =>
  overPit(
    [
      { gap: 340, w: 60, motion: { dx: 200, period: 1 }, crumble, assisted: true },
      { gap: 340, assisted: true },
    ],
    { reference: { w: 1100, h: 400 } },
  );

const TWINS = [
  ['demands', bridge(660), bridge(900), 'audit/demands', '/levers'],
  ['necessity', springOver(60), springOver(150), 'audit/necessity', '/steps/0/bounce'],
  ['slow', ferry(true), ferry(false), 'audit/slow', '/steps/0/motion'],
  ['narrow', overPit([{}], { reference: { w: 680, h: 400 } }), overPit([{}]), 'audit/narrow', '/reference/w'],
  [
    'sizes',
    gated({ minW: 640, maxW: 650, minH: 400, maxH: 410 }),
    gated({ minW: 640 }),
    'audit/sizes',
    '/levers',
  ],
  ['margin', leap(188), leap(120), 'audit/margin', '/steps/0'],
  [
    'unused',
    overPit([{ gap: 30, w: 40 }, { gap: 30 }]),
    overPit([{ gap: 30, w: 180 }, { gap: 30 }]),
    'audit/skipped-step',
    '/steps/0',
  ],
  ['traps', pit(130), pit(70), 'audit/trap', '/floor'],
];

describe.each(TWINS)('%s', (name, flagged, cleared, code, pointer) => {
  test('flags a level', async () => {
    const { findings, summary } = await audit(name, flagged);
    expect(findings).toMatchObject([{ code, pointer, severity: 'warning' }]);
    expect(`${summary} ${findings[0].cause}`).not.toMatch(/cannot be finished|is impossible/);
  });

  test('clears its near twin', async () => {
    expect((await audit(name, cleared)).findings).toEqual([]);
  });
});

test('a turn that is not needed comes with the run that does without it', async () => {
  const needless = overPit([{}], { levers: ['turn-standing'] });
  const [{ bypass }] = (await audit('necessity', needless)).data.needs;
  expect(bypass.inputs.some((input) => 'turn' in input)).toBe(false);
  expect(outcomeOf(needless, bypass)).toBe('won');
  const { data, summary } = await audit('necessity', example('cornerstone'));
  expect(data.needs).toMatchObject([{ name: 'turn-standing', bypass: null }]);
  expect(summary).toMatch(/^No run was found/);
});

test('the heat map marks the sizes at which the step exists, and no others', async () => {
  const { widths, heights, finishes } = (await audit('sizes', gated({ minW: 600, maxH: 500 }))).data;
  expect(finishes).toEqual(heights.map((h) => widths.map((w) => w >= 600 && h <= 500)));
});

test('a step that nothing reaches is told from one that is skipped', async () => {
  const { data } = await audit('unused', overPit([{}, { rise: 200, assisted: true }], { goalOn: 1 }));
  expect(data.steps.map(({ use }) => use)).toEqual(['needed', 'unreached']);
});

test('a margin is the true window of the press, and narrows with the gap', async () => {
  const windows = [];
  for (const gap of [140, 160, 180]) {
    const { jumps, witness } = (await audit('margin', leap(gap))).data;
    const [{ tick, earlyMs, lateMs, ms }] = jumps;
    const pressing = (at) =>
      outcomeOf(leap(gap), {
        ...witness,
        inputs: [
          { ticks: at, hold: ['right'] },
          { ticks: 300, hold: ['right', 'jump'] },
        ],
      });
    const ticks = Array.from({ length: tick + 100 }, (_, at) => at + 1).filter(
      (at) => pressing(at) === 'won',
    );
    expect(Math.abs(ms - (ticks.length * 1000) / 120)).toBeLessThan(10);
    expect(earlyMs + lateMs).toBeLessThanOrEqual(ms);
    expect(outcomeOf(leap(gap), witness)).toBe('won');
    windows.push(ms);
  }
  expect(windows).toEqual(windows.toSorted((a, b) => b - a));
});

test('a margin is measured at a size that the player would choose', async () => {
  const stretched = overPit([{ gap: 188, edge: 'right', assisted: true }], { levers: ['resize'] });
  for (const forgiving of [stretched, example('ferryman')]) {
    const { findings, data } = await audit('margin', forgiving);
    expect([findings, outcomeOf(forgiving, data.witness)]).toEqual([[], 'won']);
  }
});

test('holding jump through a bounce is not a press to time', async () => {
  expect((await audit('margin', example('high-hopes'))).findings).toEqual([]);
});

test('a trap comes with a run that ends in it, alive', async () => {
  const spiked = { ...pit(130), extras: [extra('spike', 0, 384, 640, 16)] };
  const [{ witness, at }] = (await audit('traps', pit(130))).data.traps;
  expect([outcomeOf(pit(130), witness), at.y]).toEqual(['unfinished', 385]);
  expect((await audit('traps', spiked)).findings).toEqual([]);
});

test('a landing in mid-drag is no trap', async () => {
  for (const name of ['ferryman', 'sea-change'])
    expect((await audit('traps', example(name))).findings).toEqual([]);
});

test('a trap on the path is put down to what has changed', async () => {
  const crumbling = overPit([{ gap: 70, w: 120, crumble: true }, { gap: 70 }]);
  const { findings } = await audit('traps', crumbling);
  expect(findings).toMatchObject([{ pointer: '/start', cause: expect.stringContaining('crumbled') }]);
});

test('a run that drags the window is narrowed for a phone, and still wins', async () => {
  const { data, summary } = await audit('narrow', example('sea-change'));
  // Its stones need 600.
  expect([data.width >= 600, data.width <= 640]).toEqual([true, true]);
  expect(outcomeOf(example('sea-change'), data.witness)).toBe('won');
  expect(summary).toContain('the narrowest run found');
});

test('an ample margin is measured on both sides of the press', async () => {
  const { jumps } = (await audit('margin', example('night-shift'))).data;
  expect(jumps.filter(({ ms, lateMs }) => ms === 333 && lateMs === 0)).toEqual([]);
});
