import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { toFrame } from '../../engine/level/frame';
import { DEPTH, eyeFor, offAxisProjection } from './projection';

const share = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
const views = fc.record({
  world: fc.record({ w: fc.integer({ min: 320, max: 1920 }), h: fc.integer({ min: 240, max: 1200 }) }),
  quarter: fc.constantFrom(0, 1, 2, 3),
  player: fc.record({ x: fc.integer({ min: -5000, max: 5000 }), y: fc.integer({ min: -5000, max: 5000 }) }),
  across: share,
  down: share,
});

/** Where a point of the world, `z` in front of the play plane, lands in the container, in the world's pixels. */
function seen({ world, quarter, player, across, down }, z) {
  const eye = eyeFor(world, quarter, player);
  const point = new Vector3(across * world.w, -down * world.h, z).sub(eye);
  point.applyMatrix4(offAxisProjection(world, eye));
  return { x: ((point.x + 1) / 2) * world.w, y: ((1 - point.y) / 2) * world.h, w: 0, h: 0, depth: point.z };
}

const always = (check) => fc.assert(fc.property(views, check), { seed: 1, numRuns: 200 });

test('the play plane maps exactly onto the container, wherever the eye is', () =>
  always((view) => {
    expect(seen(view, 0).x).toBeCloseTo(view.across * view.world.w, 6);
    expect(seen(view, 0).y).toBeCloseTo(view.down * view.world.h, 6);
  }));

test('the top of a block shows, at any height and in any quarter', () =>
  always((view) => {
    const [front, back] = [0, -DEPTH.block].map((z) => toFrame(seen(view, z), view.world, view.quarter));
    expect(front.y - back.y).toBeGreaterThan(3);
  }));

test('the whole depth of the box is within sight', () =>
  always((view) => {
    for (const z of [60, -DEPTH.box]) expect(Math.abs(seen(view, z).depth)).toBeLessThan(1);
  }));

test('the eye leans toward the player, by less than the player moves', () => {
  const [left, right] = [100, 900].map((x) => eyeFor({ w: 1000, h: 560 }, 0, { x, y: 300 }));
  expect(right.x - left.x).toBeGreaterThan(20);
  expect(right.x - left.x).toBeLessThan(200);
});
