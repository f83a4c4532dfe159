import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { levelSchema } from '../engine/registry/level-schema';
import { describeMechanics } from '../engine/registry/registry';
import { themeSchema } from '../engine/registry/theme-schema';
import { builtInLayerTypes } from '../hosts/built-in-layers';
import { builtInRegistry } from '../hosts/built-in-registry';
import { validatorOf } from './conform';
import { rulesOf } from './rules-of';

const readAll = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json') && name !== 'pack.json')
    .map((name) => parse(readFileSync(`${folder}/${name}`, 'utf8')));

const holdersIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(holdersIn)] : [];

const ODDITIES = [
  ...[undefined, null, true, 0, 1, -1, 0.5, 7, 1e9, '', 'turn', 'spike', 'No Id', '水'.repeat(3000)],
  ...[[], [1, 2], ['turn', 'turn'], Array(40).fill('#fff'), {}, { en: 'x' }, { 'no code': 'x' }],
];
const INPUTS = [
  { ticks: 3, hold: ['right'] },
  { turn: 1 },
  { scheme: 'dark' },
  { resize: { w: 400, h: 300 } },
];
const witness = { window: { w: 400, h: 300 }, scheme: 'dark', inputs: INPUTS };

describe.each([
  [
    'level',
    levelSchema(describeMechanics(builtInRegistry)),
    readAll('levels').map((each) => ({ ...each, witness })),
  ],
  ['theme', themeSchema(builtInLayerTypes), readAll('recipes/themes')],
])("the player's check of a %s", (_kind, schema, documents) => {
  const ours = validatorOf(rulesOf(schema));

  test('takes every built-in one', () => {
    expect(documents.filter((document) => !ours(document))).toEqual([]);
  });

  test('agrees with ajv, whatever is changed, added or removed', () => {
    const theirs = new Ajv({ strict: false, strictNumbers: true }).compile(schema);
    const strays = [...new Set(documents.flatMap(holdersIn).flatMap(Object.keys))].filter((key) =>
      /\D/.test(key),
    );
    const answers = new Set();
    const stray = fc.option(fc.constantFrom(...strays, 'constructor'), { freq: 2 });
    const change = [fc.constantFrom(...documents), fc.nat(), fc.nat(), stray, fc.constantFrom(...ODDITIES)];
    fc.assert(
      fc.property(...change, (original, where, which, key, value) => {
        const copy = structuredClone(original);
        const holder = holdersIn(copy)[where % holdersIn(copy).length];
        holder[(!Array.isArray(holder) && key) || Object.keys(holder)[which % Object.keys(holder).length]] =
          value;
        const changed = JSON.parse(JSON.stringify(copy));
        answers.add(theirs(changed));
        return ours(changed) === theirs(changed);
      }),
      { seed: 3, numRuns: 3000 },
    );
    expect(answers.size).toBe(2);
  });
});

test('a keyword that the player would pass over stops the build', () => {
  expect(() => rulesOf({ properties: { gap: { multipleOf: 2 } } })).toThrow('multipleOf');
});
