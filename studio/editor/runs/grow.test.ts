import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyJsonEdits } from '../../engine/document/edit';
import { createLevelReader } from '../../engine/document/read';
import { inspectLevel, outlineLevel } from '../../engine/level/describe';
import { build, level } from '../../engine/level/levels.fixtures';
import { describeMechanics } from '../../engine/registry/registry';
import { proveLevel } from '../../engine/solver/prove';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { proposeStep } from '../stage/gestures/propose';
import { growthOf } from './grow';

const read = createLevelReader(describeMechanics(builtInRegistry));
const steps = (count) => Array(count).fill({ rise: 0 });
const isOutside = (document) =>
  outlineLevel(build(document)).findings.some(
    ({ code, severity }) => code === 'level/outside-window' && severity === 'error',
  );

function grown(document) {
  const reading = read(applyJsonEdits(JSON.stringify(document, null, 2), (growthOf(document) as any).edits));
  expect(reading.problems).toEqual([]);
  return reading.level;
}

/** Every block, as seen from the spawn. */
function layoutOf(document) {
  const { spawn, blocks } = inspectLevel(build(document), document.reference);
  const tidy = (px) => Math.round(px * 1000) + 0;
  return blocks.map(({ x, y, w, h, present }) => [...[x - spawn.x, y - spawn.y, w, h].map(tidy), present]);
}

test('a level grows exactly when the builder finds a step outside, and nothing in it moves', () => {
  const px = (min, max) => fc.integer({ min, max });
  const share = fc.constantFrom(0, 0.5, 1);
  const anyStep = fc.record(
    {
      rise: px(-200, 200),
      gap: px(0, 200),
      turn: fc.boolean(),
      edge: fc.constant('right'),
      vedge: fc.constant('top'),
      when: fc.constantFrom({ maxW: 1000 }, { minH: 600 }),
    },
    { requiredKeys: ['rise'] },
  );
  const rect = fc.record({ ax: share, ay: share, aw: share, ah: share, ox: px(-99, 99), ow: px(1, 99) });
  const anyLevel = fc.record({
    start: fc.record({ x: px(0, 800), up: px(1, 400) }),
    designedFor: px(0, 3),
    steps: fc.array(anyStep, { maxLength: 9 }),
    extras: fc.array(fc.record({ kind: fc.constant('solid'), rect }), { maxLength: 2 }),
  });
  const property = fc.property(anyLevel, (fields) => {
    const before = level(fields);
    expect(growthOf(before) !== undefined).toBe(isOutside(before));
    if (!isOutside(before)) return;
    const after = grown(before);
    expect([isOutside(after), after.scroll]).toEqual([false, before.reference]);
    expect(layoutOf(after)).toEqual(layoutOf(before));
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test('one that scrolls keeps its view, and its stored run still wins', () => {
  const short = level({ start: { x: 40, up: 60 }, steps: steps(3), goalOn: 3, scroll: { w: 640, h: 400 } });
  const after = grown({ ...short, steps: steps(9), witness: proveLevel(build(short)).witness });
  expect(after.scroll).toEqual(short.scroll);
  expect(proveLevel(build(after), { budget: 1 })).toMatchObject({ verdict: 'accepted', findings: [] });
});

test('with a resize lever only the reference grows, up to the largest window', () => {
  const resizable = (count) => level({ levers: ['resize'], start: { x: 40, up: 60 }, steps: steps(count) });
  const after = grown(resizable(9));
  expect([isOutside(after), after.scroll]).toEqual([false, undefined]);
  expect(growthOf(resizable(10))).toMatchObject({ obstacle: 'window', step: 5 });
});

test('it says why not past the largest world, or under the floor that the player starts on', () => {
  expect(growthOf(level({ start: { x: 40, up: 60 }, steps: steps(60) }))).toMatchObject({
    obstacle: 'world',
  });
  expect(growthOf(level({ steps: [{ rise: -40 }] }))).toMatchObject({ obstacle: 'floor' });
});

test('the "+" goes on past the edge of a level that scrolls, and doubles back in another', () => {
  const fixed = level({ start: { x: 40, up: 60 }, steps: steps(4) });
  const rightOf = (document) => {
    const { rect } = proposeStep(document, outlineLevel(build(document)), '/steps/3');
    return rect.x + rect.w;
  };
  expect(rightOf(fixed)).toBeLessThan(1000);
  expect(rightOf({ ...fixed, scroll: { w: 640, h: 400 } })).toBeGreaterThan(1000);
});
