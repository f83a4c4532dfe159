import { expect, it } from 'vitest';
import { DEFAULT_CAMERA, turned } from '../../camera';
import { CameraRig } from './camera-rig';

it('auto-rotates, reports each step of the way, and comes to rest on a step when stopped by hand', () => {
  let camera = { ...DEFAULT_CAMERA, azimuth: 340, isAutoRotating: true };
  const steps = [];
  const rig = new CameraRig(camera, (azimuth) => {
    steps.push(azimuth);
    camera = { ...camera, azimuth };
  });
  rig.aim(camera, 0, false);
  for (let ms = 100; ms <= 2000; ms += 100) expect(rig.advance(ms)).toBe(true);
  expect(rig.shown.azimuth).toBeCloseTo(4);
  expect(steps).toEqual([350, 0, 10]);
  rig.aim(turned(camera, 1), 2000, false);
  expect([rig.advance(2100), rig.advance(4000), rig.shown.azimuth]).toEqual([true, false, 20]);
});

it('does not count the time at rest as time spent easing', () => {
  const rig = new CameraRig(DEFAULT_CAMERA, () => {});
  rig.aim(DEFAULT_CAMERA, 0, false);
  rig.advance(10);
  rig.aim(turned(DEFAULT_CAMERA, 1), 60_000, false);
  rig.advance(60_000 + 1000 / 60);
  expect(rig.shown.azimuth).toBeCloseTo(1);
});
