// The Playproof links in any text, as a forum, a chat or a mail leaves them.
import { decodeLink, fragmentLength } from '../../../engine/document/link';

export interface FoundLink {
  /** With its `#`. It may be cut short. */
  fragment: string;
  /** The other words on its line. */
  note: string;
}

/** After a `#`, which a redirect may have escaped; or bare, and then too long to be a word. */
const FRAGMENT = /(?:#|%23)(pp\d[0-9A-Za-z]*)|(?<![\w/=.%-])(pp\d[0-9A-Za-z]{24,})/;
/** An address that was cut before its fragment could say what it is. */
const STUMP = /(?:\/(?:play\/#?|#)|\/#pp?|\/play\/#pp?)(?=(?:…|[.,)>\]"'])*(?:\s|$))/;
const LINK = new RegExp(`${FRAGMENT.source}|${STUMP.source}`, 'g');
/** A line break that a mail put into a link, with any marks of quotation, and the next piece. */
const WRAPPED = /=?[ \t]*\r?\n[ \t>]*([0-9A-Za-z]+)/y;
/** What a forum puts into a long word so that it can wrap. */
const INVISIBLE = /[\u00AD\u200B\u2060]/g;
/** Past its length and its checksum. */
const TELLING_LENGTH = 14;
const NOTE_REACH = 400;

const opens = (fragment: string): boolean => !('finding' in decodeLink(fragment));

/** The fragment with its later lines, if they make it whole, and where it then ends. */
function unwrap(text: string, first: string, firstEnd: number): [fragment: string, end: number] {
  const length = fragmentLength(first) ?? 0;
  let [fragment, end] = [first, firstEnd];
  while (fragment.length < length) {
    WRAPPED.lastIndex = end;
    const piece = WRAPPED.exec(text);
    if (!piece) break;
    [fragment, end] = [fragment + piece[1], WRAPPED.lastIndex];
  }
  return end > firstEnd && opens(fragment) ? [fragment, end] : [first, firstEnd];
}

function noteAround(text: string, start: number, end: number): string {
  const before = text
    .slice(Math.max(0, start - NOTE_REACH), start)
    .split('\n')
    .at(-1)!;
  const [after] = text.slice(end, end + NOTE_REACH).split('\n');
  const words = [...before.split(/\s+/).slice(0, -1), ...after.split(/\s+/).slice(1)];
  return words.filter((word) => !/:\/\/|[0-9A-Za-z]{30}/.test(word)).join(' ');
}

/** Whether `link` is `other` again, or a shortened label for it. Every link starts alike, so a stump must be beside it. */
const repeats = (link: FoundLink, other: FoundLink): boolean =>
  other.fragment.startsWith(link.fragment) &&
  (link.fragment.length > TELLING_LENGTH || other.note === link.note);

/** In order, and once each. */
export function findLinks(pasted: string): FoundLink[] {
  const text = pasted.replace(INVISIBLE, '');
  const found: FoundLink[] = [];
  let readTo = 0;
  for (const { 0: whole, 1: marked, 2: bare, index } of text.matchAll(LINK)) {
    if (index < readTo) continue;
    const [fragment, end] = unwrap(text, marked ?? bare ?? '', index + whole.length);
    found.push({ fragment: `#${fragment}`, note: noteAround(text, index, end) });
    readTo = end;
  }
  return found.filter(
    (link, at) =>
      !found.some(
        (other, place) =>
          repeats(link, other) && (other.fragment === link.fragment ? place < at : opens(other.fragment)),
      ),
  );
}

/** A forum may show only the start of a link, and keep the whole of it in the markup that is copied with it. */
export const linksInMarkup = (html: string): string[] =>
  [...html.matchAll(/href="([^"]*(?:#|%23)pp\d[^"]*)"/g)].map(([, address]) => address);
