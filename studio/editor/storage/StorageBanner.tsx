import { Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadText } from '../../hosts/browser/files';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { Button } from '../ui';
import { downloadDocuments } from '../workspace/documents';
import type { StorageTrouble } from '../workspace/keep-drafts';
import { isInPack, PACK_FILE, usePack } from '../workspace/pack';
import { showPacks } from './commands';
import { strings } from './strings';

/** What is not saved: of a deleted pack, all of it. */
function download(trouble: StorageTrouble): void {
  const own = trouble === 'deleted' ? useStudio.getState().documents.filter(isInPack) : [];
  const keys = [...useShell.getState().unsaved, ...own.map(({ key }) => key)];
  downloadDocuments(keys);
  if (keys.includes(PACK_FILE)) downloadText(PACK_FILE, usePack.getState().text);
}

const keepPack = (): void => void import('./pack-actions').then(({ keepDeletedPack }) => keepDeletedPack());

export function StorageBanner({ trouble }: { trouble: StorageTrouble }): ReactNode {
  const hasWork = useShell(({ unsaved }) => unsaved.length > 0) || trouble === 'deleted';
  const { message, detail } = strings.troubles[trouble];
  return (
    <div className="banner storage-banner" role="alert">
      <TriangleAlert size={16} aria-hidden />
      <p>
        <strong>{message}</strong> {detail}
      </p>
      {trouble === 'full' && <Button onPress={showPacks}>{strings.managePacks}</Button>}
      {trouble === 'deleted' && <Button onPress={keepPack}>{strings.keepPack}</Button>}
      {hasWork && (
        <Button icon={Download} onPress={() => download(trouble)}>
          {strings.download}
        </Button>
      )}
    </div>
  );
}
