import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameSize, toFrame } from '../../../engine/level/frame';
import { placeWindow } from '../../../views/play/frame/placement';
import { StageCamera } from './stage-camera';

const AREA = { w: 800, h: 600 };
const WORLD = { w: 10_000, h: 700 };
const BLOCK = { x: 7000, y: 300, w: 120, h: 14 };

/** A camera on a surface that draws when it is asked where things are. */
function stage(quarter = 0) {
  let lens;
  const camera = new StageCamera({ setLens: (next) => (lens = next) }, () => true);
  function place(changes = {}) {
    const size = frameSize(WORLD, quarter);
    const request = { area: AREA, size, opening: size, resizable: false, ...changes };
    return lens(placeWindow(request), request, quarter);
  }
  function onScreen(rect) {
    const [{ x, y, scale }, upright] = [place(), toFrame(rect, WORLD, quarter)];
    return { x: x + upright.x * scale, y: y + upright.y * scale, w: upright.w * scale, h: upright.h * scale };
  }
  return { camera, place, onScreen, fitted: place() };
}
const isInSight = ({ x, y, w, h }) => x >= 0 && y >= 0 && x + w <= AREA.w && y + h <= AREA.h;

test.each([0, 1, 2, 3])('in quarter %i, a zoom keeps what is under the pointer', (quarter) => {
  const { camera, onScreen } = stage(quarter);
  const before = onScreen(BLOCK);
  for (const factor of [3, 3, 0.5]) camera.zoomBy(factor, before);
  const after = onScreen(BLOCK);
  for (const [key, times] of Object.entries({ x: 1, y: 1, w: 4.5 }))
    expect(after[key]).toBeCloseTo(before[key] * times);
});

test.each([0, 1, 2, 3])('in quarter %i, a block is brought into sight, and left alone there', (quarter) => {
  const { camera, place, onScreen } = stage(quarter);
  camera.zoomTo(2);
  expect(isInSight(onScreen(BLOCK))).toBe(false);
  camera.reveal(BLOCK);
  expect(isInSight(onScreen(BLOCK))).toBe(true);
  camera.frame(BLOCK);
  const framed = place();
  camera.reveal(BLOCK);
  expect(place()).toEqual(framed);
  expect(onScreen(BLOCK).x + onScreen(BLOCK).w / 2).toBeCloseTo(AREA.w / 2);
});

test('no pan or zoom loses the level, and a fit undoes them all', () => {
  const far = fc.integer({ min: -1e5, max: 1e5 });
  const gestures = fc.array(fc.tuple(fc.record({ x: far, y: far }), fc.constantFrom(1e-3, 0.5, 2, 1e3)));
  const holds = fc.property(gestures, (each) => {
    const { camera, place, onScreen, fitted } = stage();
    for (const [by, factor] of each) {
      camera.panBy(by);
      camera.zoomBy(factor, by);
      const { x, y, w, h } = onScreen({ x: 0, y: 0, ...WORLD });
      expect(Math.min(x + w, y + h, AREA.w - x, AREA.h - y)).toBeGreaterThan(20);
      expect(place().scale).toBeLessThanOrEqual(8);
    }
    camera.fit();
    expect(place()).toEqual(fitted);
  });
  fc.assert(holds, { seed: 3, numRuns: 40 });
});

test('a drag at the edge pans only while there is more to see', () => {
  const { camera, onScreen } = stage();
  expect(camera.uncover({ x: -20, y: -20 })).toBe(false);
  camera.zoomTo(0.5);
  const { y } = onScreen(BLOCK);
  let steps = 0;
  while (steps < 99 && camera.uncover({ x: -100, y: -100 })) steps++;
  expect(isInSight(onScreen({ x: WORLD.w, y: 0, w: 0, h: 0 }))).toBe(true);
  expect(onScreen(BLOCK).y).toBeCloseTo(y);
});

test('a zoomed frame keeps its far corner while a handle is dragged, and after', () => {
  const { camera, place } = stage();
  camera.zoomTo(0.5);
  const { x, y, scale } = place();
  const size = { w: 9900, h: 600 };
  place({ size, pin: { scale, shares: { x: 1, y: 0 }, at: { x: x + WORLD.w * scale, y } } });
  expect(place({ size })).toEqual({ x: expect.closeTo(x + 50), y: expect.closeTo(y), scale });
});
