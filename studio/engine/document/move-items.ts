// Moves items within or between lists as text, so that each keeps its spelling and its comments.
import { applyJsonEdits, type JsonEdit } from './edit';
import { layoutFor, lineIndent } from './members';
import { parentOf } from './pointer';
import { openSource, type Source } from './source';

const COMMENT = String.raw`\/\/[^\r\n]*|\/\*(?:[^*]|\*(?!\/))*\*\/`;
const TOKENS = new RegExp(String.raw`${COMMENT}|\r\n|[^]`, 'g');
/** The comments that end an item's line, on either side of its comma. */
const TRAILING = new RegExp(
  String.raw`((?:[ \t]*(?:${COMMENT}))*)([ \t]*,)?((?:[ \t]*(?:${COMMENT}))*(?=[ \t]*[\r\n\]]))?`,
  'y',
);

interface Lifted {
  /** The stretch of text that it leaves, with the comma that is in it. */
  from: number;
  to: number;
  comma: string;
  above: string;
  value: string;
  beside: string;
}

/** Where the comments that lead up to an item start. Those that end the line of the item before are not its own. */
function leadStart({ text, rangeOf }: Source, pointer: string, offset: number): number {
  const list = parentOf(pointer);
  const previous = rangeOf(`${list}/${Number(pointer.slice(list.length + 1)) - 1}`);
  const start = previous ? previous.offset + previous.length : rangeOf(list)!.offset + 1;
  const tokens = [...text.slice(start, offset).matchAll(TOKENS)];
  const comma = tokens.findIndex(([token]) => token === ',');
  const lineEnd = tokens.findIndex(([token], index) => index > comma && /^[\r\n]/.test(token));
  const first = tokens.find(([token], index) => index > Math.max(comma, lineEnd) && token[0] === '/');
  return first ? start + first.index : offset;
}

function lift(source: Source, pointer: string): Lifted {
  const { text } = source;
  const { offset, length } = source.rangeOf(pointer)!;
  const from = leadStart(source, pointer, offset);
  TRAILING.lastIndex = offset + length;
  const [, early, comma = '', late = ''] = TRAILING.exec(text)!;
  const [above, value] = [text.slice(from, offset), text.slice(offset, offset + length)];
  return { from, to: TRAILING.lastIndex, comma, above, value, beside: early + late };
}

/**
 * `pointers` are in the order of the text. `list` and `index` name the place of the first once all have been taken
 * out. The comments above an item, and those after it on its line, go with it.
 */
export function moveItems(text: string, pointers: readonly string[], list: string, index: number): string {
  const source = openSource(text);
  const items = pointers.map((pointer) => lift(source, pointer));
  const bare =
    items.map(({ from, comma }, at) => `${text.slice(items[at - 1]?.to ?? 0, from)}0${comma}`).join('') +
    text.slice(items.at(-1)?.to ?? 0);
  let mark = 'moved';
  while (text.includes(mark)) mark += '_';
  const marked = applyJsonEdits(bare, [
    ...pointers.toReversed().map((pointer): JsonEdit => ({ op: 'remove', pointer })),
    ...items.map((_, at): JsonEdit => ({ op: 'insert', pointer: `${list}/${index + at}`, value: mark + at })),
  ]);
  const { eol } = layoutFor(text, undefined);
  return marked.replace(
    new RegExp(String.raw`"${mark}(\d+)"(,?)(?=([\r\n]?))`, 'g'),
    (_, at: string, comma: string, lineEnd: string, offset: number) => {
      const { above, value, beside } = items[Number(at)];
      const isOpen = beside.includes('//') && !lineEnd;
      return above + value + comma + beside + (isOpen ? eol + lineIndent(marked, offset) : '');
    },
  );
}
