import { describe, expect, test } from 'vitest';
import { builtIns, meanDifference, patch, recipeOf, runtime, theme } from '../themes.fixtures';

const skin = (id, black, white, more = {}) => ({
  kind: 'skin',
  version: 1,
  id,
  black: { stops: [black, black, black] },
  white: { stops: [white, white, white] },
  ...more,
});
const SKINS = [skin('kintsugi', '#222', '#eee'), skin('bright', '#e8620c', '#7fcdf7')];

const findingsOf = (document, { neighbours = [], library = SKINS } = {}) =>
  runtime.judge({ document, library, neighbours: neighbours.map((other) => ({ document: other })) });
const told = async (parts, options = {}) =>
  (await findingsOf(theme(parts), options)).map(
    ({ severity, code, pointer, cause, fix }) => `${severity} ${code} ${pointer} ${cause} ${fix}`,
  );
const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

const EMBER = {
  seed: 7,
  palette: { surface: ['#8a8580', '#6b6662'], lava: '#c8501e' },
  night: { palette: { lava: '#ff6a1a' } },
  layers: [
    { type: 'gradient', colors: '$surface' },
    { type: 'cracks', count: 9, color: '$lava' },
  ],
};

test('a sound theme has no finding, even at a lower intensity', async () => {
  expect([await told(EMBER), await told({ ...EMBER, intensity: 0.5 })]).toEqual([[], []]);
});

test('an unknown name gets the nearest, once, beside the other errors', async () =>
  expect(
    await told({
      ...EMBER,
      layers: [
        { type: 'cracks', color: '$lva' },
        { type: 'dust', opacity: 0, color: 'lava' },
      ],
    }),
  ).toEqual(
    saying(
      /unknown-name \/layers\/0\/color .*did you mean \$lava\?/,
      /bad-color .*Write "\$lava"/,
      /no-effect \/layers\/1 /,
    ),
  ));

describe('a layer that changes no pixel in any map', () => {
  const grey = { surface: '#808080' };
  const cover = { type: 'gradient', colors: ['#777', '#888'] };

  test.each([
    ['its opacity is 0', [{ type: 'cracks', opacity: 0 }]],
    ['is transparent', [{ type: 'dust', color: 'transparent' }]],
    ['off the texture', [patch('red', [700, 700, 900, 900])]],
    ['leave what is beneath', [{ type: 'dust', color: '$surface' }]],
    ['leave what is beneath', [{ type: 'dust', color: 'white', blend: 'multiply' }]],
    ['leave what is beneath', [{ type: 'noise', blend: 'none', roughness: 0.5 }]],
    ['cover all of it', [{ type: 'dust', glow: 1 }, cover]],
    ['cover all of it', [cover, cover]],
    ['cover all of it', [patch('red', [200, 200, 300, 300]), patch('blue')]],
    [
      'its mask lets none',
      [patch('red', [0, 0, 90, 90], { mask: 'm' }), patch('blue', undefined, { id: 'm' })],
    ],
  ])('is an error: %s', async (why, layers) =>
    expect(await told({ palette: grey, layers })).toEqual(
      saying(new RegExp(`^error theme/no-effect /layers/0 .*${why}`)),
    ),
  );

  test.each([
    ['only the height', { layers: [{ type: 'dust', height: 1 }, cover] }],
    ['only the roughness', { layers: [{ type: 'dust', color: '$surface', roughness: 1 }] }],
    [
      'only a mask',
      {
        layers: [
          { type: 'noise', id: 'm', hidden: true },
          { type: 'dust', mask: 'm' },
        ],
      },
    ],
    [
      'only the night',
      {
        layers: [{ type: 'dust', id: 'stars', opacity: 0 }],
        night: { layers: [{ type: 'dust', id: 'stars', opacity: 1 }] },
      },
    ],
    [
      'only the day',
      { layers: [{ type: 'dust', id: 'sun' }], night: { layers: [{ type: 'dust', id: 'sun', opacity: 0 }] } },
    ],
    ['only a large picture', { layers: [{ type: 'dust', count: 3, radius: 0.4, opacity: 0.06, fading: 0 }] }],
    ['only a corner', { layers: [patch('red', [150, 150, 300, 300]), patch('blue')] }],
  ])('is not one that changes %s', async (_, parts) =>
    expect(await told({ palette: grey, ...parts })).toEqual([]),
  );

  test('is only a warning when it is hidden, and no fault when it is inherited', async () => {
    expect(await told({ layers: [{ type: 'dust', hidden: true }] })).toEqual(
      saying(/^warning theme\/hidden-layer/),
    );
    const library = [theme({ id: 'parent', layers: [{ type: 'dust', id: 'a' }, { type: 'veins' }] })];
    expect(
      await told(
        { extends: 'parent', layers: [{ type: 'dust', id: 'a', hidden: true }, cover] },
        { library },
      ),
    ).toEqual([]);
  });
});

test.each([
  [{ type: 'text', text: 'a漢' }, /bad-layer \/layers\/0 .*font has no "漢"/],
  [{ type: 'image', src: 'data:image/png;base64,AAAA' }, /bad-layer .*image is damaged/],
  [
    { type: 'image', src: `data:image/png;base64,${btoa('<svg width="9" height="9"></svg>')}` },
    /not a PNG, JPEG or WebP/,
  ],
  [
    {
      type: 'image',
      src: `data:image/png;base64,${btoa('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x13\x88\0\0\0\x01\b\x06\0\0\0')}`,
    },
    /5000 × 1, past the limit of 4,096/,
  ],
])('a layer that cannot be painted is named: %#', async (layer, words) =>
  expect(await told({ layers: [layer] })).toEqual(saying(words)),
);

test('shapes are limited, whether they are counted or grow', async () => {
  const many = (length, layer) => ({ layers: Array.from({ length }, () => layer) });
  expect(await told(many(26, { type: 'dust', count: 20000 }))).toEqual(saying(/limit\/shapes .*500,000/));
  expect(await told(many(80, { type: 'branches', count: 120, forks: 7 }))).toEqual(saying(/limit\/shapes/));
  expect(await told(many(257, { type: 'sheen' }))).toEqual(saying(/limit\/layers .*256/));
});

describe('what is hard to see', () => {
  test('pieces, with a skin that would do', async () => {
    expect(await told({ palette: { surface: '#1a1a1a' } })).toEqual(
      saying(/^warning .* \/palette\/surface The black marbles .*surface\. .*such as "bright"/),
    );
    expect(await told({ palette: { surface: '#1a1a1a' }, skin: 'bright' })).toEqual([]);
  });

  test('goes by the painted pixels, and not the palette', async () =>
    expect(await told({ layers: [patch('#f4f4f4', [0, 0, 640, 560])] })).toEqual(saying(/white marbles/)));

  test('at night alone', async () =>
    expect(await told({ night: { palette: { surface: '#181820' } } })).toEqual(
      saying(/\/night\/palette\/surface .* at night/),
    ));

  test.each([
    ['#4a9463', '#4a9463', /hint for a move is hard to see on the surface\. /],
    ['#d9544a', '#6f6a48', /move .*people with protanopia\. /],
    ['#c96a8a', '#8c8c88', /move .*people with deuteranopia\. /],
    ['#3f7fd9', '#008c9c', /move .*people with tritanopia\. /],
  ])('the hint %s on %s', async (move, surface, words) =>
    expect(await told({ palette: { surface, move, push: 'white' } })).toEqual(saying(words)),
  );

  test("a skin's two sides", async () => {
    const causes = async (...colors) => (await findingsOf(skin('a', ...colors))).map(({ cause }) => cause);
    expect(await causes('#444', '#555')).toEqual(saying(/hard to tell apart\.$/));
    expect(await causes('#c03020', '#4a8020')).toEqual(saying(/deuteranopia/));
    expect(await causes('#801010', '#b0f0a0')).toEqual([]);
  });
});

describe('near-duplicates', () => {
  const ember = theme({ ...EMBER, id: 'ember' });
  const against = (parts) => told({ ...EMBER, ...parts }, { neighbours: [ember] });

  test('go by the pixels, however the recipe reads', async () => {
    const rewritten = {
      seed: 99,
      palette: { surface: 'blue' },
      layers: [
        { type: 'gradient', colors: ['#6c6662', '#8a8581'] },
        { type: 'cracks', id: 'other', count: 10, color: '#c6521e' },
      ],
      night: {},
    };
    expect(await against(rewritten)).toEqual(saying(/^warning theme\/near-duplicate .*"ember"/));
  });

  test('are not themes of another colour, or of the same colours in another texture', async () => {
    expect(await against({ palette: { ...EMBER.palette, surface: ['#6f86a8', '#506688'] } })).toEqual([]);
    expect(
      await against({
        layers: [...EMBER.layers, { type: 'weave', count: 60, blend: 'overlay', colors: ['#333', '#ddd'] }],
      }),
    ).toEqual([]);
  });
});

describe('the built-ins', () => {
  test('each one, under a new name and seed, has one finding: that it is a near-duplicate of itself', async () => {
    expect(builtIns).toHaveLength(49);
    for (const original of builtIns) {
      const findings = await findingsOf(
        { ...original, id: 'copy', seed: 12345 },
        { neighbours: builtIns, library: builtIns },
      );
      expect(findings.map(({ cause }) => cause)).toEqual(
        saying(`near-duplicate of the ${original.kind} "${original.id}"`),
      );
    }
  }, 120_000);

  test('each theme shows the surface colours that a derived theme gives it', async () => {
    for (const { id } of builtIns.filter(({ kind }) => kind === 'theme')) {
      const pictureOn = async (surface) =>
        (
          await runtime.paint(recipeOf({ extends: id, palette: { surface } }, { others: builtIns }), 48, [
            'picture',
          ])
        ).picture;
      expect(meanDifference(await pictureOn('#c03030'), await pictureOn('#3030c0')), id).toBeGreaterThan(10);
    }
  });
});
