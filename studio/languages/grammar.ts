export interface Grammar {
  /** With exactly `digits` decimals, if given. */
  number(value: number, digits?: number): string;
  percent(share: number): string;
  /** The form that goes with `count`. In French, 0 takes the singular. */
  plural(count: number, one: string, other: string): string;
  /** The number, then its form. */
  counted(count: number, one: string, other: string): string;
  list(items: readonly string[]): string;
  date(time: number | Date, options?: Intl.DateTimeFormatOptions): string;
}

export function grammarOf(locale: string): Grammar {
  const rules = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  const percents = new Intl.NumberFormat(locale, { style: 'percent' });
  // Kept, since a clock is written on every frame.
  const formats = new Map<number | undefined, Intl.NumberFormat>();
  const number: Grammar['number'] = (value, digits) => {
    if (!formats.has(digits))
      formats.set(
        digits,
        new Intl.NumberFormat(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
      );
    return formats.get(digits)!.format(value);
  };
  const plural: Grammar['plural'] = (count, one, other) => (rules.select(count) === 'one' ? one : other);
  return {
    number,
    percent: (share) => percents.format(share),
    plural,
    counted: (count, one, other) => `${number(count)} ${plural(count, one, other)}`,
    list: (items) => lists.format(items),
    date: (time, options = { dateStyle: 'medium', timeStyle: 'short' }) =>
      new Intl.DateTimeFormat(locale, options).format(time),
  };
}
