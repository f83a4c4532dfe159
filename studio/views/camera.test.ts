import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  DEFAULT_CAMERA,
  dragged,
  eased,
  rolled,
  seated,
  spun,
  tilted,
  turned,
  withTopLock,
  zoomed,
} from './camera';

const FREE = withTopLock(DEFAULT_CAMERA, false);
const repeat = (times, change, from) => Array.from({ length: times }).reduce(change, from);
const radians = (degrees) => (degrees * Math.PI) / 180;

describe('the camera', () => {
  it.each([
    ['azimuth', turned],
    ['roll', rolled],
  ])('steps its %s by 10°, and is back at 0 after 36 steps either way', (angle, step) => {
    expect([step(FREE, 1)[angle], step(FREE, -1)[angle]]).toEqual([10, 350]);
    for (const way of [1, -1]) expect(repeat(36, (camera) => step(camera, way), FREE)).toEqual(FREE);
    const between = { ...FREE, [angle]: 13.7 };
    expect([step(between, 1)[angle], step(between, -1)[angle]]).toEqual([20, 10]);
  });

  it('starts under the top lock, which blocks tilt and roll but not azimuth or zoom', () => {
    expect(rolled(tilted(dragged(DEFAULT_CAMERA, 0, -90), 2), 3)).toEqual(DEFAULT_CAMERA);
    expect(dragged(DEFAULT_CAMERA, -50, -90)).toEqual({ ...DEFAULT_CAMERA, azimuth: 20 });
    expect(zoomed(DEFAULT_CAMERA, 1).distance).toBeLessThan(DEFAULT_CAMERA.distance);
    const askew = rolled(dragged(FREE, -50, -90), 3);
    expect(askew).toMatchObject({ polar: FREE.polar + 36, roll: 30 });
    expect(withTopLock(askew, true)).toEqual({ ...DEFAULT_CAMERA, azimuth: 20 });
  });

  it('stops at its limits', () => {
    expect(radians(dragged(FREE, 0, 999).polar)).toBeCloseTo(0.15, 9);
    expect(radians(tilted(FREE, 99).polar)).toBeCloseTo(0.49 * Math.PI, 9);
    expect([zoomed(FREE, 99).distance, zoomed(FREE, -99).distance]).toEqual([12, 40]);
  });

  it('turns to either seat', () => {
    expect([0, 1].map((seat) => seated(turned(FREE, 7), seat).azimuth)).toEqual([0, 180]);
  });

  it('stays in range under any manual controls, each of which stops auto-rotation', () => {
    const lock = (camera, by) => withTopLock(camera, by > 0);
    const control = fc.constantFrom(turned, rolled, tilted, zoomed, dragged, seated, lock);
    const amount = fc.integer({ min: -500, max: 500 });
    const inRange = fc.property(fc.array(fc.tuple(control, amount, amount)), (changes) => {
      let camera = DEFAULT_CAMERA;
      for (const [change, first, second] of changes) {
        camera = change(spun({ ...camera, isAutoRotating: true }, 0.7), first, second);
        const { azimuth, roll, polar, distance, isTopLocked, isAutoRotating } = camera;
        expect(isAutoRotating).toBe(false);
        expect([azimuth, roll].every((angle) => angle >= 0 && angle < 360)).toBe(true);
        expect(polar >= FREE.polar && polar < 90 && distance >= 12 && distance <= 40).toBe(true);
        if (isTopLocked) expect([polar, roll]).toEqual([FREE.polar, 0]);
      }
    });
    fc.assert(inRange, { seed: 4, numRuns: 50 });
  });
});

describe('easing', () => {
  const shown = { ...FREE, azimuth: 350, roll: 10, polar: 20, distance: 20 };
  const wanted = { ...FREE, azimuth: 30, roll: 330, polar: 60, distance: 30 };
  const expectNear = (camera, numbers) =>
    Object.entries(numbers).forEach(([key, value]) => expect(camera[key], key).toBeCloseTo(value, 6));

  it('closes 10% of each gap in a 60th of a second, by the shorter way round', () => {
    expectNear(eased(shown, wanted, 1 / 60), { azimuth: 354, roll: 6, polar: 24, distance: 21 });
  });

  it('goes as far in one slow frame as in many quick ones, and arrives', () => {
    const { azimuth, roll, polar, distance } = repeat(18, (camera) => eased(camera, wanted, 1 / 60), shown);
    expectNear(eased(shown, wanted, 0.3), { azimuth, roll, polar, distance });
    expect(eased(shown, wanted, 1.5)).toBe(wanted);
  });
});
