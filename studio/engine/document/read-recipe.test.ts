import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInLayerTypes as types } from '../../hosts/built-in-layers';
import { flawsOf } from './library-findings';
import { createRecipeReader } from './read-recipe';

const read = createRecipeReader(types);
const theme = (keys) => JSON.stringify({ kind: 'theme', version: 1, id: 'mine', ...keys }, null, 2);

function problemsOf(text) {
  const { recipe, salvaged, problems, place } = read(text);
  const readable = recipe ?? salvaged;
  return [...problems, ...(readable ? place(flawsOf(readable, [], types)) : [])];
}
const placesOf = (keys) => problemsOf(theme(keys)).map(({ code, pointer }) => `${code} ${pointer}`);

describe('an invented parameter', () => {
  it.each([
    ['veins', 'alpha', 'opacity'],
    ['veins', 'épaisseur', 'width'],
    ['dust', 'epaisseur', 'radius'],
    ['veins', 'turbulence', 'wander'],
    ['noise', 'turbulence', 'warp'],
    ['cracks', 'turbulence', 'jag'],
    ['pores', 'graine', 'seed'],
    ['gradient', 'couleur1', 'colors'],
    ['veins', 'couleur2', 'color'],
    ['waves', 'amplitude', 'sway'],
    ['rivers', 'amplitude', 'meander'],
    ['waves', 'frequence', 'wavelength'],
    ['noise', 'frequency', 'scale'],
    ['stripes', 'frequence', 'count'],
    ['dust', 'density', 'count'],
    ['sheen', 'blendMode', 'blend'],
    ['veins', 'weight', 'width'],
    ['dust', 'minRadius', 'radius'],
  ])('on %s, %s is %s', (type, key, meant) => {
    expect(problemsOf(theme({ layers: [{ type, [key]: 1 }] }))[0]).toMatchObject({
      code: 'schema/unknown-key',
      pointer: `/layers/0/${key}`,
      line: 8,
      column: 7,
      cause: expect.stringContaining(`did you mean ${meant}?`),
    });
  });

  it("gets a key that its own type has, or else that type's keys", () => {
    const invented = 'alpha epaisseur turbulence graine couleur1 couleur2 amplitude frequence speed'.split(
      ' ',
    );
    for (const { key: type, params, example } of types)
      for (const key of invented) {
        const problems = problemsOf(theme({ layers: [{ type, ...example, [key]: 1 }] }));
        expect(problems).toMatchObject([{ pointer: `/layers/0/${key}` }]);
        const meant = /did you mean (\w+)/.exec(problems[0].cause)?.[1];
        if (meant) expect([...Object.keys(params), 'opacity', 'seed', 'height']).toContain(meant);
        else for (const own of Object.keys(params)) expect(problems[0].fix).toContain(`"${own}"`);
      }
  });
});

it.each([
  ['craks', 'schema/bad-choice', 'did you mean cracks?'],
  ['voronoi', 'schema/bad-choice', 'did you mean cells?'],
  ['zzz', 'schema/bad-choice', '"gradient"'],
  ['acme/rust', 'plugin/missing', '"acme"'],
])('names the layer type %s', (type, code, words) => {
  expect(problemsOf(theme({ night: { layers: [{ type }] } }))).toMatchObject([
    { code, pointer: '/night/layers/0/type', message: expect.stringContaining(words) },
  ]);
});

it('reports every problem in one pass, where it is written', () => {
  expect(placesOf({ layers: [{ type: 'craks', colour: '$lava', opacity: 50 }] })).toEqual([
    'schema/bad-choice /layers/0/type',
    'schema/unknown-key /layers/0/colour',
    'schema/out-of-range /layers/0/opacity',
    'theme/unknown-name /layers/0/colour',
  ]);
});

it.each([
  [{ palette: { lava: 3 } }, { color: '$lava' }],
  [{ palette: { $lava: 'red' } }, { color: '$lava' }],
  [{ colours: { lava: 'red' } }, { color: '$lava' }],
  [{ extends: 4 }, { color: '$lava', mask: 'rock' }],
  [{ layers: [{ type: 'zzz', id: 'rock' }] }, { mask: 'rock' }],
])('does not blame a name for what was left out of %j', (keys, layer) => {
  expect(placesOf({ ...keys, layers: [...(keys.layers ?? []), { type: 'dust', ...layer }] })).toHaveLength(1);
});

it('holds to the limit on layers', () => {
  expect(placesOf({ layers: Array(256).fill({ type: 'dust' }) })).toEqual([]);
  expect(placesOf({ layers: Array(257).fill({ type: 'dust' }) })).toEqual(['limit/layers /layers']);
});

it('never throws, and salvages only what is valid, whatever value is put wherever', () => {
  const keys = fc.constantFrom(
    'type',
    'id',
    'mask',
    'color',
    'width',
    'palette',
    'layers',
    'night',
    'black',
    'stops',
  );
  const stray = fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const property = fc.property(fc.constantFrom('theme', 'skin'), stray, stray, (kind, outer, inner) => {
    const text = theme({ kind, layers: [{ type: 'veins', ...inner }], ...outer });
    const { salvaged } = read(text);
    if (salvaged) expect(read(JSON.stringify(salvaged)).problems).toEqual([]);
    for (const { message } of problemsOf(text)) expect(message).not.toContain('undefined');
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
