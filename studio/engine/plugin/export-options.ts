// Checks what a user chose against the options that an exporter declares.
import { quote } from '../document/problem';
import type { ExportOptions } from '../registry/exporter';

type Option = ExportOptions[string];

/** What an option takes, such as "a whole number from 1 to 4096". */
export function wantedBy(option: Option): string {
  if (option.type === 'boolean') return 'true or false';
  if (option.type === 'string') {
    if (option.enum) return `one of ${option.enum.join(', ')}`;
    return option.maxLength === undefined ? 'text' : `text of up to ${option.maxLength} characters`;
  }
  const from = option.minimum === undefined ? '' : ` from ${option.minimum}`;
  const to = option.maximum === undefined ? '' : ` ${from ? 'to' : 'up to'} ${option.maximum}`;
  return `${option.type === 'integer' ? 'a whole number' : 'a number'}${from}${to}`;
}

function fits(option: Option, value: unknown): boolean {
  if (option.type === 'boolean') return typeof value === 'boolean';
  if (option.type === 'string')
    return (
      typeof value === 'string' &&
      value.length <= (option.maxLength ?? Infinity) &&
      (option.enum?.includes(value) ?? true)
    );
  const { type, minimum = -Infinity, maximum = Infinity } = option;
  const isNumber = type === 'integer' ? Number.isInteger : Number.isFinite;
  return typeof value === 'number' && isNumber(value) && value >= minimum && value <= maximum;
}

/** The cause and the fix of the first value that is wrong. */
export function optionsFault(
  declared: ExportOptions = {},
  chosen: Readonly<Record<string, unknown>> = {},
): string | undefined {
  const known = Object.keys(declared);
  for (const [key, value] of Object.entries(chosen)) {
    if (!known.includes(key))
      return `This format has no option ${quote(key)}. ${known.length > 0 ? `Its options are ${known.join(', ')}.` : 'Leave it out.'}`;
    if (value !== undefined && !fits(declared[key], value))
      return `The option ${quote(key)} cannot be ${quote(String(value))}. Use ${wantedBy(declared[key])}.`;
  }
  return undefined;
}

/** Values as a command line writes them. One that is not of its option's type stays text, for `optionsFault`. */
export function optionsFromText(
  declared: ExportOptions = {},
  written: Readonly<Record<string, string>>,
): Record<string, unknown> {
  function valueOf(key: string, text: string): unknown {
    const type = Object.hasOwn(declared, key) ? declared[key].type : 'string';
    if (type === 'boolean') return text === 'true' || (text === 'false' ? false : text);
    return type !== 'string' && /^-?\d*\.?\d+$/.test(text) ? Number(text) : text;
  }
  return Object.fromEntries(Object.entries(written).map(([key, text]) => [key, valueOf(key, text)]));
}
