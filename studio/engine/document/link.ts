// Writes and reads links. link-format.ts says what is in one.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import type { BoardDocument } from '../board/document';
import type { Finding } from '../finding';
import type { LevelDocument, Witness } from '../level/document';
import { isAddress } from '../plugin/address';
import type { PluginAddress } from '../plugin/module';
import { pluginsUsedBy } from '../plugin/uses';
import type { RecipeDocument } from '../theme/protocol';
import { bytesToDigits, digitsToBytes } from './base62';
import { isRecipeKind } from './header';
import { LIMITS, tooLargeForLink } from './limits';
import { LINK_DICTIONARY } from './link-dictionary';
import { bodyOf, contentsOf, fragmentAround, notUnpacked, type DecodedLink } from './link-format';

export { fragmentLength, type DecodedLink, type LinkContents } from './link-format';

export type LinkMode = 'play' | 'edit';
export type LinkedDocument = LevelDocument | BoardDocument | RecipeDocument;

/** Deflate expands at most a thousandfold, so a piece this small cannot overshoot the limit by much. */
const INFLATE_PIECE = 2048;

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
  return fragmentAround(
    bytesToDigits(deflateSync(payload, { level: 9, dictionary: strToU8(LINK_DICTIONARY) })),
  );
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

/** The document in a link, and the themes and skins that it carries. None has met its schema yet. */
export function decodeLink(urlOrFragment: string): DecodedLink {
  const body = bodyOf(urlOrFragment);
  if (typeof body !== 'string') return body;
  try {
    return contentsOf(inflateText(digitsToBytes(body)));
  } catch {
    return notUnpacked();
  }
}
