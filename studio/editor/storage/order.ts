// The order of a pack's documents: in the store, and as the `documents` of its pack.json.
import type { JsonEdit } from '../../engine/document/edit';
import type { StudioDocument } from '../store';
import type { PackState } from '../workspace/pack';

type Listing = Pick<PackState, 'path' | 'document'>;

/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const isPlayed = ({ kind }: Pick<StudioDocument, 'kind'>): boolean =>
  kind === 'level' || kind === 'board';

/** The path that an entry of the pack stands for. */
export const listedPath = (packPath: string, entry: string): string =>
  folderOf(packPath) + entry.replaceAll('\\', '/').replace(/^(\.\/)+/, '');

export const listedPaths = ({ path, document }: Listing): string[] =>
  (document.documents ?? []).map((entry) => listedPath(path, entry));

/** Some of the documents swap places, so that a deleted one still has its own to come back to. */
export function inOrder(documents: StudioDocument[], order: readonly StudioDocument[]): StudioDocument[] {
  const moving = new Set(order);
  let [next, last] = [0, -Infinity];
  const ordered = documents.map((place) => {
    if (!moving.has(place)) return place;
    const [document, created] = [order[next++], (last = Math.max(place.created, last + 1))];
    return document.created === created ? document : { ...document, created };
  });
  return ordered.every((each, at) => each === documents[at])
    ? documents
    : ordered.sort((a, b) => a.created - b.created);
}

/** The longest run of `before` that is in the order of `after`, by patience sorting. */
function staying(before: readonly string[], after: readonly string[]): Set<string> {
  interface Link {
    place: number;
    previous?: Link;
  }
  const places = new Map(after.map((item, place) => [item, place]));
  const piles: Link[] = [];
  for (const place of before.flatMap((item) => places.get(item) ?? [])) {
    const pile = piles.findLastIndex((top) => top.place < place) + 1;
    piles[pile] = { place, previous: piles[pile - 1] };
  }
  const kept = new Set<string>();
  for (let link = piles.at(-1); link; link = link.previous) kept.add(after[link.place]);
  return kept;
}

/** Each edit parses the whole text, so past this many the list is written anew. */
const MOST_EDITS = 40;

/** The fewest edits that turn one list of distinct items into another. */
export function listEdits(
  pointer: string,
  before: readonly string[] | undefined,
  after: readonly string[],
): JsonEdit[] {
  const whole: JsonEdit[] = [{ op: 'set', pointer, value: after }];
  if (!before) return after.length > 0 ? whole : [];
  const kept = staying(before, after);
  const removals = before.flatMap((item, at): JsonEdit[] =>
    kept.has(item) ? [] : [{ op: 'remove', pointer: `${pointer}/${at}` }],
  );
  const insertions = after.flatMap((value, at): JsonEdit[] =>
    kept.has(value) ? [] : [{ op: 'insert', pointer: `${pointer}/${at}`, value }],
  );
  const edits = [...removals.reverse(), ...insertions];
  return edits.length > MOST_EDITS ? whole : edits;
}

/** Puts each of `extras` in `list`, after the item that it follows in `source`. */
export function weave(list: readonly string[], source: readonly string[], extras: Set<string>): string[] {
  const woven = [...list];
  let previous: string | undefined;
  for (const item of source) {
    if (extras.has(item)) woven.splice(previous === undefined ? 0 : woven.indexOf(previous) + 1, 0, item);
    if (woven.includes(item)) previous = item;
  }
  return woven;
}

/** Lists the documents in this order: those listed already, and those that `belongs`. */
export function orderEdits(
  pack: Listing,
  order: readonly StudioDocument[],
  belongs: (document: StudioDocument) => boolean,
  { keepsStrangers = true } = {},
): JsonEdit[] {
  const [folder, before] = [folderOf(pack.path), pack.document.documents];
  const entries = new Map(before?.map((entry) => [listedPath(pack.path, entry), entry]));
  const after = order.flatMap((each) =>
    each.file?.startsWith(folder)
      ? (entries.get(each.file) ?? (belongs(each) ? each.file.slice(folder.length) : []))
      : [],
  );
  const held = new Set(after);
  const strangers = new Set(keepsStrangers ? before?.filter((entry) => !held.has(entry)) : []);
  return listEdits('/documents', before, strangers.size > 0 ? weave(after, before!, strangers) : after);
}
