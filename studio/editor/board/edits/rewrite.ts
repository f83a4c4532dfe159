// Writes a changed board into its text with one parse. `applyJsonEdits` parses once for each value, and a stroke
// can change a thousand rows and two thousand names.
import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { BoardDocument } from '../../../engine/board/document';
import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import { formatValue } from '../../../engine/document/format';
import { insertMember, layoutFor, lineIndent, splice } from '../../../engine/document/members';
import { isObject, toPointer } from '../../../engine/document/pointer';

const treeOf = (text: string): Node =>
  parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true })!;
const endOf = ({ offset, length }: Node): number => offset + length;
const isEqual = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** `before` is the value of `text`. What is the same in `after` keeps its spelling and its comments. */
function rewritten(text: string, before: object, after: object): string {
  /** In the order of the text. */
  const splices: [from: number, to: number, written: string][] = [];
  const keyEdits: JsonEdit[] = [];
  const layout = layoutFor(text, undefined);
  const write = (value: unknown, node: Node): string =>
    formatValue(value, layout, lineIndent(text, node.offset));

  function changeList(items: Node[], old: unknown[], now: unknown[]): void {
    const shorter = Math.min(old.length, now.length);
    let tail = 0;
    while (tail < shorter && isEqual(old.at(-1 - tail), now.at(-1 - tail))) tail++;
    const paired = shorter - tail;
    for (let at = 0; at < paired; at++) change(items[at], old[at], now[at]);
    const last = items.at(-1)!;
    const indent = lineIndent(text, last.offset);
    const isOnOwnLine = /[\r\n]/.test(text[last.offset - indent.length - 1]);
    const comma = isOnOwnLine ? `,${layout.eol}${indent}` : ', ';
    const added = now.slice(paired, now.length - tail).map((value) => write(value, last));
    if (tail > 0)
      splices.push([
        items[paired].offset,
        items[old.length - tail].offset,
        added.map((each) => each + comma).join(''),
      ]);
    else splices.push([endOf(items[paired - 1]), endOf(last), added.map((each) => comma + each).join('')]);
  }

  /** An item of a list has no `path`: it is written afresh if its keys change. */
  function change(node: Node, old: unknown, now: unknown, path?: string[]): void {
    if (isEqual(old, now)) return;
    if (Array.isArray(old) && Array.isArray(now) && old.length > 0 && now.length > 0)
      return changeList(node.children!, old, now);
    if (!isObject(old) || !isObject(now) || !(path || isEqual(Object.keys(old), Object.keys(now))))
      return void splices.push([node.offset, endOf(node), write(now, node)]);
    for (const [{ value: key }, member] of node.children!.map(({ children }) => children!))
      if (now[key] !== undefined) change(member, old[key], now[key], path && [...path, key]);
    for (const key of new Set([...Object.keys(old), ...Object.keys(now)]))
      if (path && (old[key] === undefined) !== (now[key] === undefined))
        keyEdits.push({ op: 'set', pointer: toPointer([...path, key]), value: now[key] });
  }

  change(treeOf(text), before, after, []);
  let [edited, at] = ['', 0];
  for (const [from, to, written] of splices) [edited, at] = [edited + text.slice(at, from) + written, to];
  return applyJsonEdits(edited + text.slice(at), keyEdits);
}

/** The keys that are written after `grid`. */
const AFTER_GRID = ['settings', 'position', 'notation', 'moves', 'record', 'goal'];

/** As `rewritten`, and a board's first `grid` gets a line for each row. */
export function rewrittenBoard(text: string, before: BoardDocument, after: BoardDocument): string {
  if (before.grid || !after.grid) return rewritten(text, before, after);
  const edited = rewritten(text, before, { ...after, grid: undefined });
  const root = treeOf(edited);
  const later = root.children!.findIndex(({ children }) => AFTER_GRID.includes(children![0].value));
  const marked = insertMember(edited, root, later < 0 ? root.children!.length : later, 0, 'grid');
  const mark = findNodeAtLocation(treeOf(marked), ['grid'])!;
  const layout = { ...layoutFor(text, undefined), breaks: 'all' } as const;
  return splice(
    marked,
    mark.offset,
    endOf(mark),
    formatValue(after.grid, layout, lineIndent(marked, mark.offset)),
  );
}
