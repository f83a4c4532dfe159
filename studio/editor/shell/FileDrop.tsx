import { FileDown, ImageDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { strings as sidebarStrings } from '../sidebar/strings';
import { strings } from '../strings';
import { EmptyState } from '../ui';
import { openFiles, openFolders } from '../workspace/open-files';
import { fileTaker, isImage, takesImages } from './file-drops';

/** Covers the page while files are dragged over it, so that no panel takes the drop for its own. */
export function FileDrop(): ReactNode {
  const [over, setOver] = useState<'documents' | 'image'>();

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragenter' | 'dragover' | 'drop', act: (carried: DataTransfer) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          act(event.dataTransfer);
        },
        { capture: true, signal: listening.signal },
      );
    const cover = ({ items }: DataTransfer): void =>
      setOver(takesImages() && [...items].some(isImage) ? 'image' : 'documents');
    onFiles('dragenter', cover);
    onFiles('dragover', cover);
    onFiles('drop', ({ files, items }) => {
      setOver(undefined);
      // What was dropped can be asked for only during the event.
      const entries = [...items].filter(({ kind }) => kind === 'file').map((item) => item.webkitGetAsEntry());
      const folders = entries.filter(
        (entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true,
      );
      const plain = [...files].filter((_, at) => !entries[at]?.isDirectory);
      if (fileTaker()) fileTaker()!.take(plain, folders);
      else void openFiles(plain).then(() => openFolders(folders));
    });
    return () => listening.abort();
  }, []);

  return (
    over && (
      <div
        className="file-drop"
        onDragLeave={() => setOver(undefined)}
        onPointerMove={() => setOver(undefined)}
      >
        {fileTaker() ? (
          <EmptyState icon={FileDown} title={fileTaker()!.label} />
        ) : over === 'image' ? (
          <EmptyState icon={ImageDown} title={strings.notices.dropImage} />
        ) : (
          <EmptyState icon={FileDown} title={strings.notices.dropHere} help={sidebarStrings.dropHelp} />
        )}
      </div>
    )
  );
}
