import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { generatedFiles } from '../../../scripts/generated-files';
import { ledges, mechanics } from '../document/documents.fixtures';
import { createLevelReader } from '../document/read';
import { levelSchema } from './level-schema';
import { packSchema } from './pack-schema';

it.each(Object.entries(generatedFiles()))('has not drifted from %s: run "npm run schemas"', (path, text) => {
  expect(readFileSync(path, 'utf8').replaceAll('\r\n', '\n')).toBe(text);
});

it('is sound draft-07 to an ordinary validator', () => {
  const ajv = new Ajv({ strict: false });
  expect(ajv.validateSchema(packSchema)).toBe(true);
  const isLevel = ajv.compile(levelSchema(mechanics));
  expect(isLevel(ledges)).toBe(true);
  expect(isLevel({ ...ledges, extras: [{ kind: 'spike', rect: {}, ice: true }] })).toBe(false);
});

it('describes every key, bounds every number and closes every object', () => {
  function visit(schema, where) {
    if (/number|integer/.test(schema.type) && !schema.enum)
      expect([schema.minimum, schema.maximum].every(Number.isFinite), where).toBe(true);
    if (schema.properties) expect(schema.additionalProperties, where).toBe(false);
    if (schema.items) visit(schema.items, `${where}/0`);
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      expect(property, `${where}/${key}`).toMatchObject({
        title: expect.any(String),
        description: expect.any(String),
      });
      visit(property, `${where}/${key}`);
    }
  }
  visit(levelSchema(mechanics), '');
  visit(packSchema, 'pack');
});

it("takes in a stranger's mechanic, with its parameters", () => {
  const params = { type: 'object', properties: { heat: { type: 'number', maximum: 9 } }, required: ['heat'] };
  const lava = { key: 'acme/lava', title: 'Lava', description: 'Hot.', hint: '', params, onSteps: true };
  const read = createLevelReader([...mechanics, lava]);
  const codes = (value) =>
    read(JSON.stringify({ ...ledges, steps: [{ 'acme/lava': value }] })).problems.map(({ code }) => code);
  expect(codes({ heat: 3 })).toEqual([]);
  expect(codes({ heat: 10 })).toEqual(['schema/out-of-range']);
  expect(codes(true)).toEqual(['schema/wrong-type']);
});
