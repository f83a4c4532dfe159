import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { faultIn } from '../../engine/plugin/fault';
import { messageOf } from '../../engine/wording';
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
  isDisabled?: boolean;
  /** What to say if it fails through no plugin's fault. */
  failed?: string;
}

export function FileRow(props: FileRowProps): ReactNode {
  const { label, help, action, name, download, isPrimary, isDisabled, failed = strings.fileFailed } = props;
  const [isMaking, setMaking] = useState(false);
  const [error, setError] = useState<string>();

  async function start(): Promise<void> {
    setMaking(true);
    setError(undefined);
    await download().catch((failure: unknown) => setError(faultIn(failure) ? messageOf(failure) : failed));
    setMaking(false);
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
        isPending={isMaking}
        isDisabled={isDisabled}
        onPress={start}
      >
        {strings.download}
      </Button>
      {error && (
        <p className="share-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
