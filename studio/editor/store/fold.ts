// An embedded image is most of a text's length and none of its structure. Folded, it is a short label, so that
// neither a parser nor Monaco walks through it at every step of a drag.
import type { TextRange } from '../../engine/document/problem';

const OPENING = ';base64,';
const DATA = /[A-Za-z0-9+/=]*/y;
const LABEL = /‹\d+ kB, #\w+›/g;
const SHORTEST_FOLDED = 1000;
/** Tells this page's labels from those of a text that was saved with one in it. */
const PAGE = Math.random().toString(36).slice(2, 5);

const labels = new Map<string, string>();
const images = new Map<string, string>();

function labelFor(data: string): string {
  let label = labels.get(data);
  if (label === undefined) {
    label = `‹${Math.ceil(data.length / 1000)} kB, #${PAGE}${labels.size}›`;
    labels.set(data, label);
    images.set(label, data);
  }
  return label;
}

/** Puts back the image of each label, wherever it has been moved or copied to. */
export const unfold = (text: string): string =>
  images.size === 0 ? text : text.replace(LABEL, (label) => images.get(label) ?? label);

/** A text with its images folded, and the way between the offsets of the two. */
export class Folded {
  readonly text: string = '';
  /** Each label's place in the folded text, and the length of what it stands for. */
  readonly folds: (TextRange & { hidden: number })[] = [];

  constructor(whole: string) {
    let from = 0;
    for (let at = whole.indexOf(OPENING); at >= 0; at = whole.indexOf(OPENING, DATA.lastIndex)) {
      const start = (DATA.lastIndex = at + OPENING.length);
      DATA.test(whole);
      const hidden = DATA.lastIndex - start;
      if (hidden < SHORTEST_FOLDED) continue;
      const label = labelFor(whole.slice(start, DATA.lastIndex));
      this.text += whole.slice(from, start);
      this.folds.push({ offset: this.text.length, length: label.length, hidden });
      this.text += label;
      from = DATA.lastIndex;
    }
    this.text += whole.slice(from);
  }

  toWhole(offset: number): number {
    return this.folds.reduce(
      (whole, fold) => (offset >= fold.offset + fold.length ? whole + fold.hidden - fold.length : whole),
      offset,
    );
  }

  /** A place inside an image is at the start of its label. */
  fromWhole(whole: number): number {
    let offset = whole;
    for (const fold of this.folds) {
      if (offset < fold.offset + fold.hidden) return Math.min(offset, fold.offset);
      offset -= fold.hidden - fold.length;
    }
    return offset;
  }
}
