import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { build, example, examples, extra, level, spawned } from '../level/levels.fixtures';
import { widestGap } from '../level/reach';
import { replayWitness } from '../level/replay';
import { proveLevel } from './prove';
import { followWitness } from './trail';

const prove = (document, options = {}) => proveLevel(build(document), { budget: 300_000, ...options });
const codesOf = (proof) => proof.findings.map((finding) => finding.code);

function expectAccepted(document, options = {}) {
  const proof = prove(document, options);
  expect(proof.verdict).toBe('accepted');
  expect(replayWitness(spawned(document), proof.witness)).toEqual({
    outcome: 'won',
    ticks: expect.any(Number),
    frames: [],
  });
  return proof;
}

const ledges = (fields = {}) =>
  level({
    floor: 'deadly',
    start: { x: 40, up: 60 },
    steps: [
      { rise: 50, gap: 80 },
      { rise: 50, gap: 80 },
      { rise: 50, gap: 80 },
    ],
    ...fields,
  });

describe('the examples', () => {
  test.each(examples())('$id is accepted, with no warning', (document) => {
    expect(expectAccepted(document).findings).toEqual([]);
  });

  test.each(examples().filter((document) => document.segments))(
    '$id is won along its written path',
    (document) => {
      expect(document.levers).toEqual(['turn-standing']);
      const simulation = spawned(document);
      expect([...followWitness(simulation, prove(document).witness).steps]).toEqual(
        simulation.level.path.steps,
      );
    },
  );
});

describe('a good level, broken', () => {
  const adding =
    (...extras) =>
    (document) =>
      (document.extras = [...(document.extras ?? []), ...extras]);
  const withoutMechanic = (key) => (document) => document.steps.forEach((step) => delete step[key]);
  const box = [
    extra('solid', 690, 290, 90, 10),
    extra('solid', 690, 290, 10, 60),
    extra('solid', 770, 290, 10, 60),
  ];

  test.each([
    ['a wall across the path', ledges(), adding(extra('solid', 420, 0, 26, 560)), '/steps/1'],
    ['a goal sealed in', ledges(), adding(...box), '/steps/2'],
    ['an orb out of reach', ledges(), adding(extra('orb', 300, 100, 16, 16)), '/extras/0'],
    [
      'a step in an impossible "when"',
      ledges({ levers: ['resize'] }),
      (d) => (d.steps[2].when = { minW: 900, maxW: 800 }),
      '/steps/2/when',
    ],
    ['a step that is not there at this size', ledges(), (d) => (d.steps[1].when = { maxW: 800 }), '/steps/1'],
    ['spikes all over a step', ledges(), adding(extra('spike', 465, 384, 130, 16)), '/steps/1'],
    ['a low ceiling over a gap', ledges(), adding(extra('solid', 0, 400, 420, 60)), '/steps/0'],
    [
      'an assisted jump that nothing assists',
      ledges(),
      (d) => Object.assign(d.steps[1], { rise: 110, assisted: true }),
      '/steps/1',
    ],
    [
      'a step that never blinks on',
      ledges(),
      (d) => (d.steps[1].blink = { duty: 0, period: 0.2 }),
      '/steps/1',
    ],
    ['a goal outside the window', ledges(), (d) => (d.goal = { ox: 1200, oy: 300, ow: 26, oh: 34 }), '/goal'],
    ['its springs taken away', example('high-hopes'), withoutMechanic('bounce'), '/steps/1'],
    ['its wind taken away', example('tailwind'), (d) => delete d.extras, '/steps/1'],
    ['its scheme lever taken away', example('day-and-night'), (d) => delete d.levers, '/steps/2'],
    ['its turn lever taken away', example('round-the-house'), (d) => delete d.levers, undefined],
  ])('by %s, is not accepted', (_name, document, damage, pointer) => {
    expectAccepted(document);
    damage(document);
    const proof = prove(document);
    expect(proof.verdict).not.toBe('accepted');
    expect(proof.witness).toBeNull();
    expect(replayWitness(spawned(document), proof.attempt.witness).outcome).not.toBe('won');
    if (pointer) expect(proof.findings.at(-1).pointer).toBe(pointer);
  });
});

describe('verdicts', () => {
  const walled = ledges({ extras: [extra('solid', 420, 0, 26, 560)] });

  test('a bound rejects at once, and the attempt shows how far a run gets', () => {
    const proof = prove(walled, { budget: undefined });
    expect(proof).toMatchObject({
      verdict: 'rejected',
      attempt: { reached: '/steps/0', failsAt: '/steps/1' },
    });
    expect(codesOf(proof)).toEqual(['level/unreachable']);
    expect(proof.steps).toBeLessThan(150_000);
  });

  // The lid might be gone at any time, as far as the bound knows, so only a search can tell.
  const cell = [extra('solid', 0, 480, 200, 10, { crumble: true }), extra('solid', 120, 490, 26, 70)];
  const shutIn = level({ goal: { ox: 300, oy: 526, ow: 26, oh: 34 }, extras: cell });

  test('a search that runs dry rejects, and gives its resolution', () => {
    const proof = prove(shutIn, { budget: 600_000 });
    expect([proof.verdict, ...codesOf(proof)]).toEqual(['rejected', 'level/no-run-found']);
    expect(proof.findings[0].cause).toMatch(/resolution of \d+ px/);
    expect(proof.findings[0].cause).not.toMatch(/impossible/i);
  });

  test('a budget that runs out leaves it undecided, the same way every time', () => {
    const proof = prove(shutIn, { budget: 5000 });
    expect([proof.verdict, ...codesOf(proof)]).toEqual(['undecided', 'level/undecided']);
    expect(proof.steps).toBeLessThan(6000);
    expect(prove(shutIn, { budget: 5000 })).toEqual(proof);
  });

  test("the builder's refusal costs no search, unless an attempt is asked for", () => {
    const document = ledges({ steps: [{ rise: 60, gap: 110 }] });
    expect(prove(document)).toMatchObject({ verdict: 'rejected', steps: 0, attempt: null });
    expect(prove(document, { attemptRefused: true })).toMatchObject({
      verdict: 'rejected',
      witness: null,
      attempt: { failsAt: '/steps/0', wins: true },
    });
  });

  test('the reach is no bound: an assisted jump near the limit of the physics is found', () => {
    expectAccepted(ledges({ steps: [{ rise: 0, gap: 187, assisted: true }] }));
    expectAccepted(ledges({ steps: [{ rise: 98, gap: 40, assisted: true }] }));
  });

  test('sluggish physics do not make the search run dry', () => {
    expectAccepted(
      level({
        physics: { runSpeed: 25, groundAcceleration: 50 },
        goal: { ox: 200, oy: 526, ow: 26, oh: 34 },
      }),
    );
  });

  test('any path that the builder lets through on a plain climb is accepted', () => {
    const step = fc.record({
      rise: fc.integer({ min: 0, max: 74 }),
      share: fc.nat(100),
      w: fc.integer({ min: 80, max: 130 }),
    });
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 3 }), (drawn) => {
        const { physics } = build(level());
        const steps = drawn.map(({ rise, share, w }) => ({
          rise,
          w,
          gap: Math.floor((widestGap(physics, rise) * share) / 100),
        }));
        expectAccepted(ledges({ steps }));
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

describe('levers', () => {
  test('the reference size is preferred, and another is found when it is needed', () => {
    expect(expectAccepted(ledges({ levers: ['resize'] })).witness.window).toEqual({ w: 1000, h: 560 });
    const narrow = ledges({ levers: ['resize'] });
    narrow.steps[2].when = { minW: 833, maxW: 835, minH: 1111 };
    expect(expectAccepted(narrow).witness.window).toMatchObject({ w: 835, h: 1111 });
  });

  test('a window that is asked for is the only one tried, and must be allowed', () => {
    const gap = example('close-the-gap');
    expect(prove(gap, { window: gap.window }).verdict).not.toBe('accepted');
    expect(expectAccepted(gap, { window: { w: 600, h: 480 } }).witness.window).toEqual({ w: 600, h: 480 });
    expect(codesOf(prove(ledges(), { window: { w: 900, h: 560 } }))).toEqual(['witness/not-allowed']);
  });

  test('a run that flies past the written path is pointed out', () => {
    const flying = { ...example('cornerstone'), levers: ['turn'] };
    for (const step of flying.segments.flatMap((segment) => segment.steps)) delete step.orb;
    expect(codesOf(expectAccepted(flying))).toEqual(['level/path-bypassed']);
  });
});

describe('a stored witness', () => {
  const { witness } = prove(ledges());

  test('accepts a level that the budget would not', () => {
    expect(prove(ledges(), { budget: 10 }).verdict).toBe('undecided');
    expect(prove(ledges({ witness }), { budget: 10 })).toMatchObject({ verdict: 'accepted', witness });
  });

  test('is only a warning when it loses, and never wins by a lever that the level lacks', () => {
    expect(codesOf(expectAccepted(ledges({ witness: { ...witness, inputs: [] } })))).toEqual([
      'witness/stale',
    ]);
    const high = level({ goal: { ox: 80, oy: 0, ow: 26, oh: 34 } });
    const cheat = prove({ ...high, levers: ['turn'] }).witness;
    const proof = prove({ ...high, witness: cheat }, { budget: 20_000 });
    expect([proof.verdict, codesOf(proof).at(-1)]).toEqual(['rejected', 'witness/not-allowed']);
  });
});

describe("what a state's key must tell apart", () => {
  test('orbs beyond 32: the last of 40 lies behind the start', () => {
    const orbs = Array.from({ length: 39 }, (_, index) => extra('orb', 200 + index * 18, 540, 16, 16));
    expectAccepted(
      level({ goal: { ox: 940, oy: 526, ow: 26, oh: 34 }, extras: [...orbs, extra('orb', 10, 540, 16, 16)] }),
    );
  });

  test('the phase of a cycle: a gate that opens after 9 s', () => {
    const gate = extra('solid', 200, 0, 26, 560, { blink: { period: 10, duty: 0.9 } });
    const { witness } = expectAccepted(level({ goal: { ox: 300, oy: 526, ow: 26, oh: 34 }, extras: [gate] }));
    expect(witness.inputs.reduce((ticks, input) => ticks + input.ticks, 0)).toBeGreaterThan(9 * 120);
  });

  test('crumbled blocks and their timer: a lid that must be waited out', () => {
    const pit = [extra('solid', 150, 500, 10, 60), extra('solid', 220, 500, 10, 60)];
    const lid = extra('solid', 160, 500, 60, 14, { crumble: { delay: 2 } });
    expectAccepted(level({ goal: { ox: 177, oy: 526, ow: 26, oh: 34 }, extras: [...pit, lid] }));
  });

  test('the quarter: a goal on the ceiling takes standing turns', () => {
    const { witness } = expectAccepted(
      level({ levers: ['turn-standing'], goal: { ox: 500, oy: 0, ow: 26, oh: 34 } }),
    );
    expect(witness.inputs.some((input) => 'turn' in input)).toBe(true);
  });
});

test.each([[[]], [['resize']]])('an orb with no size is named as such, under the levers %j', (levers) => {
  const proof = prove(ledges({ levers, extras: [extra('orb', 100, 400, 0, 0)] }));
  expect(proof.verdict).toBe('rejected');
  expect(proof.findings.at(-1)).toMatchObject({
    code: 'level/unreachable',
    pointer: '/extras/0',
    cause: 'This orb measures 0 by 0 px, so no run can touch it.',
  });
});

test('orbs that exist at different widths are collected by dragging', () => {
  const extras = [{ maxW: 900 }, { minW: 950 }].map((when) => extra('orb', 100, 400, 16, 16, { when }));
  const proof = prove(ledges({ levers: ['drag'], extras }));
  expect(proof.verdict).toBe('accepted');
  expect(prove(ledges({ levers: ['resize'], extras })).verdict).toBe('rejected');
});

test('a thousand goals that exist in no window are rejected without a scan of every size for each', () => {
  const extras = Array.from({ length: 1000 }, () => extra('goal', 20, 20, 26, 34, { when: { minW: 5000 } }));
  const proof = prove(level({ levers: ['resize'], goal: { ox: -99, ow: 1, oh: 1 }, extras }));
  expect(proof.verdict).toBe('rejected');
});
