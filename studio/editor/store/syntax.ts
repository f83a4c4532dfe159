import { parse, type ParseError } from 'jsonc-parser';

let last: { text: string; value: unknown } | undefined;

function parseWhole(text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? value : undefined;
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
