import { FileDown, ImageDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { strings } from '../strings';
import { EmptyState } from '../ui';
import { openFiles } from '../workspace/open-files';
import { isImage, takesImages } from './file-drops';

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
    onFiles('drop', ({ files }) => {
      setOver(undefined);
      void openFiles([...files]);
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
        {over === 'image' ? (
          <EmptyState icon={ImageDown} title={strings.notices.dropImage} />
        ) : (
          <EmptyState icon={FileDown} title={strings.notices.dropHere} />
        )}
      </div>
    )
  );
}
