// Reads a link with the browser's own inflater, which spares the player's first download 4 KB.
import { digitsToBytes } from '../engine/document/base62';
import { LIMITS } from '../engine/document/limits';
import { LINK_DICTIONARY } from '../engine/document/link-dictionary';
import { bodyOf, contentsOf, notUnpacked, type DecodedLink } from '../engine/document/link-format';

/** Deflate expands at most a thousandfold, so a piece this small cannot overshoot the limit by much. */
const PIECE = 2048;

/** Undefined past the limit. Rejects on bytes that are not deflated UTF-8. */
async function inflateText(bytes: Uint8Array): Promise<string | undefined> {
  // The browser takes no dictionary, so it goes first, as a stored block that the body can refer back to.
  const dictionary = new TextEncoder().encode(LINK_DICTIONARY);
  const { length } = dictionary;
  let at = 0;
  const deflated = new ReadableStream<BufferSource>({
    start: (stream) =>
      stream.enqueue(new Uint8Array([0, length, length >> 8, ~length, ~length >> 8, ...dictionary])),
    pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += PIECE))) : stream.close()),
  });
  const reader = deflated.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', -length];
  while (size <= LIMITS.linkBytes) {
    const { value, done } = await reader.read();
    text += decoder.decode(value, { stream: !done });
    if (done) return text.slice(LINK_DICTIONARY.length);
    size += value.length;
  }
  return undefined;
}

/** Gives what `decodeLink` does. */
export async function readLink(urlOrFragment: string): Promise<DecodedLink> {
  const body = bodyOf(urlOrFragment);
  if (typeof body !== 'string') return body;
  try {
    return contentsOf(await inflateText(digitsToBytes(body)));
  } catch {
    return notUnpacked();
  }
}
