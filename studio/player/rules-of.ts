import type { Rules } from './conform';

const PLAIN = new Set([
  ...['type', 'const', 'enum', 'minimum', 'maximum', 'maxLength', 'pattern', 'minItems', 'maxItems'],
  ...['uniqueItems', 'required', 'dependencies', 'minProperties', 'maxProperties'],
]);
const NESTED = new Set(['items', 'additionalProperties', 'propertyNames', 'if', 'then', 'else']);
const WORDS = new Set([
  ...['$schema', 'title', 'description', 'default', 'enumDescriptions', 'unit', 'control'],
  ...['patternErrorMessage', 'allowComments', 'allowTrailingCommas'],
]);

const inner = (schema: object | false): Rules | false => schema && rulesOf(schema);

function ruleOf(keyword: string, value: never): unknown {
  if (PLAIN.has(keyword)) return value;
  if (NESTED.has(keyword)) return inner(value);
  if (keyword === 'allOf' || keyword === 'anyOf') return (value as object[]).map(rulesOf);
  if (keyword === 'properties')
    return Object.fromEntries(Object.entries<object>(value).map(([key, each]) => [key, inner(each)]));
  throw new Error(`The player cannot check "${keyword}": teach it to studio/player/conform.ts.`);
}

/** A schema without its words. Throws on a keyword that a validator would pass over. */
export const rulesOf = (schema: object): Rules =>
  Object.fromEntries(
    Object.entries(schema)
      .filter(([keyword]) => !WORDS.has(keyword))
      .map(([keyword, value]) => [keyword, ruleOf(keyword, value as never)]),
  );
