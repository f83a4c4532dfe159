// One HTML file that plays a level, a board or a pack, and holds its documents for the studio.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { slugOf } from '../engine/document/slug';
import type { ExportedFile } from '../engine/registry/exporter';
import type { RecipeDocument } from '../engine/theme/protocol';
import { FILE_VERSION, SLOT, type CarriedPack, type CarriedSingle } from './file-format';
import { PublishError, type Publication, type PublishedItem, type PublishHost } from './publication';

/** So that the same content gives the same file. A zip's dates are local, as this one is. */
const ZIP_DATE = new Date(2000, 0, 1);

function zipped(sources: readonly ExportedFile[]): string {
  const files = sources.map(({ name, contents }) => [
    name,
    typeof contents === 'string' ? strToU8(contents) : contents,
  ]);
  return btoa(strFromU8(zipSync(Object.fromEntries(files), { level: 9, mtime: ZIP_DATE }), true));
}

/** Keeps each distinct value once, and gives its place. */
function createShelf<Value>(): { values: Value[]; placeOf(value: Value): number } {
  const values: Value[] = [];
  const places = new Map<string, number>();
  return {
    values,
    placeOf(value) {
      const key = JSON.stringify(value);
      if (!places.has(key)) places.set(key, values.push(value) - 1);
      return places.get(key)!;
    },
  };
}

/** A level and a board may share an id, and so may the levels of two nested packs. */
function addressesOf(items: readonly PublishedItem[]): string[] {
  const ids = new Set(items.map(({ document }) => document.id));
  const taken = new Set<string>();
  return items.map(({ document: { id } }) => {
    let address = id;
    for (let number = 2; taken.has(address) || (address !== id && ids.has(address)); number++)
      address = `${id}-${number}`;
    taken.add(address);
    return address;
  });
}

function packed({
  pack,
  items,
  studioUrl,
}: Publication): Pick<CarriedPack, 'pack' | 'items' | 'looks' | 'library'> {
  const { name, brief, author, license } = pack!;
  const id =
    pack!.id ?? (slugOf(typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name) || 'pack');
  const looks = createShelf<CarriedPack['looks'][number]>();
  const recipes = createShelf<RecipeDocument>();
  const addresses = addressesOf(items);
  const listed = items.map(({ document, swatches, dressing, library }, at) => ({
    address: addresses[at],
    document,
    look: looks.placeOf({ swatches, dressing }),
    library: studioUrl ? library.map(recipes.placeOf) : [],
  }));
  return {
    pack: { id, name, brief, author, license },
    items: listed,
    looks: looks.values,
    library: recipes.values,
  };
}

function carriedBy(publication: Publication): CarriedSingle | CarriedPack {
  const { pack, items, modules, addresses, sources, studioUrl } = publication;
  const [{ document, swatches, dressing, library }] = items;
  const held = pack
    ? packed(publication)
    : { [document.kind]: document, swatches, dressing, library: studioUrl ? library : [] };
  return { version: FILE_VERSION, ...held, modules, addresses, studioUrl, sources: zipped(sources) };
}

/** The smallest player that has all that it takes. scripts/vite/standalone-player.ts builds them. */
function playerFor({ pack, items, modules }: Publication): string {
  const board = items.some(({ document }) => document.kind === 'board') ? '-board' : '';
  const plugins = modules.length > 0 ? '-plugins' : '';
  return `play/standalone${pack ? `-pack${plugins || board}` : board + plugins}.html`;
}

/** Gives one file, named by the id of the pack or of the single document. */
export async function buildFile(
  publication: Publication,
  host: Pick<PublishHost, 'asset'>,
): Promise<ExportedFile[]> {
  if (publication.items.length === 0) throw new PublishError('There is no level or board to publish.');
  const player = playerFor(publication);
  const page = strFromU8(await host.asset(player));
  if (!page.includes(SLOT))
    throw new PublishError(`What was found at ${player} is not the standalone player.`);
  const carried = carriedBy(publication);
  // With no "<" in it, no text can end the script or open a comment.
  const data = JSON.stringify(carried).replaceAll('<', '\\u003c');
  const { id } = 'pack' in carried ? carried.pack : publication.items[0].document;
  return [{ name: `${slugOf(id) || 'playproof'}.html`, contents: page.replace(SLOT, () => SLOT + data) }];
}
