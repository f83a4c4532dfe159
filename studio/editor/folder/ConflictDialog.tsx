import type { ReactNode } from 'react';
import { Button, Dialog } from '../ui';
import { rowsAgainst } from './compare-lines';
import type { Conflict } from './folder-store';
import { strings } from './strings';

const words = strings.conflict;

function Version({
  side,
  text,
  other = '',
  onKeep,
}: {
  side: 'ours' | 'theirs';
  text: string | undefined;
  other: string | undefined;
  onKeep(): void;
}): ReactNode {
  return (
    <section className="conflict-version" aria-label={words[side]}>
      <header>
        <h3>{words[side]}</h3>
        <Button onPress={onKeep}>{words.keep[side]}</Button>
      </header>
      <div className="conflict-lines" tabIndex={0}>
        {text === undefined && <small>{words.gone}</small>}
        {text !== undefined &&
          rowsAgainst(text, other).map((row, at) =>
            'folded' in row ? (
              <small key={at}>{words.same(row.folded)}</small>
            ) : (
              <div key={at} data-line={row.number}>
                {row.isChanged ? <mark>{row.text}</mark> : <span>{row.text}</span>}
              </div>
            ),
          )}
      </div>
    </section>
  );
}

export function ConflictDialog({
  path,
  ours,
  conflict: { theirs, keep },
  onClose,
}: {
  path: string;
  ours: string;
  conflict: Conflict;
  onClose(): void;
}): ReactNode {
  return (
    <Dialog title={words.title(path)} isOpen onOpenChange={onClose} width={920}>
      <div className="conflict-versions">
        <Version side="ours" text={ours} other={theirs} onKeep={keep.ours} />
        <Version side="theirs" text={theirs} other={ours} onKeep={keep.theirs} />
      </div>
      {keep.both && (
        <footer className="conflict-footer">
          <p>{words.bothHelp}</p>
          <Button variant="primary" onPress={keep.both}>
            {words.keep.both}
          </Button>
        </footer>
      )}
    </Dialog>
  );
}
