// From the files of a zip or a folder to those of a pack.
import { decodeSource, decodeText } from '../../../engine/document/decode';
import { kindOf } from '../../../engine/document/header';
import { isObject } from '../../../engine/document/pointer';
import { hasError } from '../../../engine/finding';
import { jsonIn } from '../../store/syntax';
import { PACK_FILE, type PackFile } from '../../workspace/pack';
import { strings } from '../strings';
import { pathWithin, refuseSizes, type Entry } from './entries';

export interface Arrival {
  /** Its pack.json. */
  pack?: PackFile;
  /** In the pack's order, and then by path. */
  documents: PackFile[];
  plugins: PackFile[];
  /** The paths of JSON and plugins that are not text, or are another tool's. */
  leftOut: string[];
  /** The paths of those whose encoding was guessed. */
  guessed: string[];
}

const IS_JSON = /\.jsonc?$/i;
const IS_SCRIPT = /(?<!\.d|\.test)\.(m?ts|[mc]?js)$/i;

/** What `check` skips, and what macOS adds. */
const isLitter = (path: string): boolean => /(^|\/)(\.|(__MACOSX|node_modules)\/)/.test(path);

/** Leaves out the folders that wrap everything. */
function unwrapped(entries: Entry[]): Entry[] {
  const folder = entries[0]?.path.slice(0, entries[0].path.indexOf('/') + 1);
  if (!folder || !entries.every(({ path }) => path.startsWith(folder))) return entries;
  return unwrapped(entries.map((entry) => ({ ...entry, path: entry.path.slice(folder.length) })));
}

function filesAmong(entries: readonly Entry[]): Entry[] {
  const files = entries
    .map((entry) => ({ ...entry, path: pathWithin(entry.path) }))
    .filter(({ path }) => !isLitter(path) && (IS_JSON.test(path) || IS_SCRIPT.test(path)));
  const seen = new Set<string>();
  const repeated = files.find(({ path }) => seen.size === seen.add(path).size);
  if (repeated) throw new Error(strings.zip.twice(repeated.path));
  return unwrapped(files);
}

/** macOS stores accents apart from their letters, and pack.json may begin a path with `./`. */
const comparable = (path: string): string => path.normalize('NFC').replace(/^\.\//, '');

function pathsUnder(key: 'documents' | 'plugins', pack: PackFile | undefined): string[] {
  const json = pack && jsonIn(pack.text);
  const list: unknown[] = isObject(json) && Array.isArray(json[key]) ? json[key] : [];
  return list
    .map((item) => (isObject(item) ? item.path : item))
    .flatMap((path) => (typeof path === 'string' ? comparable(path) : []));
}

/** JSON that does not parse is kept: the studio is the place to mend it. */
function isDocument({ path, text }: PackFile): boolean {
  if (path.endsWith(`/${PACK_FILE}`)) return false;
  const json = jsonIn(text);
  return json === undefined || ![undefined, 'pack'].includes(kindOf(json) as never);
}

const READ_AT_ONCE = 100;

/** One at a time, each file of a folder would wait its turn behind whatever else the page is doing. */
async function* contentsOf(files: readonly Entry[]): AsyncGenerator<{ path: string; bytes: Uint8Array }> {
  for (let at = 0; at < files.length; at += READ_AT_ONCE)
    yield* await Promise.all(
      files.slice(at, at + READ_AT_ONCE).map(async ({ path, read }) => ({ path, bytes: await read() })),
    );
}

/** Throws, with the name of the file at fault, for a path that climbs out or a size past the limits. */
export async function readEntries(entries: readonly Entry[]): Promise<Arrival> {
  const files = filesAmong(entries).sort((a, b) => (a.path < b.path ? -1 : 1));
  refuseSizes(files);
  const arrival: Arrival = { documents: [], plugins: [], leftOut: [], guessed: [] };
  const texts: PackFile[] = [];
  for await (const { path, bytes } of contentsOf(files.filter(({ path }) => IS_JSON.test(path)))) {
    const { text, problems } = decodeText(bytes);
    if (problems.length > 0) (hasError(problems) ? arrival.leftOut : arrival.guessed).push(path);
    if (hasError(problems)) continue;
    if (path === PACK_FILE) arrival.pack = { path, text };
    else texts.push({ path, text });
  }

  const order = new Map(pathsUnder('documents', arrival.pack).map((path, at) => [path, at]));
  const placeOf = ({ path }: PackFile): number => order.get(comparable(path)) ?? Number.MAX_SAFE_INTEGER;
  for (const file of texts.sort((a, b) => placeOf(a) - placeOf(b))) {
    if (order.has(comparable(file.path)) || isDocument(file)) arrival.documents.push(file);
    else if (!file.path.endsWith('.schema.json')) arrival.leftOut.push(file.path);
  }

  const listed = pathsUnder('plugins', arrival.pack);
  for (const { path, read } of files.filter(({ path }) => IS_SCRIPT.test(path))) {
    const isPlugin = listed.includes(comparable(path)) || /^(plugins\/)?[^/]+$/.test(path);
    const text = isPlugin ? decodeSource(await read()) : undefined;
    if (text === undefined) arrival.leftOut.push(path);
    else arrival.plugins.push({ path, text });
  }
  if (!arrival.pack && arrival.documents.length + arrival.plugins.length === 0)
    throw new Error(strings.zip.nothing);
  return arrival;
}
