import type { Node } from 'jsonc-parser';
import { layoutFor, lineIndent } from './members';

/** Cuts `text` where each of a list's items starts: what comes before the first, and then a piece for each. */
function cut(text: string, { children }: Node, from: number, to: number): [string, string[]] {
  const starts = [...children!.map(({ offset }) => offset), to];
  return [text.slice(from, starts[0]), starts.slice(1).map((end, index) => text.slice(starts[index], end))];
}

/** A long list's text in pieces, so that an edit costs as much as an item and its neighbours, whatever the length. */
export class Excerpts {
  private readonly before: string;
  private readonly after: string;
  /** Starts each excerpt, to give it the line ends and the indentation of the whole. */
  private readonly preamble: string;
  /** From the opening bracket to the first item. */
  private opening: string;
  /** Each runs up to the next item. The last holds the closing bracket. */
  private readonly pieces: string[];

  constructor(
    text: string,
    list: Node,
    private readonly parse: (text: string) => Node,
  ) {
    const end = list.offset + list.length;
    const { eol, unit } = layoutFor(text, undefined);
    [this.before, this.after] = [text.slice(0, list.offset), text.slice(end)];
    this.preamble = `/*${eol}${unit}"*/${eol}${lineIndent(text, list.offset)}`;
    [this.opening, this.pieces] = cut(text, list, list.offset, end);
  }

  get length(): number {
    return this.pieces.length;
  }

  get text(): string {
    return this.before + this.opening + this.pieces.join('') + this.after;
  }

  /** `change` gets a short list as a document of its own, and the index there of the item at `index`. */
  edit(index: number, change: (excerpt: string, index: number) => string): void {
    const { pieces, preamble } = this;
    const from = Math.max(0, Math.min(index, pieces.length) - 1);
    const to = Math.min(pieces.length, index + 2);
    const lead = pieces[from - 1];
    const opening = from === 0 ? this.opening : `[${lead.slice(lead.trimEnd().length)}`;
    const closing = to < pieces.length ? ']' : '';
    const changed = change(preamble + opening + pieces.slice(from, to).join('') + closing, index - from);
    const [opened, made] = cut(
      changed,
      this.parse(changed),
      preamble.length,
      changed.length - closing.length,
    );
    if (from === 0) this.opening = opened;
    pieces.splice(from, to - from, ...made);
  }
}
