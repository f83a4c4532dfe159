import { decodeText } from '../../engine/document/decode';
import { LIMITS } from '../../engine/document/limits';
import { hasError } from '../../engine/finding';
import { messageOf } from '../../engine/wording';
import { pickFiles } from '../../hosts/browser/files';
import { notify } from '../notices/notices';
import { handOverImage, isImage, takesImages } from '../shell/file-drops';
import { glimpse } from '../store/syntax';
import { strings } from '../strings';
import { addDraft } from './documents';

const PLUGIN_ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cjs'];

async function openFile(file: File): Promise<void> {
  const refuse = (detail: string): void =>
    notify({ message: strings.notices.fileFailed(file.name), detail, isError: true });
  if (isImage(file)) return takesImages() ? handOverImage(file) : refuse(strings.notices.imageNeedsTheme);
  try {
    if (/\.zip$/i.test(file.name)) return await (await import('../pack/zip/open-pack')).openZip(file);
    if (/\.html?$/i.test(file.name)) return await (await import('../pack/zip/open-pack')).openPlayable(file);
    if (PLUGIN_ENDINGS.some((ending) => file.name.toLowerCase().endsWith(ending)))
      return await (await import('../plugins/add-file')).addPluginFile(file);
    // One byte past the limit is enough for the decoder to refuse a file of any size.
    const { text, problems } = decodeText(
      new Uint8Array(await file.slice(0, LIMITS.documentBytes + 1).arrayBuffer()),
    );
    const detail = problems.map(({ message }) => message).join(' ');
    if (hasError(problems)) return refuse(detail);
    // The importer is fetched only for a file that may need it.
    const isForeign = glimpse(text, 'kind') === undefined;
    if (isForeign && (await import('../board/import-games')).importGames(file.name, text)) return;
    if (isForeign && (await import('./import-themes')).importThemes(file.name, text)) return;
    addDraft(text);
    if (detail) notify({ message: strings.notices.fileGuessed(file.name), detail, isError: true });
  } catch (failure) {
    refuse(messageOf(failure));
  }
}

/** Each becomes a draft. Faulty JSON opens too, with its problems marked, since this is the place to mend it. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files) await openFile(file);
}

export async function chooseFiles(): Promise<void> {
  await openFiles(await pickFiles(`.json,.jsonc,.apgn,.zip,.html,.htm,application/json,${PLUGIN_ENDINGS}`));
}

export async function chooseZip(): Promise<void> {
  await openFiles(await pickFiles('.zip,application/zip'));
}

export async function openFolders(folders: readonly FileSystemDirectoryEntry[]): Promise<void> {
  for (const folder of folders) {
    try {
      await (await import('../pack/zip/open-pack')).openFolder(folder);
    } catch (failure) {
      notify({ message: strings.notices.fileFailed(folder.name), detail: messageOf(failure), isError: true });
    }
  }
}

export async function choosePlugins(): Promise<void> {
  await openFiles(await pickFiles(PLUGIN_ENDINGS.join()));
}
