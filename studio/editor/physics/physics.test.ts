import { expect, test } from 'vitest';
import { applyJsonEdits } from '../../engine/document/edit';
import { resolvePhysics } from '../../engine/level/physics';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { LEDGES } from '../store/store.fixtures';
import { jsonIn } from '../store/syntax';
import { compareVerdicts } from './compare';
import { fitJump, jumpOf } from './jump';
import { PRESETS } from './presets';
import { editsBetween } from './tuning';

test('the arc is the engine’s: ticks lose a little height, and a capped fall takes longer', () => {
  const jump = jumpOf(resolvePhysics());
  // 700² / (2 · 2400) is 102.1, less half a tick of the jump's speed.
  expect(jump.height).toBeCloseTo(102.1 - 700 / 240, 0);
  expect(jump.distance).toBeCloseTo(260 * jump.airTime);
  expect(jumpOf(resolvePhysics({ maxFallSpeed: 100 })).airTime).toBeGreaterThan(2 * jump.airTime);
});

test.each(Object.keys(PRESETS))('from %s, one measure changes and the others stay', (name) => {
  const before = jumpOf(PRESETS[name]);
  for (const measure of ['height', 'distance', 'airTime'])
    for (const factor of [0.7, 1.5]) {
      const wanted = { ...before, [measure]: before[measure] * factor };
      const after = jumpOf(fitJump(PRESETS[name], measure, wanted[measure]));
      for (const key of ['height', 'distance', 'airTime'])
        expect(Math.abs(after[key] / wanted[key] - 1)).toBeLessThan(0.03);
    }
});

test('a player who cannot jump is given one', () => {
  expect(jumpOf(fitJump(resolvePhysics({ jumpSpeed: 0 }), 'height', 80)).height).toBeCloseTo(80, 0);
});

test('a change and its reverse give back the same bytes', () => {
  const tuned = applyJsonEdits(LEDGES, editsBetween(LEDGES, {}, { gravity: 900 }));
  expect(jsonIn(tuned).physics).toEqual({ gravity: 900 });
  expect(applyJsonEdits(tuned, editsBetween(tuned, { gravity: 900 }, {}))).toBe(LEDGES);
});

test('only the levels whose verdict changes are listed', async () => {
  const runtime = createRuntime(builtInRegistry, async () => {});
  const before = jsonIn(LEDGES);
  const subjects = [690, 200].map((jumpSpeed) => ({
    key: String(jumpSpeed),
    name: '',
    before,
    after: { ...before, physics: { jumpSpeed } },
  }));
  const reports = [];
  await compareVerdicts(subjects, runtime.prove, (each) => reports.push(each), new AbortController().signal);
  expect(reports).toMatchObject([
    { done: 1, changes: [] },
    { done: 2, changes: [{ key: '200', from: 'accepted', to: 'rejected' }] },
  ]);
});
