import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyJsonEdits } from '../../../../engine/document/edit';
import { createRecipeReader } from '../../../../engine/document/read-recipe';
import { createLibrary } from '../../../../engine/theme/document';
import { createThemeRuntime } from '../../../../engine/theme/local-runtime';
import { resolveTheme } from '../../../../engine/theme/resolve';
import { builtInLayers, builtInLayerTypes as types } from '../../../../hosts/built-in-layers';
import { nodePaintHost } from '../../../../hosts/node/paint-host';
import { findVariations } from './find-variations';
import { ASPECTS, vary } from './vary';

const read = createRecipeReader(types);
const builtIns = ['themes', 'skins'].flatMap((folder) =>
  readdirSync(`recipes/${folder}`).flatMap(
    (name) => read(readFileSync(`recipes/${folder}/${name}`, 'utf8')).recipe ?? [],
  ),
);
const themeOf = (parts) => ({ kind: 'theme', version: 1, id: 'mine', ...parts });
const BASE = themeOf({
  id: 'base',
  palette: { surface: ['#806040', '#504030'], lava: '#c8501e', move: '#33aa55' },
  night: { palette: { lava: '#ffee22' }, layers: [{ type: 'cracks', id: 'core', glow: 1 }] },
  layers: [
    { type: 'cracks', id: 'halo', seed: 3, count: 12, length: [100, 200], color: '#401000' },
    { type: 'cracks', id: 'core', seed: 3, count: 12, length: [100, 200], color: '$lava' },
  ],
});
const EVERY_TYPE = themeOf({ layers: types.map(({ key, example }) => ({ type: key, ...example })) });
const library = createLibrary([BASE, ...builtIns]);
const varied = (document, aspects, seed = 1) =>
  vary({ document, library, types, aspects, amount: 0.6 }, seed).document;
const resolved = (document, night = false) => resolveTheme(document, library, types, { night }).theme;

test('the edits of any variation give its document, which passes the schema and keeps its comments', () => {
  const derived = library.ids('theme').map((id) => themeOf({ extends: id }));
  const documents = fc.oneof(
    fc.constantFrom(...builtIns),
    fc.constantFrom(...derived),
    fc.constant(EVERY_TYPE),
  );
  const aspects = fc.subarray([...ASPECTS], { minLength: 1 });
  fc.assert(
    fc.property(
      documents,
      aspects,
      fc.constantFrom(0.05, 0.5, 1),
      fc.nat(),
      (document, aspects, amount, seed) => {
        const variation = vary({ document, library, types, aspects, amount }, seed);
        const before = JSON.stringify(document, null, 1).replaceAll(',\n', ', // note\n');
        const after = applyJsonEdits(before, variation.edits);
        const { recipe, problems } = read(after);
        expect(problems).toEqual([]);
        expect(recipe).toEqual(variation.document);
        expect(after.split('// note')).toHaveLength(before.split('// note').length);
      },
    ),
    { seed: 7, numRuns: 80 },
  );
});

test('each aspect changes only its own part', () => {
  const { seed, ...rest } = varied(BASE, ['seed']);
  expect([typeof seed, rest]).toEqual(['number', BASE]);

  const tinted = varied(BASE, ['colors']);
  expect(tinted.palette.lava).not.toBe(BASE.palette.lava);
  expect(tinted.palette.move).toBe(BASE.palette.move);
  expect(tinted.layers[0].color).not.toBe(BASE.layers[0].color);
  expect(tinted.layers[1]).toEqual(BASE.layers[1]);

  const reshaped = varied(BASE, ['shapes']);
  expect(reshaped.layers[0].length).not.toEqual(BASE.layers[0].length);
  expect({ ...reshaped, layers: BASE.layers }).toEqual(BASE);
});

test('layers that lie on the same places stay together, by day and by night', () => {
  for (const document of [BASE, themeOf({ extends: 'base' })])
    for (const night of [false, true]) {
      const [halo, core] = resolved(varied(document, ['shapes']), night).layers.map(({ params }) => ({
        ...params,
        color: 0,
      }));
      expect(core).toEqual(halo);
      expect(core.length).not.toEqual([100, 200]);
    }
});

test('a derived theme varies as its base does, its night included', () => {
  for (const night of [false, true]) {
    const [base, derived] = [BASE, themeOf({ extends: 'base' })].map((each) =>
      resolved(varied(each, ASPECTS), night),
    );
    expect(derived.palette).toEqual(base.palette);
    expect(derived.layers.map(({ params }) => params)).toEqual(base.layers.map(({ params }) => params));
  }
});

test('no variation that is offered leaves a layer idle', async () => {
  // Most moves take this speck off the texture.
  const document = themeOf({
    layers: [
      {
        type: 'path',
        points: [
          [2, 2],
          [6, 6],
        ],
        color: 'red',
      },
    ],
  });
  const runtime = createThemeRuntime(builtInLayers, nodePaintHost);
  const errorsOf = async (document) =>
    (await runtime.judge({ document, library: builtIns, neighbours: [] })).filter(
      ({ severity }) => severity === 'error',
    );
  const unjudged = await Promise.all(
    [1, 2, 3, 4].map((seed) => errorsOf(varied(document, ['shapes'], seed))),
  );
  expect(unjudged.flat()).not.toEqual([]);

  const found = [];
  for await (const each of findVariations(runtime, {
    document,
    library: builtIns,
    types,
    aspects: ['shapes'],
    amount: 1,
    seed: 1,
  }))
    if (each) found.push(each.document);
  expect(found.length).toBeGreaterThan(3);
  for (const each of found) expect(await errorsOf(each)).toEqual([]);
}, 30_000);
