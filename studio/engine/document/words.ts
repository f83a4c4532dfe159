// Values that are not in quotes or brackets: numbers, `true`, `false`, `null`, and what is written in their place.
import { quote } from './problem';
import type { Scanner } from './scanner';

export interface Word {
  value: unknown;
  /** False when the value only stands in for one that could not be read. */
  isSure: boolean;
}

const WORD = /(?!<{7}|={7}|>{7}|\|{7})[^,:[\]{}"“”\r\n/#\u200B-\u200F\u2060\u00AD]+/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const AFTER_DECIMAL_COMMA = /(?:,\d+)+(?:\.\d+)?(?![\w.]*\s*:)/y;
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const UNREAD: Word = { value: null, isSure: false };

function decimalComma(scanner: Scanner, whole: string, fraction: string): Word {
  const written = whole + fraction;
  const offset = scanner.at - whole.length;
  scanner.at += fraction.length;
  const [pointed, joined] = [written.replace(',', '.'), written.replaceAll(',', '')];
  const maybeThousands = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(written) || !NUMBER.test(pointed);
  const isSure = !maybeThousands && Number.isFinite(Number(pointed));
  const cause = `${quote(written)} has a decimal comma${isSure ? '' : ', or a comma between thousands'}.`;
  const fix = isSure
    ? `Write it with a point: ${pointed}.`
    : `Write decimals with a point, and thousands with nothing between: ${quote(joined).slice(1, -1)}.`;
  scanner.note('json/decimal-comma', offset, written.length, cause, fix);
  return isSure ? { value: Number(pointed), isSure } : UNREAD;
}

function numberFix(word: string): string {
  const digits = /^([+-]?\d{0,15}\.?\d{0,15}) ?(?:px|s|;)?$/.exec(word.replace(/^[−–—]/, '-'));
  const meant = Number(digits?.[1]);
  return Number.isFinite(meant)
    ? `Write ${meant}.`
    : 'Write digits only, with a point for decimals and no unit, such as -12.5.';
}

/** Reads the word at the scanner, if there is one. In a list, `1,5` is two numbers and no decimal comma. */
export function readWord(scanner: Scanner, isMember: boolean): Word | undefined {
  const offset = scanner.at;
  const word = scanner.peek(WORD).trimEnd();
  if (word === '') return undefined;
  scanner.at += word.length;
  if (LITERALS.has(word)) return { value: LITERALS.get(word), isSure: true };
  const note = (code: string, cause: string, fix: string): void =>
    scanner.note(code, offset, word.length, cause, fix);

  const fraction = isMember && /^-?\d+$/.test(word) ? scanner.peek(AFTER_DECIMAL_COMMA) : '';
  if (fraction) return decimalComma(scanner, word, fraction);
  if (NUMBER.test(word)) {
    const value = Number(word);
    if (Number.isFinite(value)) return { value, isSure: true };
    note('json/bad-number', `${quote(word)} is too large to be a finite number.`, 'Write a smaller one.');
    return UNREAD;
  }
  // Half of a word at the very end is the cut, and no slip of its own.
  if (scanner.next() === '' && scanner.path.length > 0) return UNREAD;
  scanner.at = offset + word.length;

  const lower = word.toLowerCase();
  if (LITERALS.has(lower)) {
    note('json/bad-word', `${word} is in the wrong case.`, `Write ${lower}.`);
    return { value: LITERALS.get(lower), isSure: true };
  }
  if (/^[-+−–—.\d]|^(NaN|Infinity)$/.test(word))
    note('json/bad-number', `${quote(word)} is not a number as JSON writes it.`, numberFix(word));
  else
    note(
      'json/bad-word',
      `${quote(word)} is not a JSON value.`,
      'Put text in double quotes, or write true or false.',
    );
  return UNREAD;
}
