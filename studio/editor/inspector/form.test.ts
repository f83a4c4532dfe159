import { expect, test } from 'vitest';
import { applyJsonEdits } from '../../engine/document/edit';
import { createLevelReader } from '../../engine/document/read';
import { levelSchema } from '../../engine/registry/level-schema';
import { describeMechanics } from '../../engine/registry/registry';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { LEDGES } from '../store/store.fixtures';
import { jsonIn } from '../store/syntax';
import { editsToReset, editsToSet, fieldsOf, seedFor } from './fields';
import { formFor, sortProblems } from './form';

const stranger = {
  key: 'acme/fan',
  title: 'Fan',
  description: 'Blows.',
  hint: '',
  onSteps: true,
  params: {
    type: 'object',
    properties: { blades: { type: 'integer', minimum: 2 }, loud: { type: 'boolean' } },
    required: ['blades'],
  },
};
const mechanics = [...describeMechanics(builtInRegistry), stranger];
const read = createLevelReader(mechanics);
const formOf = (text, selection) => formFor(jsonIn(text), selection, levelSchema(mechanics), mechanics);
const withExtra = (kind) =>
  applyJsonEdits(LEDGES, [{ op: 'set', pointer: '/extras', value: [{ kind, rect: { ow: 20, oh: 20 } }] }]);

function fieldAt(text, selection, pointer) {
  const form = formOf(text, selection);
  const all = (field) => [field, ...fieldsOf(field).flatMap(all)];
  const shown = [...form.sections.flatMap(({ fields }) => fields), ...(form.mechanics?.present ?? [])];
  return shown.flatMap(all).find((field) => field.pointer === pointer);
}
const set = (text, selection, pointer, value) =>
  applyJsonEdits(text, editsToSet(fieldAt(text, selection, pointer), value));
const reset = (text, selection, pointer) =>
  applyJsonEdits(text, editsToReset(fieldAt(text, selection, pointer)));

test.each([
  ['a step', LEDGES, '/steps/1'],
  ...['solid', 'goal', 'spike', 'orb', 'wind'].map((kind) => [
    `a ${kind} extra`,
    withExtra(kind),
    '/extras/0',
  ]),
])("every mechanic offered for %s, a stranger's too, gives a valid level", (_, text, selection) => {
  const { addable } = formOf(text, selection).mechanics;
  expect(addable.map(({ key }) => key)).toContain('acme/fan');
  for (const field of addable) {
    const added = applyJsonEdits(text, editsToSet(field, seedFor(field.schema)));
    expect(read(added).problems).toEqual([]);
    expect(formOf(added, selection).mechanics.present).toMatchObject([{ key: field.key }]);
  }
});

test.each([
  ['a setting', LEDGES, undefined, '/physics/gravity'],
  ["a step's width", LEDGES, '/steps/1', '/steps/1/w'],
  [
    "a mechanic's parameter",
    LEDGES.replace('"gap": 70', '"gap": 70, "ice": true'),
    '/steps/1',
    '/steps/1/ice/braking',
  ],
  ["an extra's own parameter", withExtra('wind'), '/extras/0', '/extras/0/wind/force'],
])('%s is set, then reset to the same bytes', (_, text, selection, pointer) => {
  const changed = set(text, selection, pointer, 500);
  expect(read(changed).problems).toEqual([]);
  expect(fieldAt(changed, selection, pointer).value).toBe(500);
  expect(reset(changed, selection, pointer)).toBe(text);
});

test('one side of the opening size brings the other from the reference', () => {
  expect(read(set(LEDGES, undefined, '/window/w', 700)).level.window).toEqual({ w: 700, h: 560 });
});

test("a problem goes to its field, or else to the part, and never to another part's form", () => {
  const text = LEDGES.replace('"gap": 70', '"gap": "far", "rize": 1, "ice": { "braking": -1 }').replace(
    '"ledges"',
    '"No"',
  );
  const owners = (selection) => [...sortProblems(formOf(text, selection), read(text).problems).keys()];
  expect(owners('/steps/1')).toEqual(['/steps/1/gap', '/steps/1', '/steps/1/ice/braking']);
  expect(owners('/steps/0')).toEqual([]);
  expect(owners(undefined)).toEqual(['/id']);
});

test('a selection that is no longer there, or any JSON at all, shows the level', () => {
  for (const text of [LEDGES, '{}', '{ "steps": 3, "segments": [null], "extras": [1], "physics": [] }'])
    expect(formOf(text, '/steps/9').part).toBeUndefined();
});
