// Makes valid values from a parameter's schema, as a document would write them. The same ones every time.
import type { Random } from '../../maths/random';
import { TEXTURE_SIZE } from '../../registry/drawing';
import type { LayerParam } from '../../registry/layer';
import type { ArraySchema, NumberSchema, ParamSchema, StringSchema } from '../../registry/param-schema';
import { parseColor } from '../../theme/parse-color';
import { differenceOf, rounded } from './difference';

export type Schema =
  | Exclude<ParamSchema, { type: 'object' }>
  | LayerParam
  | { type: 'object'; properties: Readonly<Record<string, Schema>>; required?: readonly string[] };

type Json = Record<string, unknown>;

/** One thing that a document can set. */
export interface Parameter {
  /** The keys that lead to it. None, where the whole value is the parameter. */
  path: readonly string[];
  /** Values to try, the most ordinary first. */
  values: readonly unknown[];
}

const COLORS = ['#e4572e', '#2e86ab'];
/** A pixel each. */
const IMAGES = [
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4XmN4Eq73HwAF9QJpt8OMcwAAAABJRU5ErkJggg==',
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4XmPQa1v9HwAEpAJfWM9AwwAAAABJRU5ErkJggg==',
];
const LONGEST_LIST = 1000;

/** Where the schema sets no limit, it stays near the default, and on the same side of 0. */
function numbersOf({ type, minimum, maximum, default: usual }: NumberSchema): number[] {
  const middle = usual ?? minimum ?? maximum ?? 10;
  const low = minimum ?? (middle > 0 ? middle / 4 : middle * 3 - 10);
  const high = maximum ?? (middle < 0 ? middle / 4 : middle * 3 + 10);
  const from = usual ?? low;
  // Odd shares, since a half or a whole turn often looks like none.
  const inner = [from + (high - from) * 0.13, from - (from - low) * 0.43, from + (high - from) * 0.59];
  const all =
    type === 'integer'
      ? [...inner.map(Math.round), Math.ceil(low), Math.floor(high)]
      : [...inner.map(rounded), low, high];
  return all.filter((value) => value >= low && value <= high);
}

function stringsOf(schema: StringSchema, cells: readonly string[]): readonly string[] {
  if (schema.enum) return schema.enum;
  if (schema.format === 'cell') return cells;
  if (parseColor(schema.default ?? '')) return COLORS;
  return ['a', 'bc'].map((text) => text.slice(0, schema.maxLength));
}

function listsOf(schema: ArraySchema, cells: readonly string[]): unknown[][] {
  const { minItems = 0, maxItems = Infinity } = schema;
  const items = valuesOf(schema.items, cells);
  if (items.length === 0 || minItems > LONGEST_LIST) return [];
  const listOf = (wanted: number, from: number): unknown[] =>
    Array.from(
      { length: Math.min(Math.max(wanted, minItems), maxItems) },
      (_, at) => items[(from + at) % items.length],
    );
  return [listOf(2, 0), listOf(3, 1), listOf(1, 2), listOf(0, 0)];
}

function candidatesOf(schema: Schema, cells: readonly string[]): readonly unknown[] {
  const point = (x: number, y: number): number[] => [x * TEXTURE_SIZE, y * TEXTURE_SIZE];
  switch (schema.type) {
    case 'number':
    case 'integer':
      return numbersOf(schema);
    case 'boolean':
      return [true, false];
    case 'string':
      return stringsOf(schema, cells);
    case 'array':
      return listsOf(schema, cells);
    case 'colors':
      return [COLORS, COLORS[1]];
    case 'range': {
      const [some, ...others] = numbersOf({ ...schema, type: 'number', default: undefined });
      return [[schema.minimum, some], ...others];
    }
    case 'point':
      return [point(0.3, 0.6), point(0.8, 0.1), point(0, 0)];
    case 'path':
      return [
        [point(0.1, 0.2), point(0.5, 0.7), point(0.9, 0.4)],
        [point(0.2, 0.9), point(0.7, 0.1)],
      ];
    case 'image':
      return IMAGES;
    case 'object': {
      const plain = plainValue(schema, cells);
      const varied = parametersOf(schema, cells).map((each) => withValue(plain, each.path, each.values[0]));
      return [plain, ...varied];
    }
  }
}

const valuesOf = (schema: Schema, cells: readonly string[]): unknown[] =>
  candidatesOf(schema, cells).filter(
    (value, at, all) => all.findIndex((other) => !differenceOf(value, other)) === at,
  );

/** The least that a document must write. `cells` are names for the strings that are cells. */
export function plainValue(schema: Schema, cells: readonly string[] = []): unknown {
  if (schema.type !== 'object') return schema.default ?? valuesOf(schema, cells)[0];
  return Object.fromEntries(
    (schema.required ?? []).map((key) => [key, plainValue(schema.properties[key], cells)]),
  );
}

export function parametersOf(schema: Schema, cells: readonly string[] = []): Parameter[] {
  if (schema.type !== 'object') return [{ path: [], values: valuesOf(schema, cells) }];
  return Object.entries(schema.properties).flatMap(([key, property]) =>
    parametersOf(property, cells).map((inner) => ({ ...inner, path: [key, ...inner.path] })),
  );
}

/** A copy of `whole`, with one value set. */
export function withValue(whole: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = (typeof whole === 'object' && whole !== null ? whole : {}) as Json;
  return { ...holder, [key]: withValue(holder[key], rest, value) };
}

/** Adds the required keys of any object that `withValue` began. */
export function completed(schema: Schema, value: unknown, cells: readonly string[] = []): unknown {
  if (schema.type !== 'object' || typeof value !== 'object' || value === null) return value;
  const given = Object.entries(value).map(([key, inner]) => [
    key,
    Object.hasOwn(schema.properties, key) ? completed(schema.properties[key], inner, cells) : inner,
  ]);
  return { ...(plainValue(schema, cells) as Json), ...Object.fromEntries(given) };
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random.next() * items.length)];

const MIXES = 4;
const MOST_SINGLES = 48;

/** `start`, then mixes of ordinary values, then each parameter alone at each of its values, its limits too. */
export function generatedValues(
  schema: Schema,
  start: unknown,
  random: Random,
  cells: readonly string[] = [],
): unknown[] {
  const parameters = parametersOf(schema, cells).filter(({ values }) => values.length > 0);
  const mixes = Array.from({ length: MIXES }, () =>
    parameters.reduce(
      (whole, { path, values }) => withValue(whole, path, pick(values.slice(0, 2), random)),
      start,
    ),
  );
  // From the last value of each, so that the limits are the last to be left out.
  const singles = parameters
    .flatMap(({ path, values }) =>
      values.map((value, at) => ({ rank: values.length - at, whole: withValue(start, path, value) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_SINGLES);
  const all = [start, ...mixes, ...singles.map(({ whole }) => whole)];
  return [...new Map(all.map((each) => [JSON.stringify(each), completed(schema, each, cells)])).values()];
}
