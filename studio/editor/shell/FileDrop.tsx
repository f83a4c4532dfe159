import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { strings } from '../strings';
import { EmptyState } from '../ui';
import { openFiles } from '../workspace/open-files';

/** Covers the page while files are dragged over it, so that no panel takes the drop for its own. */
export function FileDrop(): ReactNode {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragenter' | 'dragover' | 'drop', act: (files: File[]) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          act([...event.dataTransfer.files]);
        },
        { capture: true, signal: listening.signal },
      );
    onFiles('dragenter', () => setOver(true));
    onFiles('dragover', () => setOver(true));
    onFiles('drop', (files) => {
      setOver(false);
      void openFiles(files);
    });
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="file-drop" onDragLeave={() => setOver(false)} onPointerMove={() => setOver(false)}>
        <EmptyState icon={FileDown} title={strings.notices.dropHere} />
      </div>
    )
  );
}
