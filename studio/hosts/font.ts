// Text as outlines. Two hosts never draw the same text alike, but they fill the same outline alike.
import type { Font, Glyph, PathCommand } from 'opentype.js';
import { quote } from '../engine/document/problem';
import type { Outliner } from '../engine/theme/paint/host';

export const FONT_SUBSETS = ['latin', 'latin-ext', 'greek', 'cyrillic', 'vietnamese'] as const;

const CURVE_STEPS = 8;

/** The font has only lines and quadratic curves. */
function flatten(commands: readonly PathCommand[]): number[][] {
  const rings: number[][] = [];
  for (const command of commands) {
    if (command.type === 'M') rings.push([]);
    if (command.type === 'Z') continue;
    const ring = rings.at(-1)!;
    const [x, y] = ring.slice(-2);
    for (let step = 1; command.type === 'Q' && step < CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const along = (from: number, by: number, to: number): number =>
        (1 - t) * (1 - t) * from + 2 * t * (1 - t) * by + t * t * to;
      ring.push(along(x, command.x1, command.x), along(y, command.y1, command.y));
    }
    ring.push(command.x, command.y);
  }
  return rings;
}

/** `files` are those of `FONT_SUBSETS`. The outliner throws for a character that none of them has. */
export function createOutliner(
  opentype: { parse(file: ArrayBuffer): Font },
  files: readonly ArrayBuffer[],
): Outliner {
  const fonts = files.map((file) => opentype.parse(file));
  return (text) => {
    const rings: number[][] = [];
    let width = 0;
    let last: { font: Font; glyph: Glyph } | undefined;
    for (const character of text.normalize('NFC').replace(/\s/g, ' ')) {
      const font = fonts.find((each) => each.charToGlyphIndex(character) > 0);
      if (!font) throw new Error(`the bundled font has no ${quote(character)}`);
      const glyph = font.charToGlyph(character);
      if (last?.font === font) width += font.getKerningValue(last.glyph, glyph) / font.unitsPerEm;
      const pen = width;
      const outline = flatten(glyph.path.commands);
      rings.push(
        ...outline.map((ring) =>
          ring.map((units, at) => (at % 2 ? -units / font.unitsPerEm : pen + units / font.unitsPerEm)),
        ),
      );
      width += (glyph.advanceWidth ?? 0) / font.unitsPerEm;
      last = { font, glyph };
    }
    return { rings, width };
  };
}
