import { Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button } from '../ui';
import { downloadDocuments } from '../workspace/documents';
import './notices.css';

function Banner({ message, detail, keys }: { message: string; detail: string; keys: string[] }): ReactNode {
  return (
    <div className="banner" role="alert">
      <TriangleAlert size={16} aria-hidden />
      <p>
        <strong>{message}</strong> {detail}
      </p>
      <Button icon={Download} onPress={() => downloadDocuments(keys)}>
        {strings.commands.download}
      </Button>
    </div>
  );
}

/** Troubles that last: each stays for as long as its cause does. */
export function Banners(): ReactNode {
  const unsaved = useShell((state) => state.unsaved);
  const startFailure = useShell((state) => state.startFailure);
  const failure = useStudio((state) => state.failure);
  const openKey = useStudio((state) => state.openKey);
  const { notices } = strings;
  return (
    <>
      {unsaved.length > 0 && (
        <Banner message={notices.notSaved} detail={notices.notSavedFix} keys={unsaved} />
      )}
      {startFailure && <Banner message={notices.startFailed} detail={startFailure} keys={[openKey]} />}
      {failure && <Banner message={notices.runtimeFailed} detail={failure} keys={[openKey]} />}
    </>
  );
}
