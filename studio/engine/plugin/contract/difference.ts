// Compares what a plugin gave on two occasions.
import { shown } from '../rules';

export interface Difference {
  /** Such as `[3].points[0]`. Empty when the two differ as wholes. */
  path: string;
  first: unknown;
  second: unknown;
}

const isHolder = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isList = (value: object): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);
const opened = (value: unknown): unknown =>
  value instanceof Map || value instanceof Set ? [...value] : value;

/** Deeper than any data: it stops a state that holds itself. */
const DEEPEST = 40;

export function differenceOf(one: unknown, other: unknown, depth = 0): Difference | undefined {
  if (one === other || Object.is(one, other) || depth > DEEPEST) return undefined;
  const [first, second] = [opened(one), opened(other)];
  if (!isHolder(first) || !isHolder(second)) return { path: '', first, second };
  if (isList(first) && isList(second)) {
    if (first.length !== second.length)
      return { path: '.length', first: first.length, second: second.length };
    for (let at = 0; at < first.length; at++) {
      const inner = differenceOf(first[at], second[at], depth + 1);
      if (inner) return { ...inner, path: `[${at}]${inner.path}` };
    }
    return undefined;
  }
  for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
    const inner = differenceOf(first[key], second[key], depth + 1);
    if (inner) return { ...inner, path: `.${key}${inner.path}` };
  }
  return undefined;
}

export const rounded = (value: number): number => Number(value.toPrecision(6));

/** Such as `player.vy was -800, and then -830`. */
export function describeDifference({ path, first, second }: Difference): string {
  const areApart =
    typeof first === 'number' && typeof second === 'number' && rounded(first) !== rounded(second);
  const [was, then] = areApart ? [rounded(first), rounded(second)] : [first, second];
  return `${path.replace(/^\./, '') || 'it'} was ${shown(was)}, and then ${shown(then)}`;
}

/** A copy that the plugin cannot change. Unlike `structuredClone`, it lets a function by. */
export function copyOf<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (!isHolder(value)) return value;
  if (Array.isArray(value) && !value.some(isHolder)) return value.slice() as Value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (ArrayBuffer.isView(value)) return structuredClone(value);
  const source = opened(value) as Record<string, unknown>;
  const copy = (Array.isArray(source) ? Array(source.length) : {}) as Record<string, unknown>;
  copies.set(value, copy);
  for (const key of Object.keys(source)) copy[key] = copyOf(source[key], copies);
  return copy as Value;
}
