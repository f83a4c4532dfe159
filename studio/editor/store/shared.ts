import { isObject } from '../../engine/document/pointer';

/** `next`, made of the objects of `before` wherever the two are equal, so that a view can tell what has changed. */
export function shared<Value>(before: unknown, next: Value): Value {
  const areLists = Array.isArray(before) && Array.isArray(next);
  if (before === next || !(areLists || (isObject(before) && isObject(next))))
    return before === next ? (before as Value) : next;
  const old = before as Record<string, unknown>;
  const oldKeys = Object.keys(old);
  const members = Object.entries(next as object).map(
    ([key, member]) => [key, shared(old[key], member)] as const,
  );
  const isEqual =
    members.length === oldKeys.length &&
    members.every(([key, member], index) => key === oldKeys[index] && member === old[key]);
  if (isEqual) return before as Value;
  return (areLists ? members.map(([, member]) => member) : Object.fromEntries(members)) as Value;
}
