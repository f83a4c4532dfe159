import type { Finding } from '../finding';

/** A stretch of text, in UTF-16 code units. */
export interface TextRange {
  offset: number;
  length: number;
}

/** A finding with its place in the text. Lines and columns are counted from 1. */
export interface Problem extends Finding, TextRange {
  /** The cause, then the fix. */
  message: string;
  line: number;
  column: number;
}

export const LINE_END = /\r\n|\r|\n/g;

/** The verdict on a document that could not be read whole: `undecided` if all it lacks is on our side. */
export const verdictWithout = (problems: readonly Finding[]): 'rejected' | 'undecided' =>
  problems.some(({ severity, code }) => severity === 'error' && !code.startsWith('plugin/'))
    ? 'rejected'
    : 'undecided';

export const inTextOrder = (problems: readonly Problem[]): Problem[] =>
  [...problems].sort((a, b) => a.offset - b.offset);

export type Locator = (offset: number) => { line: number; column: number };

/** Finds line starts only as far as it is asked, so that a refusal near the top of a huge file is quick. */
export function createLocator(text: string): Locator {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0];
  const lineEnd = new RegExp(LINE_END);
  let scanned = false;
  return (offset) => {
    while (!scanned && starts[starts.length - 1] <= offset) {
      if (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
      else scanned = true;
    }
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - starts[low]) + 1 };
  };
}

export function problemAt(finding: Finding, { offset, length }: TextRange, locate: Locator): Problem {
  const { code, severity, pointer, cause, fix } = finding;
  const message = `${cause} ${fix}`;
  return { code, severity, pointer, ...locate(offset), message, cause, fix, offset, length };
}

/** For what concerns a whole file or link. */
export const problemAtStart = (finding: Finding): Problem =>
  problemAt(finding, { offset: 0, length: 0 }, createLocator(''));

const LONGEST_QUOTE = 40;

/** A user's text as a message shows it: quoted, short, and with nothing in it that a terminal would obey. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(short).replace(
    /[\p{Cc}\p{Cf}\u00A0\u2028\u2029]/gu,
    (hidden) => `\\u${hidden.codePointAt(0)!.toString(16).padStart(4, '0')}`,
  );
}
