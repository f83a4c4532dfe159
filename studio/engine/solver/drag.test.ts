import { expect, test } from 'vitest';
import { build, level } from '../level/levels.fixtures';
import { replayWitness } from '../level/replay';
import { Simulation } from '../level/simulation';
import { proveLevel } from './prove';
import { seekInSlices } from './quest';

const gated = level({
  floor: 'deadly',
  start: { x: 40, up: 60 },
  steps: [
    { rise: 50, gap: 60, when: { maxW: 800 } },
    { rise: 50, gap: 60 },
    { rise: 50, gap: 60, when: { minW: 1100 } },
  ],
});

const ferried = level({
  floor: 'deadly',
  start: { x: 40, up: 60 },
  steps: [{ rise: 40, gap: 60, w: 80, edge: 'right' }],
  goal: { ox: 1100, oy: -134, ay: 1, ow: 26, oh: 34 },
});

test.each([
  ['steps that exist at different widths', gated],
  ['a platform that carries the player', ferried],
])('dragging wins what no single size can: %s', (_, document) => {
  expect(proveLevel(build({ ...document, levers: ['resize'] })).verdict).toBe('rejected');
  const built = build({ ...document, levers: ['drag'] });
  const { witness, steps } = proveLevel(built);
  expect(witness.inputs.some((input) => 'resize' in input)).toBe(true);
  expect(replayWitness(new Simulation(built), witness).outcome).toBe('won');
  expect(steps).toBeLessThan(500_000);
});

test('a run that is held to one size never drags', () => {
  const proof = proveLevel(build({ ...gated, levers: ['drag'] }), { window: gated.reference });
  expect(proof.verdict).toBe('rejected');
});

test('a search goes on from a run that ends in mid-drag', () => {
  const from = { window: gated.reference, inputs: [{ resize: { w: 993, h: 557 } }, { ticks: 1, hold: [] }] };
  const built = build({ ...gated, levers: ['drag'] });
  const slices = seekInSlices(built, { from, budget: 500_000 });
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  expect(slice.value.witness.inputs[0]).toEqual(from.inputs[0]);
  expect(replayWitness(new Simulation(built), slice.value.witness).outcome).toBe('won');
});
