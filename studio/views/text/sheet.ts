// Characters on a grid, as plain data.

/** Nothing here may change a character's size or place. */
export interface Style {
  /** A CSS colour. The page lightens or darkens it until it can be read. */
  ink?: string;
  /** Classes of the style sheets. */
  effects?: string;
  /** The `hexKey` of the board's cell that this is. */
  cell?: string;
  /** Shown under a resting pointer. */
  title?: string;
  /** A colour behind it. */
  wash?: string;
}

export interface Span {
  text: string;
  style?: Style;
}

export type Line = readonly Span[];

/** What is written off its edges is lost. */
export class Sheet {
  private readonly rows: ({ glyphs: string[]; styles: (Style | undefined)[] } | undefined)[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    /** The column and the row of its corner, if it is a part of something larger. */
    readonly left = 0,
    readonly top = 0,
  ) {}

  put(column: number, row: number, glyph: string, style?: Style): void {
    column -= this.left;
    row -= this.top;
    if (!(column >= 0 && column < this.width && row >= 0 && row < this.height)) return;
    const { glyphs, styles } = (this.rows[row] ??= { glyphs: [], styles: [] });
    while (glyphs.length < column) styles[glyphs.push(' ') - 1] = undefined;
    glyphs[column] = glyph;
    styles[column] = style;
  }

  write(column: number, row: number, text: string, style?: Style): void {
    for (const glyph of text) this.put(column++, row, glyph, style);
  }

  /** Neighbours that share a style object are one span. */
  lines(): Line[] {
    return Array.from({ length: this.height }, (_, row) => {
      const spans: Span[] = [];
      const { glyphs = [], styles = [] } = this.rows[row] ?? {};
      for (let start = 0, end = 0; start < glyphs.length; start = end) {
        while (end < glyphs.length && styles[end] === styles[start]) end++;
        spans.push({ text: glyphs.slice(start, end).join(''), style: styles[start] });
      }
      return spans;
    });
  }
}

export const textOf = (line: Line): string => line.map(({ text }) => text).join('');

/** With no blank lines at either end, no spaces at the ends of lines, and no indent that all lines share. */
export function plainText(lines: readonly Line[]): string {
  const texts = lines.map((line) => textOf(line).trimEnd());
  const indent = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
  return texts
    .map((text) => text.slice(indent))
    .join('\n')
    .replace(/^\n+|\n+$/g, '');
}
