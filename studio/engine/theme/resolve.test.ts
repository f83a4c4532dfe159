import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInLayerTypes } from '../../hosts/built-in-layers';
import { toHex } from '../maths/color';
import { resolveSkin } from './resolve';
import { recipeOf, resolved, theme } from './themes.fixtures';

const hexes = (colors) => colors.map(toHex);
const flawsOf = (parts, options = {}) => resolved(parts, options).flaws;

describe('colours', () => {
  test.each([
    ['#C8501E', '#c8501e'],
    ['Teal', '#008080'],
    [' rgb(200 80 30 / 50%) ', '#c8501e80'],
    ['hsl(120, 100%, 25%)', '#008000'],
    ['oklch(1 0 0)', '#ffffff'],
    ['color(display-p3 0 1 0)', '#00ff00'],
    ['transparent', '#00000000'],
  ])('%j is %s', (written, hex) =>
    expect(hexes(recipeOf({ palette: { own: written } }).palette.own)).toEqual([hex]),
  );

  test.each(['c8501e', 'bed', '#12', 'rouge', '', 'rgb(', 'url(x)', 'constructor', '__proto__'])(
    '%j is not one',
    (written) =>
      expect(flawsOf({ palette: { own: written } })).toMatchObject([
        { type: 'bad-color', pointer: '/palette/own' },
      ]),
  );

  test('any text is a colour or a flaw, and never a failure', () => {
    const functional = fc.tuple(
      fc.constantFrom('rgb(', 'color(', 'oklch(', 'hsl('),
      fc.stringMatching(/^[-+.e\d%/, ()a-z]{0,12}$/),
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string(),
          functional.map((parts) => `${parts.join('')})`),
        ),
        (own) => recipeOf({ palette: { own } }).palette.own.flat().every(Number.isFinite),
      ),
      { seed: 3, numRuns: 2000 },
    );
  });

  test('a name is spliced into a list, and may name another', () => {
    const palette = { pair: ['red', 'blue'], alias: '$pair' };
    const [{ params }] = recipeOf({
      palette,
      layers: [{ type: 'gradient', colors: ['black', '$alias'] }],
    }).layers;
    expect(hexes(params.colors)).toEqual(['#000000', '#ff0000', '#0000ff']);
  });

  test('roles that are left out follow the surface', () => {
    const [red, blue] = ['red', 'blue'].map((surface) => recipeOf({ palette: { surface } }).palette);
    for (const role of ['gutter', 'frame', 'trim', 'backdrop', 'platform', 'accent']) {
      expect(red[role][0][0]).toBeGreaterThan(red[role][0][2]);
      expect(blue[role][0][2]).toBeGreaterThan(blue[role][0][0]);
    }
  });

  test('an unknown name is placed, and so is a cycle', () => {
    expect(flawsOf({ layers: [{ type: 'dust', color: ['red', '$toString'] }] })).toMatchObject([
      { type: 'unknown-name', pointer: '/layers/0/color/1' },
    ]);
    expect(flawsOf({ palette: { surface: '$trim' } })).toMatchObject([
      { type: 'palette-cycle', chain: ['surface', 'trim', 'surface'] },
    ]);
  });
});

describe('extends', () => {
  const parent = theme({
    id: 'parent',
    seed: 4,
    palette: { surface: 'grey', ink: 'black' },
    material: { roughness: 0.9, metalness: 0.2 },
    layers: [
      { type: 'dust', id: 'specks', count: 100, color: '$ink', opacity: 0.6 },
      { type: 'curves', count: 2, opacity: 0.2 },
    ],
    night: { palette: { surface: 'navy', ink: 'white' } },
  });
  const child = (parts, night = false) =>
    recipeOf({ extends: 'parent', ...parts }, { others: [parent], night });

  test('inherits all that it does not say, and its palette recolours inherited layers', () => {
    const derived = child({
      palette: { ink: 'red' },
      material: { metalness: 1 },
      layers: [{ type: 'pores' }],
    });
    expect(derived).toMatchObject({ seed: 4, material: { roughness: 0.9, metalness: 1 } });
    expect(derived.layers.map(({ type, pointers }) => [type, pointers])).toEqual([
      ['dust', []],
      ['curves', []],
      ['pores', ['/layers/0']],
    ]);
    expect(hexes(derived.layers[0].params.color)).toEqual(['#ff0000']);
  });

  test('a layer with an inherited id changes that layer in its place', () =>
    expect(child({ layers: [{ type: 'dust', id: 'specks', count: 7 }] }).layers).toMatchObject([
      { opacity: 0.6, params: { count: 7 } },
      { type: 'curves' },
    ]));

  test.each([
    [{ density: 1.4, intensity: 0.5 }, [140, 3], [0.3, 0.1]],
    [{ density: 0.2, intensity: 2.2 }, [20, 1], [1, 0.44]],
  ])('%j', (parts, counts, opacities) =>
    expect(child(parts).layers.map(({ params, opacity }) => [params.count, opacity])).toEqual(
      counts.map((count, at) => [count, expect.closeTo(opacities[at])]),
    ),
  );

  test("the night is inherited, except where the child's day says otherwise", () => {
    const { palette, isNight } = child({ palette: { surface: 'red' } }, true);
    expect([isNight, hexes(palette.surface), hexes(palette.ink)]).toEqual([true, ['#ff0000'], ['#ffffff']]);
  });

  test('a cycle is told with its members, even one that the theme only leads into', () => {
    const others = [theme({ id: 'a', extends: 'b' }), theme({ id: 'b', extends: 'a' })];
    expect(flawsOf(others[0], { others })).toEqual([
      { type: 'extends-cycle', pointer: '/extends', chain: ['a', 'b', 'a'] },
    ]);
    expect(flawsOf({ extends: 'a' }, { others })).toMatchObject([{ chain: ['sample', 'a', 'b', 'a'] }]);
    expect(flawsOf({ extends: 'sample' })).toMatchObject([{ chain: ['sample', 'sample'] }]);
  });

  test('one that extends its own id gets the theme that it hides, and can be extended in turn', () => {
    const override = theme({ id: 'parent', extends: 'parent', seed: 9 });
    for (const parts of [override, { extends: 'parent' }])
      expect(resolved(parts, { others: [override, parent] })).toMatchObject({
        flaws: [],
        theme: { seed: 9, layers: { length: 2 } },
      });
  });
});

test('a theme with no night ignores it, and one with a night may change any part', () => {
  const day = { layers: [{ type: 'cracks', id: 'lava', glow: 0.1 }] };
  expect(recipeOf(day, { night: true })).toEqual(recipeOf(day));
  const night = {
    seed: 2,
    tile: true,
    density: 2,
    material: { metalness: 1 },
    layers: [{ type: 'cracks', id: 'lava', glow: 1 }, { type: 'dust' }],
  };
  expect(recipeOf({ ...day, night }, { night: true })).toMatchObject({
    seed: 2,
    tile: true,
    material: { metalness: 1 },
    layers: [{ glow: 1, params: { count: 52 } }, { type: 'dust' }],
  });
});

describe("a layer's seed", () => {
  const seedsOf = (layers) => recipeOf({ layers }).layers.map(({ seed }) => seed);

  test('is untouched by layers of other types, by its place among them, and by its parameters', () => {
    const [first, second] = seedsOf([{ type: 'dust' }, { type: 'dust' }]);
    expect(first).not.toBe(second);
    const others = seedsOf([
      { type: 'veins' },
      { type: 'dust', count: 3 },
      { type: 'pores' },
      { type: 'dust' },
    ]);
    expect([others[1], others[3]]).toEqual([first, second]);
  });

  test('follows an id, or a written seed, wherever the layer goes', () => {
    const layers = [
      { type: 'dust', id: 'a' },
      { type: 'dust', seed: 12 },
      { type: 'dust', id: 'b' },
    ];
    expect(seedsOf(layers.toReversed())).toEqual(seedsOf(layers).toReversed());
  });

  test('is the same at night, whatever layers an inherited night adds', () => {
    const others = [theme({ id: 'parent', night: { layers: [{ type: 'dust' }] } })];
    const own = (night) =>
      recipeOf({ extends: 'parent', layers: [{ type: 'dust' }] }, { others, night }).layers.at(-1).seed;
    expect(own(true)).toBe(own(false));
  });
});

test('masks must name another layer, with no cycle, and ids are not repeated', () => {
  const types = (layers) =>
    flawsOf({ layers: layers.map((layer) => ({ type: 'dust', ...layer })) }).map(
      ({ type, pointer }) => `${type} ${pointer}`,
    );
  expect(types([{ mask: 'b' }, { id: 'b' }])).toEqual([]);
  expect(types([{ mask: 'c' }])).toEqual(['unknown-mask /layers/0/mask']);
  expect(types([{ id: 'a', mask: 'a' }, { mask: 'a' }])).toEqual(['mask-cycle /layers/0/mask']);
  expect(
    types([
      { id: 'a', mask: 'b' },
      { id: 'b', mask: 'a' },
    ]),
  ).toHaveLength(2);
  expect(types([{ id: 'a' }, { id: 'a' }])).toEqual(['repeated-id /layers/1/id']);
});

test('a skin lays each side over what they share, on its middle stop', () => {
  const { skin, flaws } = resolveSkin(
    {
      layers: [{ type: 'veins', id: 'veins', color: '$surface' }],
      black: { stops: ['#888', '#444', '#000'], layers: [{ type: 'veins', id: 'veins', color: 'gold' }] },
      white: { stops: ['#fff', '#eee', '#ccc', '#aaa'] },
    },
    builtInLayerTypes,
  );
  expect(flaws).toEqual([]);
  expect([hexes(skin.black.base), hexes(skin.white.base)]).toEqual([['#444444'], ['#dddddd']]);
  expect(hexes(skin.black.layers[0].params.color)).toEqual(['#ffd700']);
  expect(skin.white.layers[0].params.color).toEqual(skin.white.stops);
});
