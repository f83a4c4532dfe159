// Checks a value against one of our schemas, in a kilobyte where ajv's compiled code takes 15. It finds the
// first fault and explains none: the studio does that. conform.test.ts holds it to ajv's answers.
import { isObject, toPointer } from '../engine/document/pointer';

export interface Rules {
  type?: string | readonly string[];
  const?: unknown;
  enum?: readonly unknown[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
  items?: Rules;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, Rules | false>;
  additionalProperties?: Rules | false;
  propertyNames?: Rules;
  required?: readonly string[];
  dependencies?: Record<string, readonly string[]>;
  minProperties?: number;
  maxProperties?: number;
  allOf?: readonly Rules[];
  anyOf?: readonly Rules[];
  if?: Rules;
  then?: Rules;
  else?: Rules;
}

interface Fault {
  instancePath: string;
  params: { additionalProperty?: string };
}

/** Called as one of ajv's is. */
export interface Validator {
  (value: unknown): boolean;
  /** Set by a call that returns false. */
  errors: Fault[];
}

function hasType(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(value);
  if (type === 'number') return Number.isFinite(value);
  return type === (Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value);
}

const within = (size: number, least = -Infinity, most = Infinity): boolean => size >= least && size <= most;

/** Apart from what it holds. */
function fits(value: unknown, rules: Rules): boolean {
  if (rules.type && ![rules.type].flat().some((type) => hasType(value, type))) return false;
  if (('const' in rules && value !== rules.const) || rules.enum?.includes(value) === false) return false;
  if (typeof value === 'number') return within(value, rules.minimum, rules.maximum);
  if (typeof value === 'string')
    return within([...value].length, 0, rules.maxLength) && new RegExp(rules.pattern ?? '', 'u').test(value);
  if (Array.isArray(value))
    return (
      within(value.length, rules.minItems, rules.maxItems) &&
      (!rules.uniqueItems || new Set(value).size === value.length)
    );
  if (!isObject(value)) return true;
  const keys = Object.keys(value);
  const needed = Object.entries(rules.dependencies ?? {}).flatMap(([key, others]) =>
    key in value ? others : [],
  );
  return (
    within(keys.length, rules.minProperties, rules.maxProperties) &&
    [...(rules.required ?? []), ...needed].every((key) => keys.includes(key)) &&
    keys.every((key) => fits(key, rules.propertyNames ?? {}))
  );
}

function faultInside(value: unknown, rules: Rules, pointer: string): Fault | undefined {
  const { items, properties = {}, additionalProperties } = rules;
  for (const [key, part] of typeof value === 'object' ? Object.entries(value ?? {}) : []) {
    const own = Array.isArray(value)
      ? items
      : Object.hasOwn(properties, key)
        ? properties[key]
        : additionalProperties;
    if (own === false) return { instancePath: pointer, params: { additionalProperty: key } };
    const fault = own && firstFault(part, own, pointer + toPointer([key]));
    if (fault) return fault;
  }
  return undefined;
}

function firstFault(value: unknown, rules: Rules, pointer = ''): Fault | undefined {
  if (!fits(value, rules) || rules.anyOf?.every((each) => firstFault(value, each)))
    return { instancePath: pointer, params: {} };
  const branch = rules.if && (firstFault(value, rules.if) ? rules.else : rules.then);
  let fault = faultInside(value, rules, pointer);
  for (const each of [...(rules.allOf ?? []), branch]) fault ??= each && firstFault(value, each, pointer);
  return fault;
}

export function validatorOf(rules: Rules): Validator {
  function validate(value: unknown): boolean {
    const fault = firstFault(value, rules);
    validate.errors = fault ? [fault] : [];
    return !fault;
  }
  validate.errors = [] as Fault[];
  return validate;
}
