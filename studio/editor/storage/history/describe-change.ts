import { isObject } from '../../../engine/document/pointer';
import { jsonIn } from '../../store/syntax';
import { strings } from '../strings';

const MOST_PARTS = 4;

/** What an edit changed, by the document's own top-level keys. */
export function describeChange(beforeText: string, afterText: string): string {
  const words = strings.history;
  const [before, after] = [jsonIn(beforeText), jsonIn(afterText)];
  if (!isObject(after)) return words.broken;
  const was = isObject(before) ? before : {};
  const parts = Object.keys({ ...after, ...was }).flatMap((key) => {
    const [from, to] = [was[key], after[key]];
    if (JSON.stringify(from) === JSON.stringify(to)) return [];
    const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : 0);
    const grown = lengthOf(to) - lengthOf(from);
    return grown === 0 ? key : words[grown > 0 ? 'added' : 'removed'](key, Math.abs(grown));
  });
  if (parts.length === 0) return words.layoutOnly;
  return words.changed(parts.length > MOST_PARTS ? [...parts.slice(0, MOST_PARTS), '…'] : parts);
}
