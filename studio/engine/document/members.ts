// Adds or removes one member of an object or a list, in the manner of its neighbours.
import type { Node } from 'jsonc-parser';
import { formatValue, HOUSE_LAYOUT, type Layout } from './format';
import { isObject } from './pointer';

const TRIVIA = /(?:\s+|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;
const COMMENTS_ON_THE_LINE = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*(?:[ \t]+(?=[\r\n]))?/y;
const SPACES = /[ \t]*/y;
const BLANK_TO_LINE_END = /[ \t]*(?:\r\n|\r|\n)/y;

export const splice = (text: string, from: number, to: number, inserted = ''): string =>
  text.slice(0, from) + inserted + text.slice(to);

/** Where `pattern` ends when matched at `offset`, or `offset` if it does not match. */
function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

const endOf = (node: Node): number => node.offset + node.length;

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

export function lineIndent(text: string, offset: number): string {
  const start = lineStart(text, offset);
  return text.slice(start, skip(SPACES, text, start));
}

const startsLine = (text: string, { offset }: Node): boolean =>
  skip(SPACES, text, lineStart(text, offset)) === offset;

const spansLines = (text: string, node: Node): boolean => /[\r\n]/.test(text.slice(node.offset, endOf(node)));

function commaAfter(text: string, member: Node): number | undefined {
  const next = skip(TRIVIA, text, endOf(member));
  return text[next] === ',' ? next : undefined;
}

const valueOf = (member: Node): Node => (member.type === 'property' ? member.children![1] : member);

/** The layout for a value in `container`, after the object nearest to the member at `index`. */
export function layoutFor(text: string, container: Node | undefined, index = 0): Layout {
  const members = container?.children ?? [];
  const byNearness = [...members.slice(0, index).reverse(), ...members.slice(index)].map(valueOf);
  const sibling = byNearness.find((node) => node.type === 'object' && node.children!.length > 0);
  const model = sibling ?? (container?.type === 'object' && members.length > 0 ? container : undefined);
  const layout: Layout = {
    ...HOUSE_LAYOUT,
    eol: /\r\n|\r|\n/.exec(text)?.[0] ?? HOUSE_LAYOUT.eol,
    unit: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? HOUSE_LAYOUT.unit,
  };
  if (model) {
    const [first] = model.children!;
    if (/\S/.test(text[first.colonOffset! + 1])) layout.space = '';
    if (first.offset === model.offset + 1) layout.pad = '';
  }
  const holdsOnlyScalars = sibling?.children!.every((member) => !valueOf(member).children);
  if (members.length > 0 && !members.some((member) => startsLine(text, member))) layout.breaks = 'none';
  else if (holdsOnlyScalars && startsLine(text, sibling!.children![0])) layout.breaks = 'all';
  return layout;
}

function insertFirst(text: string, container: Node, value: unknown, key?: string): string {
  const outer = container.parent?.type === 'property' ? container.parent.parent : container.parent;
  const layout = layoutFor(text, outer);
  const indent = lineIndent(text, container.offset);
  const whole = formatValue(key === undefined ? [value] : { [key]: value }, layout, indent);
  const inside = text.slice(container.offset + 1, endOf(container) - 1);
  if (inside.trim() === '') return splice(text, container.offset, endOf(container), whole);
  return splice(text, container.offset + 1, container.offset + 1, whole.slice(1, -1).trimEnd());
}

/** Puts `value` before the member at `index`, or last. A member of an object has a `key`. */
export function insertMember(
  text: string,
  container: Node,
  index: number,
  value: unknown,
  key?: string,
): string {
  const members = container.children!;
  if (members.length === 0) return insertFirst(text, container, value, key);
  const [before, after]: (Node | undefined)[] = [members[index - 1], members[index]];
  const neighbour = (after ?? before)!;
  const layout = layoutFor(text, container, index);
  const indent = lineIndent(text, neighbour.offset);
  const onOwnLine = startsLine(text, neighbour);
  if (!onOwnLine && !(isObject(value) && spansLines(text, neighbour))) layout.breaks = 'none';
  const label = key === undefined ? '' : `${JSON.stringify(key)}:${layout.space}`;
  const written = label + formatValue(value, layout, indent);

  if (!onOwnLine) {
    return after
      ? splice(text, after.offset, after.offset, `${written},${layout.space}`)
      : splice(text, endOf(neighbour), endOf(neighbour), `,${layout.space}${written}`);
  }
  const comma = before && commaAfter(text, before);
  const previousEnd = comma !== undefined ? comma + 1 : before ? endOf(before) : container.offset + 1;
  const at = skip(COMMENTS_ON_THE_LINE, text, previousEnd);
  const needsComma = after !== undefined || comma !== undefined;
  const edited = splice(text, at, at, `${layout.eol}${indent}${written}${needsComma ? ',' : ''}`);
  return needsComma ? edited : splice(edited, previousEnd, previousEnd, ',');
}

/** Comments inside the member go with it. Those beside it stay. */
export function removeMember(text: string, container: Node, index: number): string {
  const members = container.children!;
  const member = members[index];
  const comma = commaAfter(text, member);
  let edited = comma === undefined ? text : splice(text, comma, comma + 1);

  let [from, to] = [member.offset, endOf(member)];
  const nextLine = skip(BLANK_TO_LINE_END, edited, to);
  if (!startsLine(text, member) && (nextLine > to || index === members.length - 1))
    while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  else if (nextLine > to) [from, to] = [lineStart(text, from), nextLine];
  else to = skip(SPACES, edited, to);
  edited = splice(edited, from, to);

  if (members.length === 1) {
    const closer = endOf(container) - 1 - (text.length - edited.length);
    const isBlank = edited.slice(container.offset + 1, closer).trim() === '';
    return isBlank ? splice(edited, container.offset + 1, closer) : edited;
  }
  const earlierComma = comma === undefined ? commaAfter(text, members[index - 1]) : undefined;
  return earlierComma === undefined ? edited : splice(edited, earlierComma, earlierComma + 1);
}
