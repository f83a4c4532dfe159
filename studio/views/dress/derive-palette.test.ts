import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTES } from '../palette';
import { derivePalette } from './derive-palette';
import { distance, toneOfHex } from './tone';

const byte = fc.integer({ min: 0, max: 255 });
const colour = fc.tuple(byte, byte, byte, fc.constant(1));
const stops = fc.array(colour, { minLength: 1, maxLength: 3 });
const roles = fc.record({ surface: stops, backdrop: stops, platform: stops, accent: stops });
const lightnessOf = (hex) => toneOfHex(hex).l;

test('any colours at all give a day, a night, and blocks that are neither scenery nor a hazard', () => {
  fc.assert(
    fc.property(roles, colour, fc.boolean(), (roles, material, glows) => {
      const [day, night] = ['light', 'dark'].map((scheme) =>
        derivePalette({ roles, glows }, material, scheme),
      );
      day.sky.forEach((band, at) =>
        expect(lightnessOf(band) - lightnessOf(night.sky[at])).toBeGreaterThan(0.35),
      );
      for (const { sky, ridges, solid, lava } of [day, night]) {
        const body = toneOfHex(solid.body);
        for (const far of [...sky.slice(0, 3), ...ridges])
          expect(distance(body, toneOfHex(far))).toBeGreaterThan(0.1);
        for (const own of Object.values(solid))
          expect(distance(toneOfHex(own), toneOfHex(lava.body))).toBeGreaterThan(0.1);
        expect(Math.abs(lightnessOf(solid.top) - body.l)).toBeGreaterThan(0.12);
      }
      expect(day).toMatchObject({
        player: PALETTES.light.player,
        goal: PALETTES.light.goal,
        lava: PALETTES.light.lava,
      });
    }),
    { seed: 3, numRuns: 300 },
  );
});

test.each([
  ['backdrop', ({ sky }) => sky[0]],
  ['platform', ({ solid }) => solid.body],
  ['accent', ({ solid }) => solid.top],
])('a green %s shows as green', (role, pick) => {
  const grey = [[120, 120, 120, 1]];
  const plain = { surface: grey, backdrop: grey, platform: grey, accent: grey };
  const greenOf = (roles) => -toneOfHex(pick(derivePalette({ roles, glows: false }, grey[0], 'dark'))).a;
  expect(greenOf({ ...plain, [role]: [[30, 160, 40, 1]] }) - greenOf(plain)).toBeGreaterThan(0.03);
});
