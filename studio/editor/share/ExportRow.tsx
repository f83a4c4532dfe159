import { FileOutput } from 'lucide-react';
import type { ReactNode } from 'react';
import { openExport } from '../export/open';
import { strings } from '../export/strings';
import { Button } from '../ui';

/** Leads to the Export dialog, which takes the place of this one. */
export function ExportRow(): ReactNode {
  const { label, help, action } = strings.share;
  return (
    <div className="share-row">
      <div className="share-field">
        <div className="share-caption">
          <strong>{label}</strong>
          <span>{help}</span>
        </div>
      </div>
      <Button icon={FileOutput} className="share-action" onPress={openExport}>
        {action}
      </Button>
    </div>
  );
}
