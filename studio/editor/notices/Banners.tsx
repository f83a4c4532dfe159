import { Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { downloadPlugin } from '../plugins/download';
import { usePlugins } from '../plugins/plugin-store';
import { useShell } from '../shell/shell-state';
import { useStorage } from '../storage/storage-store';
import { StorageBanner } from '../storage/StorageBanner';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Button } from '../ui';
import { downloadDocuments } from '../workspace/documents';
import './notices.css';

function Banner({
  message,
  detail,
  download,
}: {
  message: string;
  detail: string;
  download(): void;
}): ReactNode {
  return (
    <div className="banner" role="alert">
      <TriangleAlert size={16} aria-hidden />
      <p>
        <strong>{message}</strong> {detail}
      </p>
      <Button icon={Download} onPress={download}>
        {strings.commands.download}
      </Button>
    </div>
  );
}

/** Troubles that last: each stays for as long as its cause does. */
export function Banners(): ReactNode {
  const trouble = useStorage((state) => state.trouble);
  const home = useShell((state) => state.home);
  const startFailure = useShell((state) => state.startFailure);
  const failure = useStudio((state) => state.failure);
  const openKey = useStudio((state) => state.openKey);
  const plugins = usePlugins(
    useShallow(({ plugins, unsaved }) => plugins.filter(({ key }) => unsaved.includes(key))),
  );
  const downloadOpen = (): void => downloadDocuments([openKey]);
  const { notices } = strings;
  return (
    <>
      {home && <home.Banners />}
      {trouble && <StorageBanner trouble={trouble} />}
      {!home && plugins.length > 0 && (
        <Banner
          message={notices.pluginsNotSaved(plugins.map(({ file }) => file))}
          detail={notices.pluginsNotSavedFix}
          download={() => plugins.forEach(downloadPlugin)}
        />
      )}
      {startFailure && <Banner message={notices.startFailed} detail={startFailure} download={downloadOpen} />}
      {failure && <Banner message={notices.runtimeFailed} detail={failure} download={downloadOpen} />}
    </>
  );
}
