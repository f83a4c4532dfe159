import { strToU8, zipSync } from 'fflate';
import { guessKind, type Kind } from '../../store/kind';
import { PACK_FILE, type PackFile } from '../../workspace/pack';

export type Schemas = Partial<Record<Kind | 'pack', object>>;

/** Hidden, so that `check` and the studio pass over it. */
const EDITOR_FOLDER = '.vscode';

export const kindOfFile = ({ path, text }: PackFile): Kind | 'pack' | undefined =>
  path === PACK_FILE ? 'pack' : /\.jsonc?$/i.test(path) ? guessKind(text) : undefined;

/** Ties each file to its schema from outside, so that no document's text need change. */
function editorFiles(files: readonly PackFile[], schemas: Schemas): PackFile[] {
  const kinds = files.map(kindOfFile);
  const used = Object.entries(schemas).map(([kind, schema]) => ({
    path: `${EDITOR_FOLDER}/schemas/${kind}.schema.json`,
    text: `${JSON.stringify(schema)}\n`,
    fileMatch: files.filter((_, at) => kinds[at] === kind).map(({ path }) => `/${path}`),
  }));
  const settings = {
    'files.associations': { '*.json': 'jsonc' },
    'json.schemas': used.map(({ path, fileMatch }) => ({ fileMatch, url: `./${path}` })),
  };
  return [
    ...used,
    { path: `${EDITOR_FOLDER}/settings.json`, text: `${JSON.stringify(settings, null, 2)}\n` },
  ];
}

/** A zip of one folder: the pack's files as they are, in UTF-8, and what VS Code needs to complete them offline. */
export function writeZip(folder: string, files: readonly PackFile[], schemas: Schemas): Uint8Array {
  const all = [...files, ...editorFiles(files, schemas)];
  return zipSync(Object.fromEntries(all.map(({ path, text }) => [`${folder}/${path}`, strToU8(text)])));
}
