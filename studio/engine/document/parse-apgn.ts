// Splits an APGN file into games, and each into its tags, moves and result. It knows no rules.
import { error, hasError, warning, type Finding } from '../finding';
import { LIMITS } from './limits';
import { quote, type TextRange } from './problem';

export interface Token extends TextRange {
  text: string;
}

export interface Remark {
  finding: Finding;
  at: TextRange;
}

export interface WrittenGame {
  /** Its first tag, or else its first move. */
  start: TextRange;
  /** By name. Those of the format are in its own case. */
  tags: Map<string, Token>;
  /** Each with the last move number that was written before it. */
  moves: (Token & { number?: number })[];
  result?: Token;
  remarks: Remark[];
}

const DECIDING_TAGS = ['Variant', 'Position', 'Notation', 'Result'];
const KNOWN_TAGS = new Map(
  DECIDING_TAGS.concat(
    'Event Date Black White SetUp Termination Plies Source BlackElo WhiteElo TimeControl Annotator'.split(
      ' ',
    ),
  ).map((name) => [name.toLowerCase(), name]),
);

const MOST_REMARKS = 20;

const TAG_LINE = /^[ \t\uFEFF]{0,80}\[[ \t]*\p{L}[\p{L}\d_-]*[ \t]+["“]/mu;
const TAG = /\[\s*(\p{L}[\p{L}\d_-]{0,99})\s*"((?:[^"\\\r\n]|\\.){0,4000})"\s*\]/uy;
/** With quotes inside it that are not escaped, or curly ones round it. */
const LOOSE_TAG = /\[\s*(\p{L}[\p{L}\d_-]{0,99})\s*["“](.{0,4000}?)["”] ?\]/uy;
/** Older editors end a file with Ctrl-Z, and joining files leaves byte-order marks between games. */
// eslint-disable-next-line no-control-regex
const SPACE = /[\s,\u001A\u200B]+/y;
const LINE_COMMENT = /;.*|^%.*/my;
const PLAIN_COMMENT = /\{[^{}]*\}/y;
const ASIDE_MARK = new RegExp(`[{}()]|${TAG_LINE.source}`, 'gmu');
const RESULT = /(?:1 ?[-–—] ?0|0 ?[-–—] ?1|(?:1\/2|½) ?[-–—] ?(?:1\/2|½)|\*)(?![\w/])/y;
const MOVE_NUMBER = /\d{1,6}(?:[.…]+|(?!\S))/y;
const ANNOTATION = /[.…]+|\$\d+|[!?+#]+/y;
const WORD = /.[^\s,;[{(!?+#$*]*/suy;
const LOOKS_LIKE_A_MOVE = /^(?:[a-i]\d-?){2,3}$/i;

export const looksLikeApgn = (text: string): boolean => TAG_LINE.test(text);

/** As the format spells it. Undefined if it is no result. */
export function resultOf(written: string): string | undefined {
  const plain = written.replace(/\s/g, '').replace(/[–—]/g, '-').replaceAll('½', '1/2');
  return ['1-0', '0-1', '1/2-1/2', '*'].find((result) => result === plain);
}

class ApgnParser {
  private readonly games: WrittenGame[] = [];
  private at = 0;
  /** What is said of text above the first game goes with that game. */
  private game: WrittenGame = { start: { offset: 0, length: 0 }, tags: new Map(), moves: [], remarks: [] };
  private part: 'before' | 'tags' | 'moves' | 'after' = 'before';
  private number: number | undefined;
  private followsBlankLine = false;

  constructor(private readonly text: string) {}

  parse(): WrittenGame[] {
    while (this.at < this.text.length && this.games.length <= LIMITS.games) {
      const space = this.take(SPACE);
      this.followsBlankLine = /\n[^\n]*\n|\r[^\r\n]*\r/.test(space?.text ?? '');
      const next = this.text[this.at];
      if (next === undefined || this.take(LINE_COMMENT) || this.take(PLAIN_COMMENT)) continue;
      if (next === '[') this.tag();
      else if (next === '{' || (next === '(' && this.part === 'moves')) this.aside(next);
      else this.word();
    }
    return this.games;
  }

  private take(pattern: RegExp): (Token & { groups: string[] }) | undefined {
    const offset = (pattern.lastIndex = this.at);
    const [text, ...groups] = pattern.exec(this.text) ?? [];
    if (text === undefined) return undefined;
    this.at += text.length;
    return { text, groups, offset, length: text.length };
  }

  private remark(finding: Finding, at: TextRange): void {
    const { remarks } = this.game;
    const alike = remarks.filter((each) => each.finding.severity === finding.severity);
    if (alike.length < MOST_REMARKS) remarks.push({ finding, at });
  }

  private refuse(at: TextRange, cause: string, fix: string): void {
    this.remark(error('import/bad-game', '', cause, fix), at);
  }

  private leaveOut(at: TextRange, cause: string, fix: string): void {
    if (!this.game.remarks.some(({ finding }) => finding.fix === fix))
      this.remark(warning('import/left-out', '', cause, fix), at);
  }

  private begin({ offset, length }: TextRange, part: 'tags' | 'moves'): void {
    const remarks = this.part === 'before' ? this.game.remarks : [];
    this.games.push((this.game = { start: { offset, length }, tags: new Map(), moves: [], remarks }));
    [this.part, this.number] = [part, undefined];
  }

  /** A game may have no moves at all, and tags may be double-spaced, so a blank line alone does not tell. */
  private startsGame(name: string): boolean {
    if (this.part !== 'tags') return true;
    const { tags, remarks } = this.game;
    const isSpoilt = hasError(remarks.map(({ finding }) => finding));
    return this.followsBlankLine && (tags.has(name) || tags.size === 0 || (isSpoilt && name === 'Event'));
  }

  private tag(): void {
    const tag = this.take(TAG) ?? this.take(LOOSE_TAG);
    if (!tag) {
      const line = this.take(/.+/y)!;
      // Among moves, a stray bracket is no reason to think that another game has begun.
      if (this.part !== 'tags' && (this.part !== 'moves' || this.followsBlankLine)) this.begin(line, 'tags');
      return this.refuse(
        line,
        `${quote(line.text)} is not a tag.`,
        'Write it on one line, as [Name "value"].',
      );
    }
    const name = KNOWN_TAGS.get(tag.groups[0].toLowerCase()) ?? tag.groups[0];
    const text = tag.groups[1].replace(/\\(["\\])/g, '$1');
    if (this.startsGame(name)) this.begin(tag, 'tags');
    const earlier = this.game.tags.get(name);
    if (!earlier) this.game.tags.set(name, { text, offset: tag.offset, length: tag.length });
    else if (earlier.text !== text) {
      const cause = `The tag ${name} is given twice, as ${quote(earlier.text)} and as ${quote(text)}.`;
      if (DECIDING_TAGS.includes(name)) this.refuse(tag, cause, 'Remove one.');
      else this.leaveOut(tag, cause, `The first ${name} was kept: remove the other.`);
    }
  }

  /** Skips a comment or a variation. One that is never closed spoils its own game, and ends at the next. */
  private aside(opening: '{' | '('): void {
    const start = { offset: this.at, length: 1 };
    let [depth, isComment] = [0, false];
    ASIDE_MARK.lastIndex = this.at;
    do {
      const mark = ASIDE_MARK.exec(this.text);
      if (!mark || mark[0].length > 1) {
        this.at = mark?.index ?? this.text.length;
        const [what, closing] = opening === '{' ? ['comment', '}'] : ['variation', ')'];
        if (this.part === 'tags') this.part = 'moves';
        const report = this.part === 'moves' ? this.refuse : this.leaveOut;
        return report.call(this, start, `This ${what} is never closed.`, `End it with "${closing}".`);
      }
      if ('{}'.includes(mark[0])) isComment = mark[0] === '{';
      else if (!isComment) depth += mark[0] === '(' ? 1 : -1;
    } while (isComment || depth > 0);
    this.at = ASIDE_MARK.lastIndex;
    if (opening === '(')
      this.leaveOut(
        start,
        'A board holds one line of play, so variations were dropped.',
        'Keep the file for them.',
      );
  }

  private word(): void {
    const isOutside = this.part === 'before' || this.part === 'after';
    if (isOutside) return this.strayLine();
    this.part = 'moves';
    const result = this.take(RESULT);
    if (result) {
      [this.game.result, this.part] = [{ ...result, text: resultOf(result.text)! }, 'after'];
      return;
    }
    const number = this.take(MOVE_NUMBER);
    if (number) this.number = parseInt(number.text);
    else if (!this.take(ANNOTATION)) {
      const { text, offset, length } = this.take(WORD)!;
      this.game.moves.push({ text, offset, length, number: this.number });
    }
  }

  /** Titles, rulers and signatures are dropped. Moves never are. */
  private strayLine(): void {
    const line = this.take(/[^[{\r\n]+/y)!;
    const words = line.text.split(/[\s.…]+/);
    if (!words.some((word) => LOOKS_LIKE_A_MOVE.test(word)))
      return this.leaveOut(
        line,
        `${quote(line.text)} is outside any game.`,
        'Put it in {braces}, or remove it.',
      );
    if (this.part === 'before' || words[0] === '1') this.begin(line, 'moves');
    else this.refuse(line, 'There are moves after the result.', 'Put the result after the last move.');
    [this.at, this.part] = [line.offset, 'moves'];
  }
}

/** Never throws. A fault spoils only the game that it is in. It stops one game past the limit. */
export const parseApgn = (text: string): WrittenGame[] => new ApgnParser(text).parse();
