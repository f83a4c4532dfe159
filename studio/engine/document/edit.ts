// Small changes to a document's text, which leave its comments, key order, line ends and layout as they are.
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { Excerpts } from './excerpts';
import { formatValue } from './format';
import { insertMember, layoutFor, lineIndent, removeMember, splice } from './members';
import { isObject, toPath } from './pointer';

/**
 * `set` replaces a value or adds a key, with any parents that are missing. `insert` puts an item before the
 * one at its index, or last at `-`. `remove` does nothing if there is nothing there.
 */
export type JsonEdit =
  { op: 'set' | 'insert'; pointer: string; value: unknown } | { op: 'remove'; pointer: string };

/** Where a new key goes among those that are there. Any other, such as a mechanic's, goes last. */
const KEY_ORDER = [
  ...[
    '$schema',
    'kind',
    'version',
    'id',
    'name',
    'brief',
    'author',
    'license',
    'remixedFrom',
    'tier',
    'theme',
  ],
  ...['reference', 'scroll', 'window', 'startScheme', 'floor', 'levers', 'physics', 'designedFor'],
  ...['start', 'steps'],
  ...['segments', 'goalOn', 'goal', 'extras', 'witness', 'rect', 'x', 'up', 'catch', 'rise', 'gap', 'w', 'h'],
  ...['ax', 'ay', 'ox', 'oy', 'aw', 'ah', 'ow', 'oh'],
];

const rankOf = (key: string): number => (KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : Infinity);

const isIndex = (key: string): boolean => /^(0|[1-9]\d*|-)$/.test(key);

const keysOf = (object: Node): string[] => object.children!.map((member) => member.children![0].value);

/** Where `key` is among a container's members. Past the last one, or -1, if it is not there. */
function indexIn(container: Node, key: string): number {
  if (container.type === 'object') return keysOf(container).lastIndexOf(key);
  if (container.type !== 'array' || !isIndex(key)) return -1;
  return key === '-' ? container.children!.length : Number(key);
}

function childOf(container: Node, key: string): Node | undefined {
  const member = container.children?.[indexIn(container, key)];
  return member?.type === 'property' ? member.children![1] : member;
}

function parse(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) throw new SyntaxError('The text cannot be edited until it is valid JSON.');
  return root;
}

const wrapIn = (path: readonly string[], value: unknown): unknown =>
  path.reduceRight((inner, key) => (key === '0' || key === '-' ? [inner] : { [key]: inner }), value);

function replace(text: string, node: Node, path: readonly string[], value: unknown): string {
  if (!node.children && node.value === value) return text;
  const setEach = (edited: string, [key, member]: [string, unknown]): string =>
    applyAt(edited, member === undefined ? 'remove' : 'set', [...path, key], member);
  // Member by member, so that what is unchanged keeps its spelling and its comments.
  if (node.type === 'object' && isObject(value)) {
    const dropped = keysOf(node).filter((key) => !Object.hasOwn(value, key));
    const gone = dropped.map((key): [string, unknown] => [key, undefined]);
    return [...Object.entries(value), ...gone].reduce(setEach, text);
  }
  if (node.type === 'array' && Array.isArray(value) && value.length === node.children!.length)
    return Object.entries(value).reduce(setEach, text);
  const container = node.parent?.type === 'property' ? node.parent.parent : node.parent;
  const written = formatValue(value, layoutFor(text, container), lineIndent(text, node.offset));
  return splice(text, node.offset, node.offset + node.length, written);
}

function add(text: string, container: Node, key: string, value: unknown): string {
  if (container.type === 'object') {
    const later = keysOf(container).findIndex((other) => rankOf(other) > rankOf(key));
    return insertMember(text, container, later < 0 ? container.children!.length : later, value, key);
  }
  const index = indexIn(container, key);
  if (index < 0 || index > container.children!.length)
    throw new RangeError(`A list of ${container.children!.length} has no place "${key}".`);
  return insertMember(text, container, index, value);
}

function applyAt(text: string, op: JsonEdit['op'], path: readonly string[], value: unknown): string {
  let node = parse(text);
  for (const [depth, key] of path.entries()) {
    const child = childOf(node, key);
    const rest = path.slice(depth + 1);
    if (op === 'remove') {
      if (!child) return text;
      if (rest.length === 0) return removeMember(text, node, indexIn(node, key));
    } else if (!node.children) {
      // Such as `"motion": true`, when one of its parameters is set.
      return replace(text, node, path.slice(0, depth), wrapIn(path.slice(depth), value));
    } else if (!child || (op === 'insert' && rest.length === 0 && node.type === 'array'))
      return add(text, node, key, wrapIn(rest, value));
    node = child!;
  }
  if (op === 'remove') throw new RangeError('The whole document cannot be removed.');
  return replace(text, node, path, value);
}

function applyOne(text: string, edit: JsonEdit, path = toPath(edit.pointer)): string {
  const value = edit.op === 'remove' ? undefined : edit.value;
  return applyAt(text, value === undefined ? 'remove' : edit.op, path, value);
}

/** A shorter list is parsed again as fast as it is cut up. */
const LONG_LIST = 16;

/** The pointer of the innermost list that an edit may be in. */
const listOf = ({ pointer }: JsonEdit): string | undefined =>
  /^(.*)\/(?:0|[1-9]\d*|-)(?:\/|$)/.exec(pointer)?.[1];

/** A drag edits the same text on every frame. */
let lastWhole: { text: string; root: Node } | undefined;

/** Edits in one long list take one parse of the whole text between them, and not one each. */
function applyInList(text: string, list: string, edits: readonly JsonEdit[]): string {
  const path = toPath(list);
  if (lastWhole?.text !== text) lastWhole = { text, root: parse(text) };
  const node = path.reduce<Node | undefined>((parent, key) => parent && childOf(parent, key), lastWhole.root);
  if (node?.type !== 'array' || node.children!.length + edits.length < LONG_LIST)
    return edits.reduce((edited, edit) => applyOne(edited, edit), text);
  const excerpts = new Excerpts(text, node, parse);
  for (const edit of edits) {
    const [key, ...rest] = toPath(edit.pointer).slice(path.length);
    excerpts.edit(key === '-' ? excerpts.length : Number(key), (excerpt, index) =>
      applyOne(excerpt, edit, [String(index), ...rest]),
    );
  }
  return excerpts.text;
}

/** Each pointer refers to the text as the edits before it left it. Throws if the text is not valid JSON. */
export function applyJsonEdits(text: string, edits: readonly JsonEdit[]): string {
  let edited = text;
  for (let from = 0, to = 1; from < edits.length; from = to++) {
    const list = listOf(edits[from]);
    while (list !== undefined && to < edits.length && listOf(edits[to]) === list) to++;
    const isWorthCutting = list !== undefined && (to - from > 1 || lastWhole?.text === edited);
    edited = isWorthCutting
      ? applyInList(edited, list, edits.slice(from, to))
      : applyOne(edited, edits[from]);
  }
  return edited;
}
