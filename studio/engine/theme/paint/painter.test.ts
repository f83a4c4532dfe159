import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surfaces } from '../../../../plugins/layers';
import { BLEND_MODES } from '../../registry/layer';
import { createRegistry } from '../../registry/registry';
import { areSame, newRuntime, paint, patch, recipeOf, runtime, sampleAt } from '../themes.fixtures';
import { MAP_NAMES } from './painter';

const on = (surface, ...layers) => ({ palette: { surface }, layers });
const middle = async (parts, map = 'color') => sampleAt(await paint(parts, map), 320, 320);
const near = (values, by = 2) =>
  values.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= by, `near ${value}`));

test('a flat surface keeps its colour exactly, lit or not', async () => {
  const parts = on('#808080', patch('#808080', undefined, { height: 5 }));
  expect([await middle(parts), await middle(parts, 'picture')]).toEqual([
    [128, 128, 128],
    [128, 128, 128],
  ]);
});

test.each(BLEND_MODES.filter((mode) => mode !== 'none'))('%s blends as a canvas does', async (blend) => {
  const pen = createCanvas(1, 1).getContext('2d');
  Object.assign(pen, { fillStyle: '#c85a28' }).fillRect(0, 0, 1, 1);
  const globalCompositeOperation = blend === 'normal' ? 'source-over' : blend;
  Object.assign(pen, { fillStyle: '#3ca0e699', globalCompositeOperation }).fillRect(0, 0, 1, 1);
  const expected = [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  expect(await middle(on('#c85a28', patch('#3ca0e6', undefined, { blend, opacity: 0.6 })))).toEqual(
    near(expected),
  );
});

test('a layer feeds every map where it paints, scaled by its opacity', async () => {
  const layer = patch('#ff8000', undefined, {
    height: -4,
    roughness: 1,
    metalness: 0,
    glow: 1,
    opacity: 0.5,
    blend: 'none',
  });
  const recipe = recipeOf({ ...on('#202020', layer), material: { roughness: 0.2, metalness: 0.8 } });
  const maps = await runtime.paint(recipe, 64, MAP_NAMES);
  const at = (x) =>
    ['color', 'height', 'roughness', 'metalness', 'emissive'].flatMap((name) => sampleAt(maps[name], x, 320));
  expect(at(320)).toEqual([32, 32, 32, -2, ...near([153, 102, 128, 64, 0], 1)]);
  expect(at(40)).toEqual([32, 32, 32, 0, 51, 204, 0, 0, 0]);
});

test('paint hides the glow beneath it, and a glow has a halo', async () => {
  const glowing = patch('red', undefined, { glow: 1 });
  expect(await middle(on('black', glowing, patch('blue')), 'emissive')).toEqual([0, 0, 0]);
  const beside = async (layer) => sampleAt(await paint(on('black', layer), 'picture', 128), 153, 320, 128)[0];
  expect([await beside(glowing), await beside(patch('red'))]).toEqual([
    expect.toSatisfy((red) => red > 30),
    0,
  ]);
});

describe('a known bump', () => {
  const dome = (height) =>
    on('grey', {
      type: 'gradient',
      shape: 'radial',
      from: [320, 320],
      to: [320, 120],
      colors: ['transparent', 'transparent'],
      blend: 'none',
      height: -height,
    });

  test('faces up the picture on its upper side, and right on its right, as OpenGL reads it', async () => {
    const normals = await paint(dome(16), 'normal');
    // A cone 16 px high and 200 in radius: 127 × sin(atan(0.08)) is 10.
    expect(sampleAt(normals, 320, 220)).toEqual(near([128, 138, 255], 1));
    expect(sampleAt(normals, 320, 420)).toEqual(near([128, 118, 255], 1));
    expect(sampleAt(normals, 420, 320)).toEqual(near([138, 128, 255], 1));
    expect(sampleAt(normals, 220, 320)).toEqual(near([118, 128, 255], 1));
    expect(sampleAt(normals, 20, 20)).toEqual([128, 128, 255]);
  });

  test('is lit from the top left, and a pit the other way', async () => {
    const lean = async (height) => {
      const picture = await paint(dome(height));
      return Math.sign(sampleAt(picture, 260, 260)[0] - sampleAt(picture, 380, 380)[0]);
    };
    expect([await lean(16), await lean(-16)]).toEqual([1, -1]);
  });
});

describe('a mask', () => {
  const all = [0, 0, 640, 640];
  const reds = async (...layers) => {
    const color = await paint(on('black', ...layers), 'color');
    return [5, 320, 635].map((x) => sampleAt(color, x, 320)[0]);
  };
  const left = patch('white', [0, 0, 480, 640], { id: 'left', hidden: true });

  test('lets a layer through where it paints, or where it does not', async () => {
    expect(await reds(left, patch('red', all, { mask: 'left' }))).toEqual([255, 255, 0]);
    expect(await reds(left, patch('red', all, { mask: 'left', invertMask: true }))).toEqual([0, 0, 255]);
  });

  test('keeps its own mask', async () => {
    const right = patch('white', [160, 0, 640, 640], { id: 'right', hidden: true, mask: 'left' });
    expect(await reds(left, patch('red', all, { mask: 'right' }), right)).toEqual([0, 255, 0]);
  });

  test('that is opaque goes from its first colour to its last', async () => {
    const ramp = { type: 'gradient', id: 'ramp', hidden: true, to: [640, 0] };
    expect(await reds(ramp, patch('red', all, { mask: 'ramp' }))).toEqual(near([2, 129, 253]));
  });
});

describe('the cache', () => {
  test('draws only the layer that changed, and none for a change of opacity or order', async () => {
    const drawn = [];
    const layers = surfaces.layers.map((layer) => ({
      ...layer,
      draw: (...args) => (drawn.push(layer.name), layer.draw(...args)),
    }));
    const counting = newRuntime(createRegistry([{ ...surfaces, layers }]));
    const drawnFor = async (...stack) => (
      await counting.paint(recipeOf({ layers: stack }), 32, ['picture']),
      drawn.splice(0)
    );
    const [noise, dust, veins] = ['noise', 'dust', 'veins'].map((type) => ({ type }));
    expect(await drawnFor(noise, dust, veins)).toEqual(['noise', 'dust', 'veins']);
    expect(await drawnFor(noise, { ...dust, count: 9 }, veins)).toEqual(['dust']);
    expect(await drawnFor(veins, { ...noise, opacity: 0.3, blend: 'screen' }, dust)).toEqual([]);
  });

  test('never changes a pixel, over any run of edits', async () => {
    const edit = fc.tuple(
      fc.nat(3),
      fc.oneof(
        ...Object.entries({
          opacity: [0, 0.4, 1],
          height: [0, 3],
          glow: [0, 1],
          roughness: [0.1, 0.9],
          soften: [0, 30],
          seed: [1, 2],
          hidden: [true, false],
          blend: ['normal', 'overlay', 'none'],
          mask: [undefined, 'cloud'],
          invertMask: [true, false],
        }).map(([key, values]) => fc.constantFrom(...values).map((value) => ({ [key]: value }))),
      ),
      fc.record(
        { tile: fc.boolean(), seed: fc.nat(1), palette: fc.constantFrom({}, { surface: 'teal' }) },
        { requiredKeys: [] },
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 6, maxLength: 10 }), async (edits) => {
        const layers = [
          { type: 'noise', id: 'cloud', colors: ['red', 'blue'] },
          { type: 'blotches' },
          { type: 'waves' },
          { type: 'sheen' },
        ];
        for (const [step, [index, change, parts]] of edits.entries()) {
          layers[index] = { ...layers[index], ...change };
          const recipe = recipeOf({ ...(step % 4 === 3 && parts), layers });
          const names = step % 3 ? ['picture'] : MAP_NAMES;
          const [warm, cold] = [
            await runtime.paint(recipe, 24, names),
            await newRuntime().paint(recipe, 24, MAP_NAMES),
          ];
          expect(names.filter((name) => !areSame(warm[name], cold[name]))).toEqual([]);
          for (const name of names) warm[name].fill(7);
        }
      }),
      { seed: 8, numRuns: 25 },
    );
  });
});

describe('reliefs', () => {
  const cracks = { type: 'cracks', color: 'red', width: 8, count: 4 };

  test('a tube runs along its painted crack, and only while that glows', async () => {
    const parts = on('black', cracks);
    const [tubes, emissive] = [await runtime.reliefs(recipeOf(parts)), await paint(parts, 'emissive', 320)];
    const places = tubes.flatMap(({ points, widths }) =>
      widths.flatMap((width, at) => (width > 4 ? [points.slice(at * 2, at * 2 + 2)] : [])),
    );
    const inside = places.filter((place) => place.every((px) => px > 0 && px < 640));
    expect(inside.length).toBeGreaterThan(30);
    expect(inside.filter(([x, y]) => sampleAt(emissive, x, y, 320)[0] < 60)).toEqual([]);
    expect(await runtime.reliefs(recipeOf(on('black', { ...cracks, glow: 0 })))).toEqual([]);
  });

  test('each river is one band of resin, which a mask cuts short', async () => {
    const left = patch('white', [0, 0, 320, 640], { id: 'left', hidden: true });
    const eastmost = async (river) => {
      const bands = await runtime.reliefs(
        recipeOf(on('tan', left, { type: 'rivers', meander: 5, angle: 0, ...river })),
      );
      expect(bands.map(({ form }) => form)).toEqual(['resin', 'resin', 'resin']);
      return Math.max(...bands.flatMap(({ points }) => points.filter((_, at) => at % 2 === 0)));
    };
    expect(await eastmost({})).toBeGreaterThan(640);
    expect(await eastmost({ mask: 'left' })).toBeLessThanOrEqual(320);
  });
});
