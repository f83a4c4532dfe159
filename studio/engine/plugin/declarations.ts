// The data that each kind of part declares. A plugin and its description are held to the same.
import * as v from 'valibot';
import { art, finish } from './check-results';
import * as is from './rules';

const maybe = v.optional;

export const name = is.matching(/^[a-z][a-z0-9-]{0,39}$/, 'a name of lower-case letters, digits and hyphens');
export const paramName = is.matching(/^[A-Za-z][\w-]{0,39}$/, 'a name of letters and digits');

const words = { title: is.text(100), description: is.text() };
const described = { title: maybe(words.title), description: maybe(words.description) };
const unit = maybe(is.text(20));
const count = maybe(is.whole(0, 1_000_000));

const inRange = ({ minimum = -Infinity, maximum = Infinity, ...rest }: Record<string, unknown>): boolean =>
  [rest.default ?? minimum].flat().every((each) => each! >= minimum! && each! <= maximum!);
const IN_RANGE = 'a schema whose default lies from its minimum to its maximum';

const numberParam = v.pipe(
  v.strictObject({
    type: v.picklist(['number', 'integer']),
    ...described,
    minimum: maybe(is.finite),
    maximum: maybe(is.finite),
    default: maybe(is.finite),
    unit,
  }),
  v.check((schema) => inRange(schema), IN_RANGE),
);
const booleanParam = v.strictObject({ type: v.literal('boolean'), ...described, default: maybe(is.flag) });
const stringParam = v.pipe(
  v.strictObject({
    type: v.literal('string'),
    ...described,
    enum: maybe(v.pipe(is.list(is.text(200), 500), v.minLength(1, 'at least one choice'))),
    maxLength: count,
    format: maybe(is.oneOf('cell')),
    default: maybe(is.text()),
  }),
  v.check(
    ({ enum: choices, default: chosen }) =>
      !choices || (new Set(choices).size === choices.length && choices.includes(chosen ?? choices[0])),
    'a schema whose choices all differ, and include its default,',
  ),
);

function objectParam(depth: number): v.GenericSchema & v.VariantOptions<'type'>[number] {
  return v.pipe(
    v.strictObject({
      type: v.literal('object'),
      ...described,
      properties: is.table(paramName, param(depth - 1), 100),
      required: maybe(is.list(paramName, 100)),
    }),
    v.check(
      ({ properties, required = [] }) =>
        new Set(required).size === required.length && required.every((key) => Object.hasOwn(properties, key)),
      'a schema that requires only keys that it has, each once,',
    ),
  );
}

/** The subset in registry/param-schema.ts, and no more: a `pattern` or a `$ref` would run in the host's validator. */
function param(depth: number): v.GenericSchema {
  const plain = [numberParam, booleanParam, stringParam];
  if (depth === 0) return v.variant('type', plain);
  const array = v.strictObject({
    type: v.literal('array'),
    ...described,
    items: v.lazy(() => param(depth - 1)),
    minItems: count,
    maxItems: count,
    default: maybe(is.list(is.json, 10_000)),
  });
  return v.variant('type', [...plain, array, objectParam(depth)]);
}

const DEEPEST = 8;
const point = v.strictTuple([is.measure, is.measure]);

const layerParam = v.variant('type', [
  numberParam,
  booleanParam,
  stringParam,
  v.strictObject({
    type: v.literal('colors'),
    ...described,
    default: maybe(v.union([is.text(100), is.list(is.text(100), 16)], 'a colour or a list of them')),
  }),
  v.pipe(
    v.strictObject({
      type: v.literal('range'),
      ...described,
      minimum: is.finite,
      maximum: is.finite,
      unit,
      default: maybe(v.union([is.finite, point], 'a number or [low, high]')),
    }),
    v.check((schema) => inRange(schema), IN_RANGE),
  ),
  v.strictObject({ type: v.literal('point'), ...described, default: maybe(point) }),
  v.strictObject({ type: v.literal('path'), ...described, default: maybe(is.list(point, 2000)) }),
  v.strictObject({ type: v.literal('image'), ...described, default: maybe(is.text(1_000_000)) }),
]);

const LAYER_KEYS = ['type', 'id', 'seed', 'mask', 'hidden', ...Object.keys(finish.entries)];
const layerParamName = v.pipe(
  paramName,
  v.check((key) => !LAYER_KEYS.includes(key), 'a name that layers do not all have already'),
);

export const size = v.strictObject({ w: is.between(1, 10_000), h: is.between(1, 10_000) });
export const kinds = is.list(is.matching(/^[a-z][a-z0-9/-]{0,80}$/, 'a kind of block'), 100);

export const mechanicData = { ...words, hint: is.text(), params: param(DEEPEST) };

export const layerData = {
  ...words,
  params: is.table(layerParamName, layerParam, 100),
  finish: maybe(finish),
  example: maybe(is.table(paramName, is.json, 120)),
  usesFont: maybe(is.flag),
};

// Its own type has names that a declaration file cannot reach.
const objectSchema: v.GenericSchema = objectParam(DEEPEST);
const artKey = is.text(100);

export const rulesetData = {
  ...words,
  hint: is.text(),
  turnNoun: is.oneOf('move', 'turn'),
  grid: is.list(is.text(10_000), 1000),
  terrains: is.table(is.text(2), artKey, 100),
  hasDice: maybe(is.flag),
  cells: is.oneOf('cups', 'tiles'),
  art: is.table(artKey, art, 1000),
  brushes: is.list(
    v.strictObject({
      art: artKey,
      pointer: is.matching(/^(\/(?!__proto__|constructor|prototype)[\w-]{1,40}){1,8}$/, 'a JSON pointer'),
      entry: maybe(is.table(paramName, is.json, 100)),
    }),
    200,
  ),
  notations: maybe(is.table(name, is.text(100), 20)),
  position: objectSchema,
  settings: objectSchema,
  goals: is.table(name, objectSchema, 50),
};

interface Arts {
  art: Record<string, unknown>;
  terrains: Record<string, string>;
  brushes: { art: string }[];
}

export const hasItsArt = ({ art: arts, terrains, brushes }: Arts): boolean =>
  [...Object.values(terrains), ...brushes.map((brush) => brush.art)].every((key) => Object.hasOwn(arts, key));
export const WITH_ITS_ART = 'a ruleset whose terrains and brushes name keys of its "art"';

export const auditData = words;

export const exportKind = is.oneOf('level', 'board', 'theme', 'skin');
export const exportKinds = v.pipe(is.list(exportKind, 4), v.minLength(1, 'at least one kind'));

const exportOption = v.pipe(
  v.variant('type', [numberParam, booleanParam, stringParam]),
  v.check((schema) => schema.default !== undefined, 'an option with a default'),
);

export const exporterData = {
  ...words,
  options: maybe(is.table(paramName, exportOption, 50)),
  usesTheme: maybe(is.flag),
};

export const MOST_PARTS = 200;
