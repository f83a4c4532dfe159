// Text as outlines, so that an image does not depend on the fonts of the machine that made it.
import type { Rect } from '../../../engine/maths/geometry';
import type { Outliner } from '../../../engine/theme/paint/host';
import { fill, type Pen } from '../../../views/canvas/pen';

export const LINE_HEIGHT = 1.14;

export interface Paragraph {
  lines: string[];
  size: number;
}

export class Lettering {
  constructor(private readonly outline: Outliner) {}

  /** Without the symbols that the font lacks, such as emoji. Empty if it lacks a letter. */
  drawable(text: string): string {
    const characters = [...text.normalize('NFC')];
    const lacking = characters.filter((character) => !this.has(character));
    if (lacking.some((character) => /\p{L}/u.test(character))) return '';
    return characters
      .filter((character) => !lacking.includes(character))
      .join('')
      .replace(/ +/g, ' ')
      .trim();
  }

  /** At the first of `sizes` at which it fits with no word broken. Failing that at the last, cut short if need be. */
  fit(text: string, width: number, mostLines: number, sizes: readonly number[]): Paragraph {
    const words = text.split(' ');
    const fits = (size: number): boolean =>
      words.every((word) => this.outline(word).width * size <= width) &&
      this.wrap(text, width / size, mostLines).length <= mostLines;
    const size = sizes.find(fits) ?? sizes.at(-1)!;
    const lines = this.wrap(text, width / size, mostLines);
    if (lines.length > mostLines)
      lines.splice(mostLines - 1, 2, `${lines[mostLines - 1].replace(/.?.$/, '')}…`);
    return { lines, size };
  }

  paint(pen: Pen, { lines, size }: Paragraph, { x, y }: Pick<Rect, 'x' | 'y'>, ink: string): void {
    pen.beginPath();
    lines.forEach((line, row) => {
      const baseline = y + size * (0.92 + row * LINE_HEIGHT);
      for (const ring of this.outline(line).rings) {
        pen.moveTo(x + ring[0] * size, baseline + ring[1] * size);
        for (let at = 2; at < ring.length; at += 2)
          pen.lineTo(x + ring[at] * size, baseline + ring[at + 1] * size);
        pen.closePath();
      }
    });
    fill(pen, ink);
  }

  private has(character: string): boolean {
    try {
      return Boolean(this.outline(character));
    } catch {
      return false;
    }
  }

  /** `width` is in ems. It stops at one line too many. */
  private wrap(text: string, width: number, mostLines: number): string[] {
    const lines: string[] = [];
    for (let rest = text; rest && lines.length <= mostLines;) {
      let length = 1;
      while (length < rest.length && this.outline(rest.slice(0, length + 1)).width <= width) length++;
      const space = length < rest.length ? rest.lastIndexOf(' ', length) : -1;
      const end = space > 0 ? space : length;
      lines.push(rest.slice(0, end));
      rest = rest.slice(end).trimStart();
    }
    return lines;
  }
}
