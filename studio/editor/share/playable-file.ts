import type { BoardDocument } from '../../engine/board/document';
import { formatDocument } from '../../engine/document/format';
import { neededBy } from '../../engine/document/needs';
import { slugOf } from '../../engine/document/slug';
import type { LevelDocument } from '../../engine/level/document';
import type { ExportedFile } from '../../engine/registry/exporter';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { assemble } from '../../publish/assemble';
import { buildFile } from '../../publish/file';
import { paintLook, type Look } from '../../publish/looks';
import { withPhysicsWritten } from '../../publish/sources';
import { openDocumentOf, useStudio } from '../store';
import { splitLibrary } from '../store/library';
import { stagePainter } from '../store/painters';
import { jsonIn } from '../store/syntax';
import { addressesOf, type NeededPlugin } from './needed-plugins';

type Playable = LevelDocument | BoardDocument;

/** As its author wrote it. While that text is broken, as it last was sound. */
function sourceOf(document: Playable | RecipeDocument): ExportedFile {
  const state = useStudio.getState();
  const { kind, id } = document;
  const isPlayed = kind === 'level' || kind === 'board';
  const name = `${isPlayed ? '' : `${kind}s/`}${slugOf(id)}.json`;
  const wanted = JSON.stringify(document);
  const candidates = isPlayed
    ? [openDocumentOf(state)]
    : state.documents.filter((each) => each.kind === kind);
  const written = candidates
    .map(({ text, pack }) => withPhysicsWritten({ name, contents: text }, pack))
    .find(({ contents }) => JSON.stringify(jsonIn(contents as string)) === wanted);
  return written ?? { name, contents: formatDocument(document) };
}

async function asset(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(new URL(path, document.baseURI))).arrayBuffer());
}

/** With a `studioUrl`, the page offers Remix. */
export async function makePlayableFile(
  document: Playable,
  studioUrl: string | undefined,
  needed: readonly NeededPlugin[],
): Promise<string> {
  const state = useStudio.getState();
  const { own, builtIns } = splitLibrary(state);
  const item = { document, library: neededBy(document, own, builtIns) };
  const tools = { painter: stagePainter(), layerTypes: state.layerTypes, builtIns };
  // As on the stage, a theme that cannot be painted leaves a level undressed.
  const look = await paintLook(item, tools).catch((failure: unknown): Look => {
    if (document.kind === 'board') throw failure;
    return {};
  });
  const held = needed.flatMap(({ name, source }) => (source ? { ...source, name } : []));
  const scripts = held.map(({ name, file, text }) => ({
    name: `plugins/${name}.${/\.[cm]?js$/i.test(file) ? 'js' : 'ts'}`,
    contents: text,
  }));
  const publication = assemble({
    items: [{ ...item, ...look }],
    plugins: new Map(held.map(({ name, loaded }) => [name, loaded.module])),
    addresses: addressesOf(needed),
    sources: [...[document, ...item.library].map(sourceOf), ...scripts],
    studioUrl,
  });
  const [{ contents }] = await buildFile(publication, { asset });
  return contents as string;
}
