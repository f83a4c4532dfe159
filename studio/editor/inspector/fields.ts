// From a schema and a value to the fields of a form, and from a field's new value to edits of the text.
import type { JsonEdit } from '../../engine/document/edit';
import { isObject, toPointer } from '../../engine/document/pointer';
import { clamp } from '../../engine/maths/geometry';
import type { JsonSchema } from '../../engine/registry/level-schema';
import { saidIn } from '../../views/language';
import { shared } from '../store/shared';
import { addExactly } from '../ui/number-text';
import { strings } from './strings';

export type Control = 'number' | 'flag' | 'choice' | 'choices' | 'text' | 'group' | 'list' | 'map' | 'json';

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
  /** What an object starts with, when the first of its keys is set. */
  seed?: object;
  /** With several parts selected: the same field of each, ending with the primary one's. Edits go to them all. */
  peers?: Field[];
  /** Its peers differ, and `value` is unset. */
  isMixed?: boolean;
}

const allows = ({ type }: JsonSchema, wanted: string): boolean =>
  [type].flat().some((each) => each === wanted);

export function controlFor(schema: JsonSchema): Control {
  if (schema.enum) return 'choice';
  if (schema.properties) return 'group';
  if (allows(schema, 'number') || allows(schema, 'integer')) return 'number';
  if (allows(schema, 'string')) return 'text';
  if (allows(schema, 'boolean')) return 'flag';
  if (schema.items) return schema.items.enum && schema.uniqueItems ? 'choices' : 'list';
  return schema.additionalProperties ? 'map' : 'json';
}

/** A text that may be given in several languages. */
export const isLocalised = (schema: JsonSchema): boolean =>
  allows(schema, 'string') && allows(schema, 'object');

export const isSet = (field: Field): boolean =>
  (field.peers ?? [field]).some(({ value }) => value !== undefined);

/** What applies: its value, or else its default. */
export const effectiveValue = ({ value, schema }: Field): unknown => value ?? schema.default;

/** One field that stands for the same field of several parts. */
export function together(peers: Field[]): Field {
  const isMixed = new Set(peers.map((peer) => JSON.stringify(effectiveValue(peer)))).size > 1;
  const value = isMixed ? undefined : peers.findLast(isSet)?.value;
  return { ...peers.at(-1)!, peers, isMixed, value };
}

export function itemsIn(list: Field): unknown[] {
  const items = effectiveValue(list);
  return Array.isArray(items) ? items : [];
}

function memberOf(parent: Field, key: string, title: string, schema: JsonSchema, value: unknown): Field {
  if (parent.peers) return together(parent.peers.map((peer) => memberOf(peer, key, title, schema, value)));
  return { key, pointer: parent.pointer + toPointer([key]), title, schema, value, isRequired: true, parent };
}

export function itemOf(list: Field, at: number): Field {
  const { items = {} } = list.schema;
  return memberOf(
    list,
    String(at),
    strings.item(items.title ?? strings.anyItem, at + 1),
    items,
    itemsIn(list)[at],
  );
}

export const entryOf = (map: Field, key: string): Field =>
  memberOf(
    map,
    key,
    key,
    map.schema.additionalProperties || {},
    isObject(map.value) ? map.value[key] : undefined,
  );

export function fieldsOf(parent: Field): Field[] {
  if (parent.peers) {
    const lists = parent.peers.map(fieldsOf);
    return lists[0].map((_, at) => together(lists.map((fields) => fields[at])));
  }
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
  const edits = [editsToSet(field, null), isSet(field) && editsToReset(field)];
  const peers = field.peers?.map((peer) => peer.value);
  return [field.pointer, value, schema, parent?.schema.default, edits, overrides, isDerived, peers];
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

/** A list that shows its default is written out before anything in it changes. */
function editsToWriteOut({ parent }: Field): JsonEdit[] {
  if (!parent) return [];
  const isUnwritten = parent.schema.items && !Array.isArray(parent.value);
  return isUnwritten ? editsToSet(parent, itemsIn(parent)) : editsToWriteOut(parent);
}

export function editsToSet(field: Field, value: unknown): JsonEdit[] {
  const { pointer, parent, key, peers } = field;
  if (peers) return peers.flatMap((peer) => editsToSet(peer, value));
  // An object that is not there yet arrives with all that it requires.
  if (parent && (parent.seed ?? parent.schema.required) && !isObject(parent.value))
    return editsToSet(parent, { ...(parent.seed ?? (seedFor(parent.schema) as object)), [key]: value });
  return [...editsToWriteOut(field), { op: 'set', pointer, value }];
}

/** Takes the primary one of mixed numbers to `value`, and the others as far. */
export function editsToShift({ peers = [] }: Field, value: number): JsonEdit[] {
  const numberIn = (peer: Field): number => Number(effectiveValue(peer)) || 0;
  const change = value - numberIn(peers.at(-1)!);
  return peers.flatMap((peer) => {
    const { minimum = -Infinity, maximum = Infinity } = peer.schema;
    return editsToSet(peer, clamp(addExactly(numberIn(peer), change), minimum, maximum));
  });
}

/** Puts back what the field held, whatever has been set in it since. */
export function editsToRestore({ pointer, value, parent }: Field): JsonEdit[] {
  return parent?.pointer && !isObject(parent.value)
    ? editsToRestore(parent)
    : [{ op: 'set', pointer, value }];
}

export function editsToReset(field: Field): JsonEdit[] {
  const { pointer, parent, key, peers } = field;
  if (peers) return peers.filter(isSet).flatMap(editsToReset);
  const isLastKey = isObject(parent?.value) && Object.keys(parent.value).every((other) => other === key);
  if (isLastKey && parent.staysWhenEmpty) return [{ op: 'set', pointer: parent.pointer, value: true }];
  if (isLastKey && !parent.isRequired) return editsToReset(parent);
  return [...editsToWriteOut(field), { op: 'remove', pointer }];
}
