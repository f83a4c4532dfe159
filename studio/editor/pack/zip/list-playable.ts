// Finds the documents in a playable HTML file. The page is only ever text here: nothing parses or runs it.
import { strToU8 } from 'fflate';
import { formatDocument } from '../../../engine/document/format';
import { isObject, type JsonObject } from '../../../engine/document/pointer';
import { slugOf } from '../../../engine/document/slug';
import { FILE_VERSION } from '../../../publish/file-format';
import { strings } from '../strings';
import { refuseCount, type Entry } from './entries';
import { listZip } from './list-zip';

const words = strings.playable;

/** As it was written, or as a host's minifier has left it. */
const SLOT = /<script\b[^<>]{0,100}\bid=["']?playproof-level\b[^<>]{0,100}>/;

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error(words.damaged, { cause });
  }
}

function carriedIn(page: string): JsonObject {
  const slot = SLOT.exec(page);
  const start = slot ? slot.index + slot[0].length : -1;
  const end = page.indexOf('</script', start);
  if (!slot || end === start) throw new Error(words.foreign);
  const carried = orDamaged((): unknown => JSON.parse(page.slice(start, end < 0 ? undefined : end)));
  if (!isObject(carried)) throw new Error(words.damaged);
  const { version = 0 } = carried;
  if (typeof version !== 'number') throw new Error(words.damaged);
  if (version > FILE_VERSION) throw new Error(words.tooNew(version, FILE_VERSION));
  return carried;
}

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** Each gets a plain name of its own, whatever it calls itself. */
function entriesOf(
  files: readonly { folder: string; name: unknown; text: string }[],
  ending: string,
): Entry[] {
  refuseCount(files.length);
  const taken = new Set<string>();
  return files.map(({ folder, name, text }, at) => {
    const stem = folder + (slugOf(typeof name === 'string' ? name : '') || 'untitled');
    const path = (taken.has(stem) ? `${stem}_${at}` : stem) + ending;
    taken.add(stem);
    const bytes = strToU8(text);
    return { path, size: bytes.length, read: () => bytes };
  });
}

/** The first playable files hold their documents only as values. */
function valuesIn({ level, board, library }: JsonObject): Entry[] {
  const played = level ?? board;
  if (!isObject(played)) throw new Error(words.damaged);
  const files = [played, ...objectsIn(library)].map((document) => ({
    folder: document === played ? '' : document.kind === 'skin' ? 'skins/' : 'themes/',
    name: document.id,
    text: orDamaged(() => formatDocument(document)),
  }));
  return entriesOf(files, '.json');
}

function modulesIn({ modules }: JsonObject): Entry[] {
  const files = objectsIn(modules).flatMap(({ file, code }) =>
    typeof file === 'string' && typeof code === 'string'
      ? { folder: 'plugins/', name: file.replace(/\.\w+$/, ''), text: code }
      : [],
  );
  return entriesOf(files, '.js');
}

function sourcesIn({ sources }: JsonObject): Entry[] {
  const binary = orDamaged(() => atob(sources as string));
  return listZip(
    new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)),
    words.damaged,
  );
}

/** Throws an error that says what is wrong. A plugin comes as its source, or else as the code that the file runs. */
export function listPlayable(page: string): Entry[] {
  const carried = carriedIn(page);
  const entries = carried.version ? sourcesIn(carried) : valuesIn(carried);
  const hasScripts = entries.some(({ path }) => /\.[cm]?[jt]s$/i.test(path));
  return hasScripts ? entries : [...entries, ...modulesIn(carried)];
}
