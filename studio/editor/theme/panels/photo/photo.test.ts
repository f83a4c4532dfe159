import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseColor } from '../../../../engine/theme/parse-color';
import { assignColors } from './assign';
import { clusterColors, hexOf } from './cluster';

const picture = (...patches) =>
  new Uint8ClampedArray(patches.flatMap(([count, rgba]) => Array(count).fill(rgba).flat()));

test('it finds each patch, a small vivid one too, the commonest first, and ignores what is transparent', () => {
  const clusters = clusterColors(
    picture(
      [300, [20, 60, 120, 255]],
      [690, [200, 180, 140, 255]],
      [10, [255, 0, 0, 255]],
      [900, [0, 255, 0, 0]],
    ),
  );
  expect(clusters.map(({ lab, share }) => [hexOf(lab), share])).toEqual([
    ['#c8b48c', 0.69],
    ['#143c78', 0.3],
    ['#ff0000', 0.01],
  ]);
  const roles = assignColors('theme', clusters, 0);
  expect([roles.surface[0], roles.trim]).toEqual(['#c8b48c', '#ff0000']);
});

test('a transparent picture has no colours', () => {
  expect(clusterColors(picture([4, [9, 9, 9, 0]]))).toEqual([]);
});

test('any picture, even of one colour, gives readable roles, and a black side darker than the white', () => {
  const pixel = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.constant(255));
  const brightness = (hex) =>
    parseColor(hex)!
      .slice(0, 3)
      .reduce((sum, value) => sum + value);
  fc.assert(
    fc.property(fc.array(pixel, { minLength: 1, maxLength: 40 }), (pixels) => {
      const clusters = clusterColors(new Uint8ClampedArray(pixels.flat()));
      for (const hex of Object.values(assignColors('theme', clusters, 0)).flat())
        expect(hex).toMatch(/^#[\da-f]{6}$/);
      const { black, white } = assignColors('skin', clusters, 0);
      expect(brightness(black[1])).toBeLessThan(brightness(white[1]));
    }),
    { seed: 1 },
  );
});
