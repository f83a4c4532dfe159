// The small rules that the checks of a plugin are made of. valibot uses no eval, so they run in the sandbox too.
import * as v from 'valibot';
import { quote } from '../document/problem';

/** Further than any window or texture, and small enough to draw. */
export const FARTHEST = 1e7;

export const isMeasure = (value: unknown): value is number =>
  typeof value === 'number' && value >= -FARTHEST && value <= FARTHEST;

export const measure = v.custom<number>(isMeasure, 'a number from -10,000,000 to 10,000,000');
export const finite = v.custom<number>(Number.isFinite, 'a number');
export const between = (low: number, high: number): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => typeof value === 'number' && value >= low && value <= high,
    high === Infinity ? `a number, ${low} or more` : `a number from ${low} to ${high}`,
  );
export const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= low && (value as number) <= high,
    `a whole number from ${low} to ${high}`,
  );
export const share = between(0, 1);
export const flag = v.boolean('true or false');
export const action = v.function('a function');

export const text = (most = 2000): v.GenericSchema<string> =>
  v.custom<string>(
    (value) => typeof value === 'string' && value.length <= most,
    `a string of at most ${most.toLocaleString('en')} characters`,
  );

export const matching = (pattern: RegExp, wanted: string): v.GenericSchema<string> =>
  v.custom<string>((value) => typeof value === 'string' && pattern.test(value), wanted);

export const oneOf = <const Choice extends string>(...choices: Choice[]): v.GenericSchema<Choice> =>
  v.picklist(choices, choices.map(quote).join(' or '));

/** Its length is looked at first, so that a million items are refused at once. */
export const list = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(
    v.custom<Item[]>(
      (value) => Array.isArray(value) && value.length <= most,
      `a list of at most ${most.toLocaleString('en')}`,
    ),
    v.array(item),
  );

export const table = <Item>(
  key: v.GenericSchema<string>,
  item: v.GenericSchema<Item>,
  most: number,
): v.GenericSchema<Record<string, Item>> =>
  v.pipe(
    v.custom<Record<string, Item>>(
      (value) =>
        typeof value === 'object' &&
        value !== null &&
        !Array.isArray(value) &&
        Object.keys(value).length <= most,
      `an object of at most ${most} keys`,
    ),
    v.record(key, item),
  );

function isJson(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || ['string', 'boolean', 'undefined'].includes(typeof value)) return true;
  if (typeof value !== 'object' || depth === 0) return false;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain && Object.values(value).every((item) => isJson(item, depth - 1));
}

export const json = v.custom<unknown>((value) => isJson(value, 32), 'plain JSON, with no NaN');

export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${value.length.toLocaleString('en')}`;
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Such as `shapes[3].x is NaN, where a number is wanted`. `root` is what the value is called. */
export function phraseOf({ path, input, message, expected, type }: v.GenericIssue, root: string): string {
  const keys = (path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`,
  );
  const place = `${root}${keys.join('')}`.replace(/^\./, '').replace(/[\p{Cc}\p{Cf}]/gu, '?');
  const isKey = path?.at(-1)?.origin === 'key' && type.endsWith('object');
  if (isKey) return `${place} ${expected === 'never' ? 'is not a key that it takes' : 'is missing'}`;
  const wanted = message.startsWith('Invalid') ? (expected ?? '').replace(/^Object$/, 'an object') : message;
  return `${place || 'it'} is ${shown(input)}, where ${wanted} is wanted`;
}

export type FlawFinder = (value: unknown) => string | undefined;

export const flawFinder =
  (schema: v.GenericSchema, root: string): FlawFinder =>
  (value) => {
    const { issues } = v.safeParse(schema, value, { abortEarly: true });
    return issues && phraseOf(issues[0], root);
  };
