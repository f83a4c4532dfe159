import { parse, type ParseError } from 'jsonc-parser';
import { fold, unfold } from './fold';

let last: { text: string; value: unknown } | undefined;

function unfolded(value: unknown): unknown {
  if (typeof value === 'string') return unfold(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(unfolded);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, unfolded(member)]));
}

function parseWhole(whole: string): unknown {
  const { text, folds } = fold(whole);
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
    if (errors.length > 0) return undefined;
    return folds.length > 0 ? unfolded(value) : value;
  } catch {
    // Nested deeply enough to overflow the stack. The reader reports it.
    return undefined;
  }
}

/** The JSON in a text, whether or not it passes the schema. Undefined if it has a syntax error. */
export function jsonIn(text: string): unknown {
  if (last?.text !== text) last = { text, value: parseWhole(text) };
  return last.value;
}

/** A string, which is kept, or else a comment or a trailing comma. */
const STRING_OR_EXTRA = /("(?:[^"\\]|\\.)*")|\/\/[^\r\n]*|\/\*[^]*?\*\/|,(?=\s*[\]}])|^\uFEFF/g;

/** Has `jsonIn` ready for a text that edits have made of a sound one. The browser's own parser is many times faster. */
export function expectSound(whole: string): void {
  const { text, folds } = fold(whole);
  try {
    const isPlain = !/\/[/*]|,\s*[\]}]|^\uFEFF/.test(text);
    const value: unknown = JSON.parse(isPlain ? text : text.replace(STRING_OR_EXTRA, '$1'));
    last = { text: whole, value: folds.length > 0 ? unfolded(value) : value };
  } catch {
    // Such as a comment after a trailing comma. `jsonIn` reads it.
  }
}

/** The first string under a key, found without parsing, so that it is there in broken text too. */
export function glimpse(text: string, key: string): string | undefined {
  const quoted = `"${key}"`;
  const at = text.indexOf(quoted);
  const literal =
    at < 0 ? null : /^\s*:\s*("(?:[^"\\\n]|\\.)+")/.exec(text.slice(at + quoted.length, at + 1000));
  return literal ? (parse(literal[1]) as string | undefined) : undefined;
}
