import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAP_NAMES } from '../../studio/engine/theme/paint/painter';
import {
  areSame,
  meanDifference,
  newRuntime,
  paint,
  recipeOf,
  runtime,
} from '../../studio/engine/theme/themes.fixtures';
import { builtInLayerTypes } from '../../studio/hosts/built-in-layers';

const palette = { surface: '#56627a' };
const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const point = fc.tuple(between(-100, 740), between(-100, 740));

function anyValue(param, key) {
  if (param.enum) return fc.constantFrom(...param.enum);
  const { minimum, maximum } = param;
  return {
    number: () => between(minimum, maximum),
    integer: () => fc.integer({ min: minimum, max: key === 'count' ? Math.min(maximum, 45) : maximum }),
    range: () => fc.tuple(between(minimum, maximum), between(minimum, maximum)),
    boolean: fc.boolean,
    string: () => fc.constantFrom('Été', 'Ωж\nb'),
    colors: () => fc.constantFrom('gold', ['black', '#ff000080', 'white']),
    point: () => point,
    path: () => fc.array(point, { minLength: 2, maxLength: 5 }),
  }[param.type]?.();
}

const anyParams = ({ params }) =>
  fc.record(
    Object.fromEntries(
      Object.entries(params).flatMap(([key, param]) =>
        anyValue(param, key) ? [[key, anyValue(param, key)]] : [],
      ),
    ),
    { requiredKeys: [] },
  );

/** The mean step into each column, and then into each row, from the one before. The first of each is the seam. */
function steps(map, size) {
  const channels = map.length / (size * size);
  return [
    [channels, size * channels],
    [size * channels, channels],
  ].map(([across, along]) =>
    Array.from({ length: size }, (_, line) => {
      let sum = 0;
      for (let at = 0; at < size; at++)
        for (let channel = 0; channel < channels; channel++)
          sum += Math.abs(
            map[line * across + at * along + channel] -
              map[((line + size - 1) % size) * across + at * along + channel],
          );
      return sum / size / channels;
    }),
  );
}

const hasSeam = (map, size) =>
  steps(map, size).some(
    ([seam, ...inside]) => seam > Math.max(...inside) * 1.25 + (map instanceof Float32Array ? 0.01 : 0.5),
  );

function halved(picture, size) {
  const half = size / 2;
  return Float32Array.from({ length: half * half * 4 }, (_, at) => {
    const from = (Math.floor(at / 4 / half) * 2 * size + ((at >> 2) % half) * 2) * 4 + (at % 4);
    return (picture[from] + picture[from + 4] + picture[from + size * 4] + picture[from + size * 4 + 4]) / 4;
  });
}

describe.each(builtInLayerTypes.map((info) => [info.key, info]))('%s', (type, info) => {
  const sample = (more = {}, parts = {}) => ({
    palette,
    ...parts,
    layers: [{ type, ...info.example, ...more }],
  });

  test('shows with nothing but its type', async () => {
    const layers = [{ type, ...(type === 'image' && info.example) }];
    expect(
      await runtime.judge({ document: { kind: 'theme', id: 'a', layers }, library: [], neighbours: [] }),
    ).toEqual([]);
  });

  test('gives the same picture every time, and the same composition at every size', async () => {
    const recipe = recipeOf(sample());
    const colorAt = async (size) => (await newRuntime().paint(recipe, size, ['color'])).color;
    const [small, large, bare] = [
      await colorAt(192),
      await colorAt(768),
      await paint({ palette }, 'color', 192),
    ];
    expect(areSame(await colorAt(192), small)).toBe(true);
    expect(meanDifference(halved(halved(large, 768), 384), small)).toBeLessThan(
      meanDifference(bare, small) * 0.3,
    );
  });

  test('reads every parameter', async () => {
    const context = {
      cells: { warp: 20 },
      noise: { stretch: 3 },
      blotches: { spread: 20 },
      pores: { spread: 20 },
    }[type];
    const pictureWith = async (change) => {
      const parts = sample({ ...context, ...change });
      const reliefs = await runtime.reliefs(recipeOf(parts));
      return [...(await paint(parts, 'picture', type === 'grain' ? 200 : 48)), reliefs.length];
    };
    const plain = await pictureWith({});
    const unread = [];
    for (const [key, param] of Object.entries(info.params).filter(([, { type }]) => type !== 'image')) {
      let isRead = false;
      for (const value of fc.sample(anyValue(param, key), { seed: 2, numRuns: 5 }))
        isRead ||= !areSame(await pictureWith({ [key]: value }), plain);
      if (!isRead) unread.push(key);
    }
    expect(unread).toEqual([]);
  });

  test('has no seam when tiled, in any map, whatever its parameters', async () => {
    const finish = { height: 4, roughness: 1, metalness: 1, glow: 0.5 };
    await fc.assert(
      fc.asyncProperty(
        fc.nat(999),
        anyParams(info),
        fc.constantFrom(0, 0, 12),
        async (seed, params, soften) => {
          const recipe = recipeOf(
            sample(
              { ...finish, soften, ...params },
              { tile: true, seed, palette: { surface: ['navy', 'tan'] } },
            ),
          );
          const maps = await runtime.paint(recipe, 96, MAP_NAMES);
          expect(maps.height.every(Number.isFinite)).toBe(true);
          expect(MAP_NAMES.filter((name) => hasSeam(maps[name], 96))).toEqual([]);
        },
      ),
      { seed: 6, numRuns: 12, endOnFailure: true },
    );
  });
});

test.each(['noise', 'waves', 'grain', 'cells', 'gradient'])(
  '%s has a seam unless it is tiled, at a size past its samples too',
  async (type) => {
    const { example } = builtInLayerTypes.find(({ key }) => key === type);
    const isSeamed = async (tile) =>
      hasSeam(
        await paint(
          { palette, tile, layers: [{ type, ...example, ...(type === 'cells' && { warp: 30 }) }] },
          'picture',
          800,
        ),
        800,
      );
    expect([await isSeamed(false), await isSeamed(true)]).toEqual([true, false]);
  },
);

test.each(['dust', 'veins', 'cracks', 'blotches', 'pores', 'stripes', 'curves', 'branches'])(
  'more %s leave the first where they were',
  async (type) => {
    const alphas = async (count) =>
      (await runtime.paintLayer(recipeOf({ layers: [{ type, count }] }), 0, 96)).filter(
        (_, at) => at % 4 === 3,
      );
    const [few, more] = [await alphas(5), await alphas(9)];
    expect(few.filter((alpha, at) => more[at] < alpha - 2)).toHaveLength(0);
    expect(meanDifference(few, more)).toBeGreaterThan(0);
  },
);
