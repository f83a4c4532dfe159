import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { localised } from '../strings';
import { strings } from './strings';
import './share.css';

/** Past this, a link no longer fits in one message of some chat programs. */
const SAFE_LINK_LENGTH = 2000;

interface NoteProps {
  tone: 'info' | 'warning';
  /** A button, under the text. */
  action?: ReactNode;
  children: string;
}

export function Note({ tone, action, children }: NoteProps): ReactNode {
  const Icon = tone === 'info' ? Info : TriangleAlert;
  return (
    <p className="share-note" data-tone={tone} role="status">
      <Icon size={15} aria-hidden />
      <span>
        {children}
        {action}
      </span>
    </p>
  );
}

interface LinkNotesProps {
  link: string;
  needs: readonly RecipeDocument[];
  /** What to say if the link points to this machine. */
  onlyHere: string | false;
}

export function LinkNotes({ link, needs, onlyHere }: LinkNotesProps): ReactNode {
  const carried = needs.map(({ kind, id, name }) => strings.yours(kind, localised(name) ?? id));
  return (
    <>
      {needs.length > 0 && <Note tone="info">{strings.carries(carried)}</Note>}
      {onlyHere && <Note tone="info">{onlyHere}</Note>}
      {link.length > SAFE_LINK_LENGTH && <Note tone="info">{strings.long(link.length)}</Note>}
    </>
  );
}
