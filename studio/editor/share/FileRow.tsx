import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui';
import { strings } from './strings';

interface FileRowProps {
  label: string;
  help: string;
  /** The button's accessible name. */
  action: string;
  name: string;
  download(): Promise<void>;
  isPrimary: boolean;
}

export function FileRow({ label, help, action, name, download, isPrimary }: FileRowProps): ReactNode {
  const [state, setState] = useState<'ready' | 'making' | 'failed'>('ready');

  async function start(): Promise<void> {
    setState('making');
    try {
      await download();
      setState('ready');
    } catch {
      setState('failed');
    }
  }

  return (
    <div className="share-row">
      <div className="share-field">
        <div className="share-caption">
          <strong>{label}</strong>
          <span>{help}</span>
        </div>
        <p className="share-file">{name}</p>
      </div>
      <Button
        variant={isPrimary ? 'primary' : 'secondary'}
        icon={Download}
        className="share-action"
        aria-label={action}
        isPending={state === 'making'}
        onPress={start}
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
