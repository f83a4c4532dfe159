const CONTEXT = 2;
const LONGEST_LINE = 400;
const MOST_PLAIN_LINES = 300;

export type Row = { number: number; text: string; isChanged: boolean } | { folded: number };

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

const cut = (line: string): string => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

export function plainRows(text: string): Row[] {
  const lines = linesOf(text);
  const rows = lines
    .slice(0, MOST_PLAIN_LINES)
    .map((line, at) => ({ number: at + 1, text: cut(line), isChanged: false }));
  return lines.length > rows.length ? [...rows, { folded: lines.length - rows.length }] : rows;
}

/** The lines of `text`, with those that `other` lacks marked, and long stretches of the rest folded away. */
export function rowsAgainst(text: string, other: string): Row[] {
  const [lines, others] = [linesOf(text), linesOf(other)];
  const shorter = Math.min(lines.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shorter && lines[head] === others[head]) head++;
  while (tail < shorter - head && lines.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const shared = new Set(others.slice(head, others.length - tail));
  const changed = lines.map((line, at) => at >= head && at < lines.length - tail && !shared.has(line));
  // Each side shows where the two part, and what stands at the place of the other's changes.
  const differs = (at: number): boolean =>
    changed[at] || at === head || (lines.length === others.length && lines[at] !== others[at]);

  const rows: Row[] = [];
  lines.forEach((line, at) => {
    const last = rows.at(-1);
    const near = Array.from({ length: 2 * CONTEXT + 1 }, (_, step) => at - CONTEXT + step);
    if (near.some(differs)) rows.push({ number: at + 1, text: cut(line), isChanged: changed[at] });
    else if (last && 'folded' in last) last.folded++;
    else rows.push({ folded: 1 });
  });
  return rows;
}
