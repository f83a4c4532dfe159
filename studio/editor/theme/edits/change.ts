// A change to a theme's text: JSON edits, and two more that keep a member's place or its comments.
import { createScanner, findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { applyJsonEdits, type JsonEdit } from '../../../engine/document/edit';
import { splice } from '../../../engine/document/members';
import { toPath } from '../../../engine/document/pointer';

/** `pointer` is a list's. The item at `from` ends up at `to`. */
export interface Move {
  op: 'move';
  pointer: string;
  from: number;
  to: number;
}

/** Gives the member at `pointer` another key. */
export interface Rename {
  op: 'rename';
  pointer: string;
  key: string;
}

export interface Change {
  edits: (JsonEdit | Move | Rename)[];
  /** The layer to select afterwards, or null for none. */
  select?: string | null;
}

/** What lies between two items. The comment on the line of the first is its own, and the rest are the second's. */
interface Gap {
  /** Up to and including the comma, if there is one. */
  joint: string;
  trailing: string;
  space: string;
  leading: string;
}

const LINE_BREAK = /[\r\n]/;

function gapOf(text: string): Gap {
  const scanner = createScanner(text, true);
  scanner.scan();
  const comma = scanner.getTokenOffset() < text.length ? scanner.getPosition() : 0;
  const rest = text.slice(comma);
  const [sameLine] = /^(?:[ \t]*(?:\/\/[^\r\n]*|\/\*[^]*?\*\/))*/.exec(rest)!;
  const trailing = /^[ \t]*[\r\n]/.test(rest.slice(sameLine.length)) ? sameLine : '';
  const [space] = /^\s*/.exec(rest.slice(trailing.length))!;
  return {
    joint: text.slice(0, comma),
    trailing,
    space,
    leading: rest.slice(trailing.length + space.length),
  };
}

const endOf = (node: Node): number => node.offset + node.length;

const nodeAt = (text: string, pointer: string): Node =>
  findNodeAtLocation(
    parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true })!,
    toPath(pointer),
  )!;

function renameKey(text: string, { pointer, key }: Rename): string {
  const [name] = nodeAt(text, pointer).parent!.children!;
  return splice(text, name.offset, endOf(name), JSON.stringify(key));
}

function moveItem(text: string, { pointer, from, to }: Move): string {
  const list = nodeAt(text, pointer);
  const nodes = list.children!;
  const starts = [list.offset + 1, ...nodes.map(endOf)];
  const ends = [...nodes.map(({ offset }) => offset), endOf(list) - 1];
  const gaps = starts.map((start, index) => gapOf(text.slice(start, ends[index])));
  const order = nodes
    .map((_, index) => index)
    .toSpliced(from, 1)
    .toSpliced(to, 0, from);
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

  const items = order.map((item, place) => {
    const { trailing } = gaps[item + 1];
    const { joint, space } = gaps[place + 1];
    // A line comment would swallow whatever followed it on its line.
    const parting = trailing.includes('//') && !LINE_BREAK.test(space) ? eol + space : space;
    return gaps[item].leading + text.slice(ends[item], starts[item + 1]) + joint + trailing + parting;
  });
  const [first, last] = [gaps[0], gaps.at(-1)!];
  const inside = first.trailing + first.space + items.join('') + last.leading;
  return splice(text, starts[0], ends.at(-1)!, inside);
}

export const applyChange = (text: string, { edits }: Change): string =>
  edits.reduce((edited, edit) => {
    if (edit.op === 'move') return moveItem(edited, edit);
    return edit.op === 'rename' ? renameKey(edited, edit) : applyJsonEdits(edited, [edit]);
  }, text);
