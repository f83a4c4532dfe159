import type { ReactNode } from 'react';
import { plainRows, rowsAgainst } from './compare-lines';
import { strings } from './strings';
import './folder.css';

/** A text, with the lines that `other` lacks marked. With no other, its beginning as it is. */
export function Lines({ text, other }: { text: string | undefined; other: string | undefined }): ReactNode {
  const rows = text === undefined ? [] : other === undefined ? plainRows(text) : rowsAgainst(text, other);
  return (
    <div className="conflict-lines" tabIndex={0}>
      {text === undefined && <small>{strings.conflict.gone}</small>}
      {rows.map((row, at) =>
        'folded' in row ? (
          <small key={at}>{other === undefined ? '…' : strings.conflict.same(row.folded)}</small>
        ) : (
          <div key={at} data-line={row.number}>
            {row.isChanged ? <mark>{row.text}</mark> : <span>{row.text}</span>}
          </div>
        ),
      )}
    </div>
  );
}
