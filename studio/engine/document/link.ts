// A fragment is `pp`, the format (1 digit), the body's length (4), its CRC-32 (6), and the body, all in base 62.
// The body is deflated JSON, `{ "document": …, "library": […], "plugins": […] }`: the library is the themes and skins
// that it needs, and each plugin is a `name`, with a `url` and a `hash` if it is published. A tester's link also has a
// `run`, which a release from before those passes over.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import type { BoardDocument } from '../board/document';
import { error, type Finding } from '../finding';
import type { LevelDocument, Witness } from '../level/document';
import { isAddress } from '../plugin/address';
import type { PluginAddress } from '../plugin/module';
import { pluginsUsedBy } from '../plugin/uses';
import type { RecipeDocument } from '../theme/protocol';
import { bytesToDigits, digitsToBytes, digitsToNumber, numberToDigits } from './base62';
import { isRecipeKind } from './header';
import { LIMITS, pastLimit, tooLargeForLink } from './limits';
import { LINK_DICTIONARY } from './link-dictionary';
import { isObject } from './pointer';

export type LinkMode = 'play' | 'edit';
export type LinkedDocument = LevelDocument | BoardDocument | RecipeDocument;

export interface LinkContents {
  value: unknown;
  library: unknown[];
  /** Of those of its plugins that are published. */
  addresses?: PluginAddress[];
  /** A tester's, on the level. */
  run?: unknown;
}

export type DecodedLink = LinkContents | { finding: Finding };

const MAGIC = 'pp';
const PREFIX = `${MAGIC}1`;
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 6;
const BODY_START = PREFIX.length + LENGTH_DIGITS + CHECKSUM_DIGITS;
/** Deflate expands at most a thousandfold, so a piece this small cannot overshoot the limit by much. */
const INFLATE_PIECE = 2048;

function checksumOf(body: string): string {
  let crc = ~0;
  for (let at = 0; at < body.length; at++) {
    crc ^= body.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return numberToDigits(~crc >>> 0, CHECKSUM_DIGITS);
}

/** `$schema` is a path on the author's machine, so it stays there. */
const portable = ({ $schema, ...rest }: LinkedDocument): object => rest;

function payloadOf(
  document: LinkedDocument,
  library: readonly RecipeDocument[],
  addresses: readonly PluginAddress[],
  run?: Witness,
): Uint8Array {
  const plugins = pluginsUsedBy([document, library]).map((name) => {
    const address = addresses.find((each) => each.name === name && isAddress(each));
    return { name, url: address?.url, hash: address?.hash };
  });
  return strToU8(
    JSON.stringify({
      document: portable(document),
      ...(library.length > 0 && { library: library.map(portable) }),
      ...(plugins.length > 0 && { plugins }),
      run,
    }),
  );
}

/** Why a document cannot travel in a link, if it cannot. */
export const refuseLink = (
  document: LinkedDocument,
  library: readonly RecipeDocument[] = [],
  addresses: readonly PluginAddress[] = [],
): Finding | undefined =>
  payloadOf(document, library, addresses).length > LIMITS.linkBytes ? tooLargeForLink() : undefined;

/** Wraps any bytes as a fragment, without the `#`. */
export function sealFragment(payload: Uint8Array): string {
  const body = bytesToDigits(deflateSync(payload, { level: 9, dictionary: strToU8(LINK_DICTIONARY) }));
  return PREFIX + numberToDigits(body.length, LENGTH_DIGITS) + checksumOf(body) + body;
}

/** The folder that a site is served from, given its address or that of its studio or player page. */
function siteRoot(base: string): string {
  const path = base.replace(/[?#].*/s, '').replace(/\/index\.html$/, '/');
  return path === '' || path.endsWith('/') ? path : `${path}/`;
}

/**
 * `base` is the site's root, and `library` is what `neededBy` gives. Of `addresses`, it takes those that it needs.
 * Only a level or a board can be played: any other link opens the studio.
 * Throws a RangeError for a document that `refuseLink` refuses.
 */
export function encodeLink(
  document: LinkedDocument,
  base: string,
  mode: LinkMode,
  library: readonly RecipeDocument[] = [],
  addresses: readonly PluginAddress[] = [],
): string {
  const refusal = refuseLink(document, library, addresses);
  if (refusal) throw new RangeError(`${refusal.cause} ${refusal.fix}`);
  const page = mode === 'play' && !isRecipeKind(document.kind) ? 'play/' : '';
  return `${siteRoot(base)}${page}#${sealFragment(payloadOf(document, library, addresses))}`;
}

/** A link that opens the studio on a tester's run. Undefined if that is too large for one. */
export function encodeRunLink(
  level: LevelDocument,
  run: Witness,
  base: string,
  library: readonly RecipeDocument[] = [],
  addresses: readonly PluginAddress[] = [],
): string | undefined {
  const payload = payloadOf(level, library, addresses, run);
  return payload.length > LIMITS.linkBytes ? undefined : `${siteRoot(base)}#${sealFragment(payload)}`;
}

/** How long a fragment says that it is, if enough of it is there to say. */
export function fragmentLength(start: string): number | undefined {
  const digits = start.slice(PREFIX.length, PREFIX.length + LENGTH_DIGITS);
  return digits.length < LENGTH_DIGITS ? undefined : BODY_START + digitsToNumber(digits);
}

const refuse = (code: string, cause: string, fix: string): DecodedLink => ({
  finding: error(code, '', cause, fix),
});

const ASK_AGAIN = 'Copy the whole link again, or ask for it to be sent again.';

const incomplete = (detail: string): DecodedLink =>
  refuse('link/incomplete', `The link is incomplete: it was cut short${detail}.`, ASK_AGAIN);

const altered = (detail: string): DecodedLink =>
  refuse('link/altered', `The link was altered or damaged: ${detail}.`, ASK_AGAIN);

/** Undefined past the limit. Throws on bytes that are not deflated UTF-8. */
function inflateText(bytes: Uint8Array): string | undefined {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflater = new Inflate({ dictionary: strToU8(LINK_DICTIONARY) }, (piece, isLast) => {
    size += piece.length;
    if (size <= LIMITS.linkBytes) text += decoder.decode(piece, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length && size <= LIMITS.linkBytes; at += INFLATE_PIECE)
    inflater.push(bytes.subarray(at, at + INFLATE_PIECE), at + INFLATE_PIECE >= bytes.length);
  return size <= LIMITS.linkBytes ? text : undefined;
}

function openBody(body: string): DecodedLink {
  let payload: unknown;
  try {
    const text = inflateText(digitsToBytes(body));
    if (text === undefined) return { finding: tooLargeForLink() };
    payload = JSON.parse(text);
  } catch {
    return altered('what it holds cannot be unpacked');
  }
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

/** The document in a link, and the themes and skins that it carries. None has met its schema yet. */
export function decodeLink(urlOrFragment: string): DecodedLink {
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
  return intact && missing === 0 ? openBody(body) : altered('its checksum does not match');
}
