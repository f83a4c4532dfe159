// A fragment is `pp`, the format (1 digit), the body's length (4), its CRC-32 (6), and the body, all in base 62.
// The body is deflated JSON, `{ "document": …, "library": […], "plugins": […] }`: the library is the themes and skins
// that it needs, and each plugin is a `name`, with a `url` and a `hash` if it is published. A tester's link also has a
// `run`, which a release from before those passes over.
import { error, type Finding } from '../finding';
import { isAddress } from '../plugin/address';
import type { PluginAddress } from '../plugin/module';
import { digitsToNumber, numberToDigits } from './base62';
import { pastLimit, tooLargeForLink } from './limits';
import { isObject } from './pointer';

export interface LinkContents {
  value: unknown;
  library: unknown[];
  /** Of those of its plugins that are published. */
  addresses?: PluginAddress[];
  /** A tester's, on the level. */
  run?: unknown;
}

type Refused = { finding: Finding };

export type DecodedLink = LinkContents | { finding: Finding };

const MAGIC = 'pp';
const PREFIX = `${MAGIC}1`;
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 6;
const BODY_START = PREFIX.length + LENGTH_DIGITS + CHECKSUM_DIGITS;

function checksumOf(body: string): string {
  let crc = ~0;
  for (let at = 0; at < body.length; at++) {
    crc ^= body.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return numberToDigits(~crc >>> 0, CHECKSUM_DIGITS);
}

export const fragmentAround = (body: string): string =>
  PREFIX + numberToDigits(body.length, LENGTH_DIGITS) + checksumOf(body) + body;

/** How long a fragment says that it is, if enough of it is there to say. */
export function fragmentLength(start: string): number | undefined {
  const digits = start.slice(PREFIX.length, PREFIX.length + LENGTH_DIGITS);
  return digits.length < LENGTH_DIGITS ? undefined : BODY_START + digitsToNumber(digits);
}

const refuse = (code: string, cause: string, fix: string): Refused => ({
  finding: error(code, '', cause, fix),
});

const ASK_AGAIN = 'Copy the whole link again, or ask for it to be sent again.';

const incomplete = (detail: string): Refused =>
  refuse('link/incomplete', `The link is incomplete: it was cut short${detail}.`, ASK_AGAIN);

const altered = (detail: string): Refused =>
  refuse('link/altered', `The link was altered or damaged: ${detail}.`, ASK_AGAIN);

export const notUnpacked = (): Refused => altered('what it holds cannot be unpacked');

/** Of an inflated body, which is undefined past the limit. Throws on a text that is not JSON. */
export function contentsOf(text: string | undefined): DecodedLink {
  if (text === undefined) return { finding: tooLargeForLink() };
  const payload: unknown = JSON.parse(text);
  if (!isObject(payload) || !isObject(payload.document)) return altered('it holds no document');
  const { document: value, library = [], plugins = [], run } = payload;
  if (!Array.isArray(library)) return altered('its themes are not a list');
  const published = [plugins].flat().filter((each) => isObject(each) && 'url' in each);
  if (!published.every(isAddress)) return altered('a plugin in it is not a web address with a hash');
  const finding = [value, run, ...library].map(pastLimit).find(Boolean);
  return finding
    ? { finding }
    : { value, library, run, ...(published.length > 0 && { addresses: published }) };
}

/** What follows the `#`, without the line breaks and closing punctuation that a mail or a chat adds. */
function fragmentOf(link: string): string {
  const hash = link.indexOf('#');
  if (hash < 0 && link.includes('/')) return '';
  const fragment = link.slice(hash + 1).replace(/\s+/g, '');
  let end = fragment.length;
  while (end > 0 && /[^0-9A-Za-z]/.test(fragment[end - 1])) end--;
  return fragment.slice(0, end);
}

/** The body of a link that has come whole. */
export function bodyOf(urlOrFragment: string): string | Refused {
  const fragment = fragmentOf(urlOrFragment);
  if (fragment === '') return incomplete(', and the part after "#" is missing');
  if (!PREFIX.startsWith(fragment.slice(0, PREFIX.length))) {
    if (!/^pp[2-9]/.test(fragment)) return altered('it does not start as a Playproof link does');
    const cause = `The link is in format ${fragment[MAGIC.length]}, and this Playproof reads format 1: it is newer, or was altered.`;
    return refuse('link/newer-version', cause, 'Open it with a newer Playproof.');
  }
  if (fragment.length < BODY_START) return incomplete('');

  const length = fragment.slice(PREFIX.length, PREFIX.length + LENGTH_DIGITS);
  const body = fragment.slice(BODY_START);
  if (/[^0-9A-Za-z]/.test(fragment)) return altered('it has characters that no link holds');
  const intact = fragment.slice(BODY_START - CHECKSUM_DIGITS, BODY_START) === checksumOf(body);
  const missing = digitsToNumber(length) - body.length;
  if (missing > 0 && !intact) return incomplete(` by ${missing} character${missing === 1 ? '' : 's'}`);
  return intact && missing === 0 ? body : altered('its checksum does not match');
}
