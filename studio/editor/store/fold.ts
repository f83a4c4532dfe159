// An embedded image is most of a text's length and none of its structure. Folded, it is a short label, so that
// neither a parser nor Monaco walks through it at every step of a drag.
import type { TextRange } from '../../engine/document/problem';

const OPENING = ';base64,';
const DATA = /[A-Za-z0-9+/]*/y;
const DIGIT = /[A-Za-z0-9+/]/;
/** All Latin-1, or the engine would hold the whole text at two bytes a character. */
const LABEL = /«\d+ kB, #\w+»/g;
const SHORTEST_FOLDED = 1000;
/** Tells this page's labels from those of a text that was saved with one in it. */
const PAGE = Math.random().toString(36).slice(2, 5);

/** By label. They stay as long as the page does, since the clipboard or an undo may bring a label back. */
const images = new Map<string, string>();

/** The label of the image that starts here, unless it is too short to fold. */
function labelAt(whole: string, start: number): string | undefined {
  // Comparing with a known image is many times faster than looking for the end of one.
  for (const [label, data] of images) {
    const end = start + data.length;
    if (!DIGIT.test(whole.charAt(end)) && whole.slice(start, end) === data) return label;
  }
  DATA.lastIndex = start;
  const [data] = DATA.exec(whole)!;
  if (data.length < SHORTEST_FOLDED) return undefined;
  const label = `«${Math.ceil(data.length / 1000)} kB, #${PAGE}${images.size}»`;
  images.set(label, data);
  return label;
}

/** Puts back the image of each label, wherever it has been moved or copied to. */
export const unfold = (text: string): string =>
  images.size === 0 ? text : text.replace(LABEL, (label) => images.get(label) ?? label);

/** A text with its images folded, and the way between the offsets of the two. */
class Folded {
  readonly text: string = '';
  /** Each label's place in the folded text, and the length of what it stands for. */
  readonly folds: (TextRange & { hidden: number })[] = [];

  constructor(whole: string) {
    let from = 0;
    for (let at = whole.indexOf(OPENING); at >= 0; at = whole.indexOf(OPENING, Math.max(from, at + 1))) {
      const start = at + OPENING.length;
      const label = labelAt(whole, start);
      if (label === undefined) continue;
      const hidden = images.get(label)!.length;
      this.text += whole.slice(from, start);
      this.folds.push({ offset: this.text.length, length: label.length, hidden });
      this.text += label;
      from = start + hidden;
    }
    this.text += whole.slice(from);
  }

  /** With each label spelt so that it passes for an image. Every offset stays. */
  asBase64(): string {
    return this.folds.reduce(
      (text, { offset, length }) => text.slice(0, offset) + 'A'.repeat(length) + text.slice(offset + length),
      this.text,
    );
  }

  toWhole(offset: number): number {
    return this.folds.reduce(
      (whole, each) => (offset >= each.offset + each.length ? whole + each.hidden - each.length : whole),
      offset,
    );
  }

  /** A place inside an image is at the start of its label. */
  fromWhole(whole: number): number {
    let offset = whole;
    for (const each of this.folds) {
      if (offset < each.offset + each.hidden) return Math.min(offset, each.offset);
      offset -= each.hidden - each.length;
    }
    return offset;
  }
}

let last: [whole: string, folded: Folded] | undefined;

/** Remembers the last, since the store, the reader and the JSON panel all fold each new text. */
export const fold = (whole: string): Folded =>
  (last = last?.[0] === whole ? last : [whole, new Folded(whole)])[1];
