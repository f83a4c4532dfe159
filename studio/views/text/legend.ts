import type { Line, Style } from './sheet';

export interface LegendEntry {
  glyph: string;
  title: string;
  style: Style;
}

/** A line for each entry. The page lays them side by side. */
export const legendLines = (entries: readonly LegendEntry[]): Line[] =>
  entries.map(({ glyph, title, style }) => [{ text: glyph, style }, { text: ` ${title}` }]);

const WIDEST_LINE = 72;
const GAP = '   ';

/** Entries side by side, wrapped between one and the next. */
export function legendText(entries: readonly LegendEntry[]): string {
  const lines: string[] = [];
  for (const { glyph, title } of entries) {
    const [text, last] = [`${glyph} ${title}`, lines.at(-1)];
    if (last && (last + GAP + text).length <= WIDEST_LINE) lines[lines.length - 1] = last + GAP + text;
    else lines.push(text);
  }
  return lines.join('\n');
}
