// A folder's files as the records of a new pack.
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { readPack } from '../../engine/document/read-pack';
import { openSource } from '../../engine/document/source';
import type { PackPlugin } from '../../engine/registry/pack-schema';
import { pathByIdOf } from '../folder/file-names';
import { guessKind } from '../store/kind';
import { newDraftKey } from '../workspace/draft-key';
import { EMPTY_PACK, PACK_FILE, type PackFile } from '../workspace/pack';
import type { StoredDocument, StoredPack, StoredPlugin } from './database';
import { folderOf, listedPath, listedPaths } from './order';
import { strings } from './strings';

export interface ImportOptions {
  /** For a pack whose pack.json gives none. */
  name?: string;
  runsPlugins?: boolean;
}

const isPackFile = ({ path }: PackFile): boolean => path.slice(folderOf(path).length) === PACK_FILE;

/** The files from the folder of the topmost pack.json, if they are all in it. */
function rooted(files: readonly PackFile[]): PackFile[] {
  const [top] = files.filter(isPackFile).sort((a, b) => a.path.length - b.path.length);
  const root =
    top && files.every(({ path }) => path.startsWith(folderOf(top.path))) ? folderOf(top.path) : '';
  return files.map(({ path, text }) => ({ path: path.slice(root.length), text }));
}

/** Throws if the pack.json is not valid. */
export function recordsOf(
  id: string,
  given: readonly PackFile[],
  { name = strings.packs.untitled, runsPlugins = false }: ImportOptions,
): { pack: StoredPack; documents: StoredDocument[]; plugins: StoredPlugin[] } {
  const files = rooted(given);
  const packText = files.find(({ path }) => path === PACK_FILE)?.text.replace(/^\uFEFF/, '') ?? EMPTY_PACK;
  const { pack, problems } = readPack(openSource(packText));
  if (!pack) {
    const { line, message } = problems.find(({ severity }) => severity === 'error')!;
    throw new Error(strings.packs.invalid(line, message));
  }
  const created = Date.now();

  const places = new Map(
    listedPaths({ path: PACK_FILE, document: pack }).map((path, place) => [path, place]),
  );
  const placeOf = ({ path }: PackFile): number => places.get(path) ?? places.size;
  const documents = files
    .filter((file) => /\.jsonc?$/i.test(file.path) && !isPackFile(file))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ path, text }, place, all): StoredDocument => {
      const kind = guessKind(text);
      return {
        ...{ pack: id, key: newDraftKey(), version: newDraftKey(), path, text, kind },
        ...{ created: created - all.length + place, followsId: pathByIdOf({ kind, text }, path) === path },
      };
    });

  const entries = (pack.plugins ?? []).map((entry): PackPlugin =>
    typeof entry === 'string' ? { path: entry } : entry,
  );
  const isOf = (entry: PackPlugin, file: string): boolean => listedPath(PACK_FILE, entry.path ?? '') === file;
  const scripts = files.filter(({ path }) => /\.[cm]?[jt]s$/i.test(path));
  const plugins = scripts.map(({ path, text }, place): StoredPlugin => {
    const { name: declared, url, hash } = entries.find((entry) => isOf(entry, path)) ?? {};
    return {
      ...{ pack: id, key: `${(created - scripts.length + place).toString(36)}-${newDraftKey()}` },
      ...{ file: path.replace(/^plugins\/(?=[^/]+$)/, ''), text, isOn: runsPlugins, name: declared },
      published: url && hash ? { url, hash } : undefined,
    };
  });

  // The browser keeps its own list of plugins, which `packFiles` writes out again.
  const others = (pack.plugins ?? []).filter((_, at) => !scripts.some(({ path }) => isOf(entries[at], path)));
  const edits: JsonEdit[] = [];
  if (others.length < entries.length)
    edits.push({ op: 'set', pointer: '/plugins', value: others.length > 0 ? others : undefined });
  if (!pack.name) edits.push({ op: 'set', pointer: '/name', value: name });
  // Its list of plugins may have been all that showed it to be a pack.
  if (edits.length > 0) edits.push({ op: 'set', pointer: '/kind', value: 'pack' });
  return { pack: { id, created, text: applyJsonEdits(packText, edits) }, documents, plugins };
}
