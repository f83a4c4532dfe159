// Submissions that come in a folder or a zip.
import { refuseSizes, refuseTotal, type Entry } from '../../pack/zip/entries';
import { listFolder } from '../../pack/zip/list-folder';
import { listZip } from '../../pack/zip/list-zip';

const isSubmission = ({ path }: Entry): boolean =>
  /\.jsonc?$/i.test(path) && !/(^|\/)(\.[^/]|__MACOSX\/|pack\.json$)|\.schema\.json$/.test(path);

async function documentsAmong(entries: readonly Entry[]): Promise<File[]> {
  const wanted = entries.filter(isSubmission).sort((a, b) => a.path.localeCompare(b.path));
  refuseSizes(wanted);
  const files: File[] = [];
  for (const { path, read } of wanted)
    files.push(new File([(await read()).slice()], path.split('/').at(-1)!));
  return files;
}

/** These two reject with a message for the user. */
export const filesInFolder = async (folder: FileSystemDirectoryEntry): Promise<File[]> =>
  documentsAmong(await listFolder(folder));

export async function filesInZip(zip: File): Promise<File[]> {
  refuseTotal(zip.size);
  return documentsAmong(listZip(new Uint8Array(await zip.arrayBuffer())));
}
