// Schemas as the tables of a reference page.
import type { JsonSchema } from '../studio/engine/registry/document-schema';

const FORMS: Record<string, string> = {
  colors: 'colours',
  point: '`[x, y]`',
  path: 'a list of `[x, y]`',
  seed: 'a whole number',
};

export const code = (text: unknown): string => `\`${text}\``;

export const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');

export function valuesOf({
  enum: choices,
  minimum,
  maximum,
  unit,
  type,
  items,
  control,
}: JsonSchema): string {
  if (choices) return choices.map(code).join(', ');
  if (control && FORMS[control]) return FORMS[control];
  const amount = `${minimum} to ${maximum}${unit ? ` ${unit}` : ''}`;
  if (minimum !== undefined) return control === 'range' ? `${amount}, or \`[low, high]\`` : amount;
  if (items) return items.enum ? `a list of ${valuesOf(items)}` : 'a list';
  if (type === 'boolean') return '`true`, `false`';
  return type === 'object' ? 'an object' : 'text';
}

export function keyRows({ properties = {}, required = [] }: JsonSchema, prefix = ''): string[][] {
  return Object.entries(properties).map(([key, schema]) => [
    code(prefix + key),
    valuesOf(schema),
    required.includes(key)
      ? 'required'
      : schema.default === undefined
        ? ''
        : code(JSON.stringify(schema.default)),
    schema.description ?? '',
  ]);
}

export const keyTable = (rows: string[][]): string => table(['key', 'values', 'default', 'meaning'], rows);
