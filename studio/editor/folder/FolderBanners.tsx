import { Download, GitCompareArrows, TriangleAlert, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { downloadText } from '../../hosts/browser/files';
import type { FolderTrouble } from '../../hosts/folder-protocol';
import { folderOf } from '../storage/order';
import { strings as shell } from '../strings';
import { Button, IconButton } from '../ui';
import { ConflictDialog } from './ConflictDialog';
import { useFolder, type Conflict, type Unsaved } from './folder-store';
import { strings } from './strings';
import './folder.css';

const MOST_DETAILS = 3;
const MILD: FolderTrouble['kind'][] = ['skipped', 'untrusted', 'remote'];

const detailsOf = (details: (string | undefined)[]): string =>
  [...new Set(details)].slice(0, MOST_DETAILS).join(' ');

function Banner({
  message,
  detail,
  isMild = false,
  children,
}: {
  message: string;
  detail: string;
  isMild?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="banner folder-banner" role="alert" data-mild={isMild || undefined}>
      <TriangleAlert size={16} aria-hidden />
      <p>
        <strong>{message}</strong> {detail}
      </p>
      {children}
    </div>
  );
}

function DownloadButton({ work }: { work: Unsaved[] }): ReactNode {
  const download = (): void =>
    work.forEach(({ path, text }) => downloadText(path.slice(folderOf(path).length), text));
  return (
    work.length > 0 && (
      <Button icon={Download} onPress={download}>
        {shell.commands.download}
      </Button>
    )
  );
}

function ConflictBanner({ work, conflict }: { work: Unsaved; conflict: Conflict }): ReactNode {
  const [isComparing, setComparing] = useState(false);
  const words = strings.conflict;
  return (
    <Banner
      message={words[conflict.theirs === undefined ? 'deleted' : 'changed'](work.path)}
      detail={words.detail}
    >
      <DownloadButton work={[work]} />
      <Button variant="primary" icon={GitCompareArrows} onPress={() => setComparing(true)}>
        {words.compare}
      </Button>
      {isComparing && (
        <ConflictDialog
          path={work.path}
          ours={work.text}
          conflict={conflict}
          onClose={() => setComparing(false)}
        />
      )}
    </Banner>
  );
}

/** Once dismissed, it stays away until it has something else to say. */
function TroubleBanner({ troubles }: { troubles: FolderTrouble[] }): ReactNode {
  const [dismissed, setDismissed] = useState('');
  const [{ kind }] = troubles;
  const message = strings.troubles[kind](troubles.map(({ path }) => path));
  const detail = detailsOf(troubles.map((trouble) => trouble.detail));
  return (
    dismissed !== message + detail && (
      <Banner message={message} detail={detail} isMild={MILD.includes(kind)}>
        <IconButton icon={X} label={shell.dismiss} onPress={() => setDismissed(message + detail)} />
      </Banner>
    )
  );
}

export function FolderBanners(): ReactNode {
  const { link, documents, plugins, pack, troubles } = useFolder();
  const unsaved = [...documents, ...plugins, ...pack];
  const refused = unsaved.filter(({ failure, conflict }) => failure && !conflict);
  const conflicted = unsaved.find(({ conflict }) => conflict);
  return (
    <>
      {link !== 'up' && (
        <Banner {...strings.link[link]}>
          <DownloadButton work={unsaved} />
        </Banner>
      )}
      {link === 'up' && refused.length > 0 && (
        <Banner
          message={strings.notSaved}
          detail={`${detailsOf(refused.map(({ failure }) => failure))} ${strings.keepsTrying}`}
        >
          <DownloadButton work={refused} />
        </Banner>
      )}
      {conflicted && (
        <ConflictBanner key={conflicted.key} work={conflicted} conflict={conflicted.conflict!} />
      )}
      {[...new Set(troubles.map(({ kind }) => kind))].map((kind) => (
        <TroubleBanner key={kind} troubles={troubles.filter((trouble) => trouble.kind === kind)} />
      ))}
    </>
  );
}
