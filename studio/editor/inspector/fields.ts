// From a schema and a value to the fields of a form, and from a field's new value to edits of the text.
import type { JsonEdit } from '../../engine/document/edit';
import { isObject, toPointer } from '../../engine/document/pointer';
import type { JsonSchema } from '../../engine/registry/level-schema';
import { saidIn } from '../../views/language';
import { shared } from '../store/shared';

export type Control = 'number' | 'flag' | 'choice' | 'choices' | 'text' | 'group' | 'json';

export interface Field {
  key: string;
  pointer: string;
  title: string;
  schema: JsonSchema;
  /** As written: it may be missing, or of the wrong type. */
  value: unknown;
  isRequired: boolean;
  parent?: Field;
  /** Stays in the text as `true` once its last key is reset: a mechanic that is still on. */
  staysWhenEmpty?: boolean;
  /** What it overrides once it is set, which is then marked beside it. */
  overrides?: 'day' | 'shared';
  /** Its default is worked out from other fields. */
  isDerived?: boolean;
}

const allows = ({ type }: JsonSchema, wanted: string): boolean =>
  [type].flat().some((each) => each === wanted);

export function controlFor(schema: JsonSchema): Control {
  if (schema.enum) return 'choice';
  if (schema.properties) return 'group';
  if (allows(schema, 'number') || allows(schema, 'integer')) return 'number';
  if (allows(schema, 'string')) return 'text';
  if (allows(schema, 'boolean')) return 'flag';
  return schema.items?.enum && schema.uniqueItems ? 'choices' : 'json';
}

export function fieldsOf(parent: Field): Field[] {
  const { properties = {}, required = [], default: fallback } = saidIn(parent.schema);
  return Object.entries(properties).map(([key, schema]) => ({
    key,
    pointer: parent.pointer + toPointer([key]),
    title: schema.title ?? key,
    schema: isObject(fallback) ? { ...schema, default: fallback[key] } : schema,
    value: isObject(parent.value) ? parent.value[key] : undefined,
    isRequired: required.includes(key),
    parent,
  }));
}

/** Two values with a letter each for a key, such as a size. */
export function isPair({ schema }: Field): boolean {
  const keys = Object.keys(schema.properties ?? {});
  return keys.length === 2 && keys.every((key) => key.length === 1 && schema.required?.includes(key));
}

/** All that a field's look and its edits depend on. */
function signatureOf(field: Field): unknown[] {
  const { value, schema, parent, overrides, isDerived } = field;
  // Not its neighbours' keys themselves, or the first step of a drag, which adds one, would redraw every field.
  const edits = [editsToSet(field, null), value !== undefined && editsToReset(field)];
  return [field.pointer, value, schema, parent?.schema.default, edits, overrides, isDerived];
}

/** A drag makes a new form on every frame, in which few fields have changed. */
export function isSameField(a: Field, b: Field): boolean {
  const before = signatureOf(a);
  return shared(before, signatureOf(b)) === before;
}

/** The plainest value that a schema takes. */
export function seedFor(schema: JsonSchema): unknown {
  const {
    enum: choices,
    properties = {},
    required = [],
    minimum = 0,
    maximum = 0,
    items,
    minItems = 0,
  } = schema;
  if (allows(schema, 'boolean')) return true;
  if (schema.default !== undefined) return schema.default;
  if (choices) return choices[0];
  if (allows(schema, 'object'))
    return Object.fromEntries(required.map((key) => [key, seedFor(properties[key])]));
  if (allows(schema, 'array')) return Array.from({ length: minItems }, () => seedFor(items ?? {}));
  return allows(schema, 'string') ? '' : Math.max(minimum, Math.min(maximum, 0));
}

export function editsToSet({ pointer, parent, key }: Field, value: unknown): JsonEdit[] {
  // An object that is not there yet arrives with all that it requires.
  if (parent?.schema.required && !isObject(parent.value))
    return editsToSet(parent, { ...(seedFor(parent.schema) as object), [key]: value });
  return [{ op: 'set', pointer, value }];
}

export function editsToReset({ pointer, parent, key }: Field): JsonEdit[] {
  const isLastKey = isObject(parent?.value) && Object.keys(parent.value).every((other) => other === key);
  if (isLastKey && parent.staysWhenEmpty) return [{ op: 'set', pointer: parent.pointer, value: true }];
  if (isLastKey && !parent.isRequired) return editsToReset(parent);
  return [{ op: 'remove', pointer }];
}
