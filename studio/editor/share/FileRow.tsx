import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { Button } from '../ui';
import { makePlayableFile } from './playable-file';
import { strings } from './strings';

interface FileRowProps {
  level: LevelDocument;
  studioUrl: string | undefined;
  isPrimary: boolean;
}

export function FileRow({ level, studioUrl, isPrimary }: FileRowProps): ReactNode {
  const [state, setState] = useState<'ready' | 'making' | 'failed'>('ready');
  const name = safeFileName(level.id, 'html');

  async function download(): Promise<void> {
    setState('making');
    try {
      downloadText(name, await makePlayableFile(level, studioUrl));
      setState('ready');
    } catch {
      setState('failed');
    }
  }

  return (
    <div className="share-row">
      <div className="share-field">
        <div className="share-caption">
          <strong>{strings.file.label}</strong>
          <span>{strings.file.help}</span>
        </div>
        <p className="share-file">{name}</p>
      </div>
      <Button
        variant={isPrimary ? 'primary' : 'secondary'}
        icon={Download}
        className="share-action"
        aria-label={strings.downloadFile}
        isPending={state === 'making'}
        onPress={download}
      >
        {strings.download}
      </Button>
      {state === 'failed' && (
        <p className="share-error" role="alert">
          {strings.fileFailed}
        </p>
      )}
    </div>
  );
}
