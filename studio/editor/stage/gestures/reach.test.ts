import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildLevel } from '../../../engine/level/build';
import { outlineLevel } from '../../../engine/level/describe';
import { createRegistry } from '../../../engine/registry/registry';
import { builtInPlugins } from '../../../../plugins';
import { defineMechanic, definePlugin } from '../../../plugin';
import { anyLevel, holds, levelOf, outlineOf } from './levels.fixtures';
import { arcOf, landingCorner, overreach, reachBorder } from './reach';
import { alignments, snapMove } from './snap';

function outlineWithBoost(level, reach) {
  const boost = defineMechanic({
    name: 'boost',
    title: 'Boost',
    description: 'Helps.',
    params: { type: 'object', properties: {} },
    reach,
  });
  const registry = createRegistry(builtInPlugins, [
    definePlugin({ name: 'test', apiVersion: 1, mechanics: [boost] }),
  ]);
  const extras = [{ kind: 'solid', rect: { ow: 4, oh: 4 }, 'test/boost': true }];
  return outlineLevel(buildLevel({ ...level, extras }, registry));
}

const refusedKey = (outline, step) =>
  outline.findings
    .find(({ code, pointer }) => code === 'level/out-of-reach' && pointer.startsWith(`${step.pointer}/`))
    ?.pointer.split('/')
    .at(-1);

/** How far inside the border a point is, sideways. */
function depthInside(border, { x, y }, direction) {
  if (y < border[0].y) return -Infinity;
  const below = border.findIndex((point, index) => index > 1 && point.y >= y);
  const [a, b] = [border[below - 1], border[below]];
  return direction * (a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y) - x);
}

const anyBoost = fc.record({ rise: fc.constantFrom(0, 0, 25), gap: fc.constantFrom(0, 0, 30) });

describe('the zone within reach', () => {
  test('agrees with the builder on every jump, and so does its drawn border', () => {
    const seen = new Set();
    holds(anyLevel, anyBoost, (level, boost) => {
      const outline = outlineWithBoost(level, () => boost);
      expect(outline.extraReach).toEqual(boost);
      for (const step of outline.steps.filter(({ isCatch }) => !isCatch)) {
        const refused = refusedKey(outline, step);
        seen.add(refused);
        expect(overreach(outline, step)?.key).toBe(refused);
        const depth = depthInside(reachBorder(outline, step, 0, 500), landingCorner(step), step.direction);
        if (Math.abs(depth) > 0.1) expect(depth > 0).toBe(refused === undefined);
      }
    });
    expect(seen).toEqual(new Set(['rise', 'gap', undefined]));
  });

  test('has no border when a mechanic does not say how much it helps', () => {
    const outline = outlineWithBoost(levelOf({ steps: [{ gap: 500, rise: 300 }] }), undefined);
    expect(reachBorder(outline, outline.steps[0], 0, 100)).toEqual([]);
    expect(overreach(outline, outline.steps[0])).toBeUndefined();
  });

  test('the arc lands on a step within reach, going left too, and falls short of one far beyond it', () => {
    const outline = outlineOf(
      levelOf({ steps: [{ rise: 40, gap: 20 }, { rise: 50, turn: true }, { gap: 300 }] }),
    );
    const lands = (step) => {
      const { x, y } = arcOf(outline, step).at(-1);
      return x >= step.rect.x && x <= step.rect.x + step.rect.w && Math.abs(y - step.rect.y) < 0.01;
    };
    expect(outline.steps.map(lands)).toEqual([true, true, false]);
  });
});

describe('snapping', () => {
  const outline = outlineOf(levelOf({ steps: [{ rise: 30, gap: 60 }] }));
  const [jump] = outline.steps;
  const snap = (x, y) =>
    snapMove(
      jump.rect,
      'body',
      { x, y },
      { others: [jump.from], tolerance: 4, reach: { rules: outline, jump } },
    );

  test('gives whole pixels, and keeps an axis that has barely moved', () => {
    expect(snap(20.4, -1.6)).toEqual({ x: 20, y: 0 });
  });

  test('lines up with a neighbour, and says with which', () => {
    expect(snap(10, 27)).toEqual({ x: 10, y: 30 });
    expect(alignments({ ...jump.rect, y: jump.from.y }, 'body', [jump.from])).toMatchObject([
      { axis: 'y', other: jump.from },
    ]);
  });

  test('lingers at the limit of reach, then lets go', () => {
    expect(snap(47, -30)).toEqual({ x: 42, y: -30 });
    expect(snap(60, -30)).toEqual({ x: 60, y: -30 });
    expect(snap(0, -48)).toEqual({ x: 0, y: -44 });
  });
});
