// From pasted text and from files to parcels. Nothing is fetched: a link holds all that it stands for.
import { decodeText } from '../../../engine/document/decode';
import { formatDocument } from '../../../engine/document/format';
import { isRecipeKind } from '../../../engine/document/header';
import { LIMITS } from '../../../engine/document/limits';
import { decodeLink, type LinkedDocument } from '../../../engine/document/link';
import { neededBy } from '../../../engine/document/needs';
import { problemAtStart } from '../../../engine/document/problem';
import { error } from '../../../engine/finding';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { messageOf } from '../../../engine/wording';
import { strings } from '../desk/strings';
import { findLinks, type FoundLink } from './find-links';
import { asLine, isUnopened, labelOf, type Parcel } from './submission';

const OPENS_AS_JSON = /^\s*(\{|\/[/*])/;
const HOLDS_LINK = /(#|%23)pp\d/;

function fromLink({ fragment, note: words }: FoundLink): Parcel {
  const [link, note] = [decodeLink(fragment), asLine(words)];
  if ('finding' in link)
    return { text: `${fragment} ${words}`, library: [], note, problems: [problemAtStart(link.finding)] };
  const { value, ...carried } = link;
  return { ...carried, text: formatDocument(value), note, problems: [] };
}

/** The links in it, or else the document that it is. */
export function parcelsInText(text: string): Parcel[] {
  const pasted: Parcel = { text, library: [], problems: [] };
  return OPENS_AS_JSON.test(text) && labelOf(pasted).kind ? [pasted] : findLinks(text).map(fromLink);
}

async function parcelsInFile(file: File): Promise<Parcel[]> {
  const unopened = { text: `${file.name} ${file.size}`, library: [], fileName: file.name };
  try {
    // One byte past the limit is enough for the decoder to refuse a file of any size.
    const bytes = new Uint8Array(await file.slice(0, LIMITS.documentBytes + 1).arrayBuffer());
    const { text, problems } = decodeText(bytes);
    const parcel = { ...unopened, problems };
    if (isUnopened(parcel)) return [parcel];
    return !OPENS_AS_JSON.test(text) && HOLDS_LINK.test(text) ? parcelsInText(text) : [{ ...parcel, text }];
  } catch (failure) {
    const finding = error('file/unreadable', '', messageOf(failure), strings.sendFileAgain);
    return [{ ...unopened, problems: [problemAtStart(finding)] }];
  }
}

/** Files that come together may name one another, as those of one folder do. */
export async function parcelsInFiles(files: readonly File[]): Promise<Parcel[]> {
  const parcels: Parcel[] = [];
  for (const file of files) parcels.push(...(await parcelsInFile(file)));
  const recipes = parcels
    .filter(({ fileName }) => fileName !== undefined)
    .map(labelOf)
    .flatMap(({ value, id }) =>
      id && isRecipeKind(value?.kind) ? [value as unknown as RecipeDocument] : [],
    );
  return parcels.map((parcel) => {
    const { value, kind } = labelOf(parcel);
    if (!value || !kind || parcel.fileName === undefined) return parcel;
    return { ...parcel, library: neededBy(value as unknown as LinkedDocument, recipes) };
  });
}
