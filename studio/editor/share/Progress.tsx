import type { ReactNode } from 'react';
import { Label, ProgressBar } from 'react-aria-components';
import './share.css';

interface ProgressProps {
  label: string;
  /** From 0 to 1, if it is known. */
  share: number | undefined;
}

export function Progress({ label, share }: ProgressProps): ReactNode {
  return (
    <ProgressBar className="share-progress" value={share} maxValue={1} isIndeterminate={share === undefined}>
      <Label>{label}</Label>
      <div>
        <i style={{ scale: `${share ?? 0} 1` }} />
      </div>
    </ProgressBar>
  );
}
