// The studio under `playproof studio`: its pack is a folder on disk.
import { useShell } from '../shell/shell-state';
import { useStorage } from '../storage/storage-store';
import { useStudio } from '../store';
import type { DraftKeeper } from '../workspace/keep-drafts';
import { Connection } from './connection';
import { useFolder } from './folder-store';
import { FolderBanners } from './FolderBanners';
import { keepDocuments } from './keep-documents';
import { keepPack } from './keep-pack';
import { keepPlugins } from './keep-plugins';
import { rescueFor } from './rescue';
import { strings } from './strings';

/** Puts the folder's documents and plugins in their stores, and keeps them there. */
export async function openFolder(folderId: string): Promise<DraftKeeper> {
  const connection = new Connection(folderId);
  const showName = (): void => {
    const name = connection.state?.name ?? strings.unnamed;
    if (name !== useShell.getState().home?.name)
      useShell.setState({ home: { name, saveHelp: strings.saveHelp, Banners: FolderBanners } });
  };
  await connection.start();
  showName();
  connection.onChange(showName);
  // An example is no file here, so its first edit goes on in a copy that is one.
  useStudio.setState(({ documents }) => ({
    documents: documents.map((each) => ({ builtIn: each.key, ...each })),
  }));
  useStorage.setState({ historyId: `folder:${folderId}` });
  // The pack comes first, since the documents take their order and physics from it.
  const keepers = [
    keepPack(connection, rescueFor(folderId, 'pack')),
    keepDocuments(connection, rescueFor(folderId, 'document')),
  ];
  const keeper = { sync: () => keepers.map((each) => each.sync()).every(Boolean) };
  await keepPlugins(connection, rescueFor(folderId, 'plugin'), folderId);

  for (const event of ['pagehide', 'visibilitychange']) addEventListener(event, keeper.sync);
  addEventListener('beforeunload', (event) => {
    const { documents, plugins, pack } = useFolder.getState();
    if (!keeper.sync() || documents.length + plugins.length + pack.length > 0) event.preventDefault();
  });
  return keeper;
}
