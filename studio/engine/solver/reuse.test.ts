import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build, examples, level } from '../level/levels.fixtures';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import { cutWitness, ticksIn } from '../level/witness';
import { proveLevel } from './prove';
import { seekInSlices } from './quest';
import { followWitness } from './trail';

const stepsOf = (document) => document.segments?.flatMap(({ steps }) => steps) ?? document.steps;

function seek(document, quest) {
  const slices = seekInSlices(build(document), { budget: 2e6, ...quest });
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

test('after a nudge, the last witness never costs a verdict, and what comes of it wins', () => {
  const proved = examples()
    .filter(({ steps, segments }) => steps ?? segments)
    .map((document) => ({ document, previous: proveLevel(build(document)).witness }));
  const spent = { fresh: 0, reused: 0 };
  const nudge = ({ document, previous }, at, key, by) => {
    const nudged = structuredClone(document);
    const step = stepsOf(nudged)[at % stepsOf(nudged).length];
    step[key] = (step[key] ?? 40) + by;
    const built = build(nudged);
    const [fresh, reused] = [
      proveLevel(built, { budget: 3e5 }),
      proveLevel(built, { budget: 3e5, previous }),
    ];
    if (!reused.isReused) return void expect({ ...reused, steps: 0 }).toEqual({ ...fresh, steps: 0 });
    expect(replayWitness(new Simulation(built), reused.witness).outcome).toBe('won');
    spent.fresh += fresh.steps;
    spent.reused += reused.steps;
  };
  const edits = [fc.nat(), fc.constantFrom('gap', 'rise'), fc.integer({ min: -12, max: 12 })] as const;
  fc.assert(fc.property(fc.constantFrom(...proved), ...edits, nudge), { seed: 1, numRuns: 60 });
  expect(spent.reused).toBeLessThan(spent.fresh / 2);
});

const stairs = level({
  floor: 'deadly',
  start: { x: 40, up: 40 },
  steps: [
    { gap: 20, w: 30 },
    { gap: 20, w: 90 },
    { gap: 110, w: 90 },
    { gap: 110, w: 90 },
  ],
  extras: [{ kind: 'solid', rect: { ox: 40, oy: 60, ow: 90, oh: 14 } }],
});

test('a quest can avoid a step, where a jump clears it', () => {
  const { witness } = seek(stairs, { avoid: ['/steps/0'] });
  const trail = followWitness(new Simulation(build(stairs)), witness);
  expect([trail.won, [...trail.steps].map(({ number }) => number)]).toEqual([true, [2, 3, 4]]);
  expect(seek(stairs, { avoid: ['/steps/2'] })).toMatchObject({ witness: null, ranDry: true });
});

test('a quest can end on a block, and go on from there', () => {
  const { witness: from } = seek(stairs, { standOn: '/steps/2' });
  const simulation = new Simulation(build(stairs));
  expect(replayWitness(simulation, from).outcome).toBe('unfinished');
  expect(simulation.level.blocks[simulation.world.landedOn].pointer).toBe('/steps/2');
  const { witness } = seek(stairs, { from });
  expect(cutWitness(witness, ticksIn(from)).inputs).toEqual(from.inputs);
  expect(replayWitness(simulation, witness).outcome).toBe('won');
  expect(seek(stairs, { standOn: '/extras/0' })).toMatchObject({ witness: null, ranDry: true });
});
