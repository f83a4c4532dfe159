import { isObject } from './pointer';

/** How JSON is laid out. An edit takes it from the text around it. */
export interface Layout {
  eol: string;
  /** One level of indentation. */
  unit: string;
  /** After a colon or a comma. */
  space: string;
  /** Inside the braces of a one-line object. */
  pad: string;
  /** `lists`: a line for each object in a list. `all`: a line for each key too. `none`: one line. */
  breaks: 'lists' | 'all' | 'none';
}

export const HOUSE_LAYOUT: Layout = { eol: '\n', unit: '  ', space: ' ', pad: ' ', breaks: 'lists' };

const membersOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, member]) => member !== undefined);

const holdsListOfObjects = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.some(isObject)
    : isObject(value) && Object.values(value).some(holdsListOfObjects);

function write(value: unknown, layout: Layout, indent: string, broken: boolean): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const { eol, unit, space, pad } = layout;
  const inner = broken ? indent + unit : indent;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((item) => formatValue(item, layout, inner))
    : membersOf(value).map(
        ([key, item]) => `${JSON.stringify(key)}:${space}${formatValue(item, layout, inner)}`,
      );
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return open + close;
  if (broken) return `${open}${eol}${inner}${parts.join(`,${eol}${inner}`)}${eol}${indent}${close}`;
  const inside = isList ? '' : pad;
  return `${open}${inside}${parts.join(`,${space}`)}${inside}${close}`;
}

/** A value as it is written on a line that starts with `indent`. */
export function formatValue(value: unknown, layout: Layout = HOUSE_LAYOUT, indent = ''): string {
  const broken = layout.breaks === 'all' || (layout.breaks === 'lists' && holdsListOfObjects(value));
  return write(value, layout, indent, broken);
}

const MOVES_IN_A_LINE = 10;
const LONGEST_INLINE = 90;

/** A board's rows, tags and the parts of a long position have a line each, and its moves a line for every few. */
function boardMember(key: string, value: unknown): string {
  const { unit } = HOUSE_LAYOUT;
  const inline = formatValue(value, HOUSE_LAYOUT, unit);
  const isLong = key === 'position' && inline.length > LONGEST_INLINE;
  if (key === 'grid' || key === 'record' || isLong) return write(value, HOUSE_LAYOUT, unit, true);
  if (key !== 'moves' || !Array.isArray(value) || value.length <= MOVES_IN_A_LINE) return inline;
  const lines = Array.from({ length: Math.ceil(value.length / MOVES_IN_A_LINE) }, (_, line) =>
    write(value.slice(line * MOVES_IN_A_LINE, (line + 1) * MOVES_IN_A_LINE), HOUSE_LAYOUT, '', false),
  );
  return `[\n${lines.map((line) => unit + unit + line.slice(1, -1)).join(',\n')}\n${unit}]`;
}

function formatBoard(board: object): string {
  const lines = membersOf(board).map(
    ([key, value]) => `${HOUSE_LAYOUT.unit}${JSON.stringify(key)}: ${boardMember(key, value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** A whole file: a line for each top-level key, and one for each step, extra and input. */
export const formatDocument = (value: unknown): string =>
  isObject(value) && value.kind === 'board'
    ? formatBoard(value)
    : `${write(value, HOUSE_LAYOUT, '', true)}\n`;
