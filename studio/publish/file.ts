// One HTML file that plays a level, a board or a pack, and holds its documents for the studio.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { slugOf } from '../engine/document/slug';
import type { ExportedFile } from '../engine/registry/exporter';
import type { PackDocument } from '../engine/registry/pack-schema';
import type { RecipeDocument } from '../engine/theme/protocol';
import { localise } from '../views/localise';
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
  // By the object too, since a picture is long and many items share it.
  const places = new Map<Value | string, number>();
  return {
    values,
    placeOf(value) {
      if (!places.has(value)) {
        const text = JSON.stringify(value);
        if (!places.has(text)) places.set(text, values.push(value) - 1);
        places.set(value, places.get(text)!);
      }
      return places.get(value)!;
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

type PackParts = Pick<CarriedPack, 'pack' | 'items' | 'swatches' | 'paintings' | 'library'>;

const idOf = ({ id, name }: PackDocument): string => id ?? (slugOf(localise(name, ['en']).text) || 'pack');

function partsOf(pack: PackDocument, { items, studioUrl }: Publication): PackParts {
  const { name, brief, author, license } = pack;
  const themes = createShelf<PackParts['swatches'][number]>();
  const paintings = createShelf<PackParts['paintings'][number]>();
  const recipes = createShelf<RecipeDocument>();
  const addresses = addressesOf(items);
  return {
    pack: { id: idOf(pack), name, brief, author, license },
    items: items.map(({ document, swatches, dressing, library }, at) => ({
      address: addresses[at],
      document,
      swatches: swatches && themes.placeOf(swatches),
      dressing: dressing && {
        theme: paintings.placeOf(dressing.theme),
        black: paintings.placeOf(dressing.black),
        white: paintings.placeOf(dressing.white),
      },
      library: studioUrl ? library.map(recipes.placeOf) : [],
    })),
    swatches: themes.values,
    paintings: paintings.values,
    library: recipes.values,
  };
}

function carriedBy(publication: Publication): CarriedSingle | CarriedPack {
  const { pack, items, modules, addresses, sources, studioUrl } = publication;
  const [{ document, swatches, dressing, library }] = items;
  const held = pack
    ? partsOf(pack, publication)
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
