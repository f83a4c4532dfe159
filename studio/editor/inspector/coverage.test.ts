// Fails when a schema gains a key that only the JSON can set.
import { expect, test, vi } from 'vitest';
import { applyJsonEdits } from '../../engine/document/edit';
import { goalSchema, rulesetBoardSchema } from '../../engine/registry/board-schema';
import { fromParams } from '../../engine/registry/document-schema';
import { layerSchema } from '../../engine/registry/layer-schema';
import { levelSchema } from '../../engine/registry/level-schema';
import { describeMechanics } from '../../engine/registry/registry';
import { skinSchema, themeSchema } from '../../engine/registry/theme-schema';
import { builtInLayerTypes as layers } from '../../hosts/built-in-layers';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { builtInRulesetInfos as rulesets } from '../../hosts/built-in-rulesets';
import { boardSections } from '../board/panels/board-form';
import { LEDGES } from '../store/store.fixtures';
import { jsonIn } from '../store/syntax';
import { controlFor, editsToReset, editsToSet, editsToShift, fieldsOf, itemOf } from './fields';
import { formFor } from './form';
import { commonForm } from './together';

// Its own imports need a page.
vi.mock('../board/new-puzzle', () => ({}));

const mechanics = describeMechanics(builtInRegistry);
const level = levelSchema(mechanics);
const FORMAT = ['$schema', 'kind', 'version'];

/** Every schema that a form gives a control, by its path. A stack of layers has a panel of its own. */
function walk(schema, path = '') {
  const control = schema.control ?? controlFor(schema);
  if (control === 'list') return path.endsWith('/layers') ? [] : walk(schema.items, `${path}/0`);
  if (control === 'map') return walk(schema.additionalProperties, `${path}/*`);
  if (control !== 'group') return [{ path, control, schema }];
  return Object.entries(schema.properties).flatMap(([key, each]) => walk(each, `${path}/${key}`));
}

const SCHEMAS = [
  ['level', level],
  ['theme', themeSchema([])],
  ['skin', skinSchema([])],
  ...layers.map((info) => [`${info.key} layer`, layerSchema(info)]),
  ...rulesets.map((info) => [`${info.key} board`, rulesetBoardSchema(info)]),
  ...rulesets.map((info) => [`${info.key} goal`, goalSchema(info)]),
];

test('every key has a control, and every named number has help', () => {
  expect(layers.length * rulesets.length).toBeGreaterThan(0);
  const leaves = SCHEMAS.flatMap(([name, schema]) => walk(schema, name));
  const paths = (test) => leaves.filter(test).map(({ path }) => path);
  expect(paths(({ control }) => control === 'json')).toEqual([]);
  expect(
    paths(({ control, schema, path }) => control === 'number' && !schema.description && !path.endsWith('/0')),
  ).toEqual([]);
});

const keysIn = (sections) =>
  sections.flatMap(({ fields }) => fields.map(({ pointer }) => pointer.split('/')[1]));

test("every key of a level is in its form, or is a part's", () => {
  const json = { ...jsonIn(LEDGES), segments: [{ steps: [] }], witness: {} };
  const shown = [
    ...FORMAT,
    'start',
    'steps',
    'extras',
    ...[undefined, '/goal'].flatMap((part) => keysIn(formFor(json, part, level, mechanics).sections)),
  ];
  expect(Object.keys(level.properties).filter((key) => !shown.includes(key))).toEqual([]);
});

test("a segment's quarter is chosen by the wall that it stands on", () => {
  const json = { ...jsonIn(LEDGES), segments: [{ designedFor: 3, steps: [] }] };
  const { value, schema } = formFor(json, undefined, level, mechanics)
    .sections.flatMap(({ fields }) => fields)
    .find(({ pointer }) => pointer === '/segments/0/designedFor');
  expect(schema.enumTitles[schema.enum.indexOf(value)]).toBe('On the right wall');
});

test('every key of a board is in its form', () => {
  for (const info of rulesets) {
    const shown = [...FORMAT, ...keysIn(Object.values(boardSections({ ruleset: info.key }, info, rulesets)))];
    const keys = Object.entries(rulesetBoardSchema(info).properties).filter(
      ([, each]) => walk(each).length > 0,
    );
    expect(keys.map(([key]) => key).filter((key) => !shown.includes(key))).toEqual([]);
  }
});

test("an edit deep in a plugin's default list writes the rest of the list too", () => {
  const stop = { type: 'object', properties: { at: { type: 'number' }, wait: { type: 'number' } } };
  const stops = { type: 'array', items: stop, default: [{ at: 1, wait: 2 }, { at: 3 }] };
  const schema = fromParams({ type: 'object', properties: { stops } });
  const [list] = fieldsOf({ key: '', pointer: '', schema, value: {}, isRequired: true });
  const [at, wait] = fieldsOf(itemOf(list, 0));
  expect(jsonIn(applyJsonEdits('{}', editsToSet(at, 9))).stops).toEqual([{ at: 9, wait: 2 }, { at: 3 }]);
  expect(jsonIn(applyJsonEdits('{}', editsToReset(wait))).stops).toEqual([{ at: 1 }, { at: 3 }]);
});

test('several steps are edited together', () => {
  const json = { ...jsonIn(LEDGES), steps: [{ gap: 40, w: 90, ice: true }, { gap: 70, w: 90 }, {}] };
  const form = commonForm(['/steps/0', '/steps/1'].map((part) => formFor(json, part, level, mechanics)));
  const [gap, w] = ['gap', 'w'].map((name) => form.sections[0].fields.find(({ key }) => key === name));
  const stepsAfter = (edits) => jsonIn(applyJsonEdits(JSON.stringify(json), edits)).steps;
  expect([gap.isMixed, gap.value, w.isMixed, w.value]).toEqual([true, undefined, false, 90]);
  expect(stepsAfter(editsToSet(gap, 50)).map((step) => step.gap)).toEqual([50, 50, undefined]);
  expect(stepsAfter(editsToShift(gap, 75)).map((step) => step.gap)).toEqual([45, 75, undefined]);
  expect(stepsAfter(editsToReset(w)).map((step) => step.w)).toEqual([undefined, undefined, undefined]);
  const ice = form.mechanics.addable.find(({ key }) => key === 'ice');
  expect(stepsAfter(editsToSet(ice, true)).map((step) => step.ice)).toEqual([true, true, undefined]);
});

test('a goal that is placed freely starts from where it stood', () => {
  const form = formFor(jsonIn(LEDGES), undefined, level, mechanics, { x: 300, y: 200, w: 26, h: 34 });
  const ox = fieldsOf(form.sections.at(-1).fields.at(-1)).find(({ key }) => key === 'ox');
  expect(jsonIn(applyJsonEdits(LEDGES, editsToSet(ox, 310))).goal).toEqual({
    ox: 310,
    oy: 200,
    ow: 26,
    oh: 34,
  });
});

test('a step is offered the second pane only in a level that has one', () => {
  const keysOfStep = (json) =>
    formFor(json, '/steps/0', level, mechanics).sections[0].fields.map(({ key }) => key);
  expect(keysOfStep(jsonIn(LEDGES))).not.toContain('pane');
  expect(keysOfStep({ ...jsonIn(LEDGES), panes: {} })).toContain('pane');
});
