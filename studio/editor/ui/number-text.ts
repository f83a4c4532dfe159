/** Reads a typed number, with a point or a decimal comma. `1,000` could be either of two, and is refused. */
export function parseNumber(typed: string): number | undefined {
  const text = typed.trim().replace('−', '-');
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text) || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
    return undefined;
  const value = Number(text.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** Adds without the dust of binary fractions: 0.1 and 0.2 make 0.3. */
export const addExactly = (value: number, step: number): number => Number((value + step).toFixed(10));
