// Reads the pieces of JSON with comments, and knows what people and word processors put in their place.
import { error, type Finding } from '../finding';
import { LIMITS, tooManyProblems } from './limits';
import { toPointer } from './pointer';
import { quote, type TextRange } from './problem';

export interface Slip extends TextRange {
  finding: Finding;
  /** How many more there are like it, for a habit that is reported once. */
  repeats: number;
}

/** Thrown where the rest of the text cannot be read without guessing. */
export class Stop {}

const BLANK = /[ \t\r\n]+|\/\/[^\r\n]*/y;
const ODD_SPACE = /[^\S \t\r\n]+|[\u200B-\u200F\u2060\u00AD]+/y;
const HASH_COMMENT = /#[^\r\n]*/y;
const STRING_STOP = /["\\\r\n]/g;
const AFTER_STRING = /[ \t]*(?:[:,}\]\r\n]|\/[/*]|$)/y;
const CURLY_STRING = /["“”„«‘’][^\r\n]{0,2000}?["“”»‘’](?=\s*(?:[:,}\]]|\/[/*]|$)|[ \t]*[\r\n])/y;
const SINGLE_STRING = /['`][^\r\n]{0,2000}?['`](?=\s*(?:[:,}\]]|\/[/*]|$)|[ \t]*[\r\n])/y;

export class Scanner {
  at: number;
  readonly slips: Slip[] = [];
  /** Where in the document the scanner is. */
  readonly path: (string | number)[] = [];
  private readonly habits = new Map<string, Slip>();

  constructor(readonly text: string) {
    this.at = text.startsWith('\uFEFF') ? 1 : 0;
  }

  /** The text that a sticky pattern matches at `from`, or the empty string. */
  peek(pattern: RegExp, from = this.at): string {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? this.text.slice(from, pattern.lastIndex) : '';
  }

  note(code: string, offset: number, length: number, cause: string, fix: string): void {
    if (this.slips.length >= LIMITS.problems) this.stopWith(tooManyProblems(), offset, 0);
    this.slips.push({ finding: error(code, toPointer(this.path), cause, fix), offset, length, repeats: 0 });
  }

  /** A slip that tends to run through a whole file is one problem, with a count. */
  noteHabit(code: string, offset: number, length: number, cause: string, fix: string): void {
    const first = this.habits.get(code);
    if (first) return void first.repeats++;
    this.note(code, offset, length, cause, fix);
    this.habits.set(code, this.slips[this.slips.length - 1]);
  }

  stopWith(finding: Finding, offset: number, length: number): never {
    this.slips.push({ finding, offset, length, repeats: 0 });
    throw new Stop();
  }

  stop(code: string, cause: string, fix: string, offset = this.at, length = 1): never {
    this.stopWith(error(code, toPointer(this.path), cause, fix), offset, length);
  }

  /** Moves past spaces and comments, and gives the next character, or the empty string at the end. */
  next(): string {
    for (;;) {
      const char = this.text.charAt(this.at);
      if (char > '/' ? char <= '~' : char === '"' || char === ',' || char === '') return char;
      const skipped = this.peek(BLANK).length || this.blockComment() || this.strayBlank();
      if (skipped === 0) return char;
      this.at += skipped;
    }
  }

  /** Reads a string in quotes of any kind, if one starts here. */
  string(): string | undefined {
    const { text, at } = this;
    if (text[at] !== '"') return this.misquoted();
    const end = this.closingQuote();
    const isClosed = text[end] === '"';
    const written = text.slice(at, isClosed ? end + 1 : end);
    const fitsHere = isClosed && (end + 1 === text.length || this.peek(AFTER_STRING, end + 1) !== '');
    if (!fitsHere && end < text.length && /[“”]\s*(?:[:,}\]]|$)/.test(written)) {
      const mended = this.misquoted();
      if (mended !== undefined) return mended;
    }
    if (!isClosed) {
      if (text.slice(end).trim() === '') this.truncated('a string');
      const fix = 'Close it with ", and write a line break inside it as \\n.';
      this.stop('json/unclosed-string', 'This string is not closed on its line.', fix, at, written.length);
    }
    this.at = end + 1;
    return this.unescape(written, at);
  }

  truncated(inside: string): never {
    const cause = `The file ends inside ${inside}: it is cut short, or something is not closed.`;
    const end = this.text.trimEnd().length;
    this.stop('json/truncated', cause, 'Restore the end of the file, or close what is open.', end - 1);
  }

  private closingQuote(): number {
    STRING_STOP.lastIndex = this.at + 1;
    while (STRING_STOP.test(this.text)) {
      const found = STRING_STOP.lastIndex - 1;
      if (this.text[found] !== '\\') return found;
      if (!/[\r\n]/.test(this.text.charAt(found + 1))) STRING_STOP.lastIndex++;
    }
    return this.text.length;
  }

  private unescape(written: string, offset: number): string {
    try {
      return JSON.parse(written);
    } catch {
      const escapes = written.replace(/\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/g, (good) =>
        ' '.repeat(good.length),
      );
      const index = escapes.search(/[^ -[\]-\uFFFF]/);
      const [cause, fix] =
        written[index] === '\\'
          ? ['This backslash starts no escape that JSON knows.', 'Write \\\\ for a backslash.']
          : [
              `This string holds a raw control character, ${quote(written[index])}.`,
              'Remove it, or escape it.',
            ];
      this.note('json/bad-escape', offset + index, 1, cause, fix);
      return written.slice(1, -1);
    }
  }

  private misquoted(): string | undefined {
    const curly = this.peek(CURLY_STRING);
    const written = curly || this.peek(SINGLE_STRING);
    if (written === '') return undefined;
    const [code, cause] = curly
      ? ['json/curly-quotes', 'This is in curly quotes, as a word processor or a chat program writes them.']
      : ['json/single-quotes', 'This is in single quotes, which JSON does not have.'];
    this.noteHabit(code, this.at, written.length, cause, 'Use straight double quotes: ".');
    this.at += written.length;
    return written.slice(1, -1);
  }

  private blockComment(): number {
    if (!this.text.startsWith('/*', this.at)) return 0;
    const end = this.text.indexOf('*/', this.at + 2);
    if (end < 0)
      this.stop('json/unclosed-comment', 'This comment is never closed.', 'End it with */.', this.at, 2);
    return end + 2 - this.at;
  }

  private strayBlank(): number {
    const comment = this.peek(HASH_COMMENT);
    if (comment) {
      const cause = 'A comment cannot start with #.';
      this.noteHabit('json/hash-comment', this.at, comment.length, cause, 'Start it with //.');
      return comment.length;
    }
    const space = this.peek(ODD_SPACE);
    if (space) {
      const code = space.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      const name = /[\u00A0\u202F]/.test(space[0]) ? 'a non-breaking space' : 'an invisible character';
      const cause = `There is ${name} (U+${code}) here, as text copied from a page often has.`;
      this.noteHabit('json/odd-space', this.at, space.length, cause, 'Replace it with a plain space.');
    }
    return space.length;
  }
}
