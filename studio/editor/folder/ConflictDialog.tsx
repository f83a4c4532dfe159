import type { ReactNode } from 'react';
import { Button, Dialog } from '../ui';
import type { Conflict } from './folder-store';
import { Lines } from './Lines';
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
      <Lines text={text} other={other} />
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
