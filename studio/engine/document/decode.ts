import { error, warning } from '../finding';
import { LIMITS, tooLarge } from './limits';
import { createLocator, problemAt, problemAtStart, quote, type Problem } from './problem';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  /** Without its byte-order mark. Empty when `problems` holds an error. */
  text: string;
  encoding: Encoding;
  problems: Problem[];
}

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even with no mark. */
function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeAsLatin1(bytes: Uint8Array): Decoded {
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  // Without `stream`, some versions of Node take a short cut that loses the curly quotes, dashes and €.
  const text = new TextDecoder('windows-1252').decode(bytes.subarray(hasMark ? 3 : 0), { stream: true });
  const offset = Math.max(0, text.search(/[^\0-\x7F]/));
  const finding = warning(
    'file/encoding',
    '',
    `The file is not valid UTF-8, so it was read as Latin-1 (Windows-1252), which gives ${quote(text.charAt(offset))} here.`,
    'Check its accented letters, and save it with the UTF-8 encoding.',
  );
  const problems = [problemAt(finding, { offset, length: 1 }, createLocator(text))];
  return { text, encoding: 'windows-1252', problems };
}

/** Turns a file's bytes into text. Only Latin-1 is a guess, and it comes with a warning. */
export function decodeText(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  if (bytes.length > LIMITS.documentBytes)
    return { text: '', encoding, problems: [problemAtStart(tooLarge())] };
  const text = decodeStrictly(bytes, encoding);
  const decoded =
    text === undefined && encoding === 'utf-8' ? decodeAsLatin1(bytes) : { text, encoding, problems: [] };
  if (decoded.text !== undefined && !decoded.text.includes('\0')) return { ...decoded, text: decoded.text };
  const cause = 'The file is not text in UTF-8 or UTF-16: it is binary, damaged, or in another encoding.';
  const finding = error('file/encoding', '', cause, 'Save it as plain text with the UTF-8 encoding.');
  return { text: '', encoding, problems: [problemAtStart(finding)] };
}

/** A plugin's source. UTF-8 keeps its byte-order mark, so that the text has the file's hash. Undefined if it is not text. */
export function decodeSource(bytes: Uint8Array): string | undefined {
  const { text, encoding, problems } = decodeText(bytes);
  if (problems.some(({ severity }) => severity === 'error')) return undefined;
  return encoding === 'utf-8' && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf
    ? `\uFEFF${text}`
    : text;
}
